//! What shows while nobody plays: the title, a game flown by the bot, and the top ten.

use glyphtube::{Color, Console, Key, glyph};

use super::bot::Bot;
use super::rules::Game;
use super::rules::field::SECOND;
use super::rules::mine::Kind;
use super::rules::raiders::Layer;
use super::rules::waves::Wave;
use super::scores::Table;
use super::view::canvas::Canvas;
use super::view::stars::Stars;
use super::view::{View, art};
use super::{Choice, new_seed};

pub const TITLE_TICKS: u32 = 10 * SECOND;
pub const DEMO_TICKS: u32 = 25 * SECOND;
const TABLE_TICKS: u32 = 6 * SECOND;
/// Between them, these waves show off everything.
const DEMO_WAVES: [u32; 3] = [4, 5, 7];

/// Goes round the three screens until the player starts a game or leaves.
pub async fn attract(con: &Console) -> Choice {
    let mut round = 0;
    loop {
        if let Some(choice) = under_stars(con, TITLE_TICKS, draw_title).await {
            return choice;
        }
        let table = Table::load(con);
        let mut choice = demo(con, DEMO_WAVES[round % DEMO_WAVES.len()], table.best()).await;
        if choice.is_none() && table.best() > 0 {
            let draw = |canvas: Canvas| {
                table.draw(canvas, None);
                invite(canvas);
            };
            choice = under_stars(con, TABLE_TICKS, draw).await;
        }
        if choice == Some(Choice::Play) {
            return Choice::Play;
        }
        round += 1;
    }
}

/// Shows a screen until the player chooses or the time is up.
pub async fn under_stars(con: &Console, ticks: u32, draw: impl Fn(Canvas)) -> Option<Choice> {
    let mut stars = Stars::default();
    for _ in 0..ticks {
        let canvas = Canvas::blank(con);
        stars.scroll(false);
        stars.draw(canvas);
        draw(canvas);
        if let Some(choice) = next_choice(con).await {
            return Some(choice);
        }
    }
    None
}

async fn demo(con: &Console, wave: u32, best_score: u32) -> Option<Choice> {
    let seed = new_seed(con);
    let (mut game, mut bot, mut view) = (Game::new(seed), Bot::new(seed), View::new(best_score));
    game.wave = Wave::new(wave);
    for _ in 0..DEMO_TICKS {
        game.step(bot.controls(&game));
        view.follow(&game);
        let canvas = Canvas::blank(con);
        view.draw(canvas, &game);
        canvas.center(23, Color::WHITE, "  DEMO: SPACE TO START  ");
        let choice = next_choice(con).await;
        if choice.is_some() || game.is_over() {
            return choice;
        }
    }
    None
}

/// Waits a tick first, so that the key that ended one screen never ends the next.
async fn next_choice(con: &Console) -> Option<Choice> {
    con.tick().await;
    if con.pressed(Key::Escape) {
        Some(Choice::Back)
    } else {
        (con.pressed(Key::Space) || con.pressed(Key::Enter)).then_some(Choice::Play)
    }
}

fn draw_title(canvas: Canvas) {
    canvas.text(2, 1, Color::CYAN, art::LOGO_SPACE);
    canvas.text(2, 5, Color::YELLOW, art::LOGO_MINES);

    let kinds = [Kind::Drifter, Kind::Seeker, Kind::Splitter, Kind::Armoured, Kind::Proximity];
    let price =
        |y, name, points| canvas.text(5, y, Color::WHITE, format_args!("{name:13}{points:4}"));
    for (y, kind) in (10..).zip(kinds) {
        let art = art::mine(kind);
        canvas.text(2, y, art.ink, art.glyph);
        price(y, art.name, kind.points());
    }
    canvas.text(2, 15, Color::ORANGE, glyph::STARSHIP_RIGHT);
    price(15, "MINELAYER", Layer::POINTS);
    canvas.center(17, Color::YELLOW, "CHAINS PAY UP TO x20");

    canvas.center(19, art::QUIET, "ARROWS OR WASD  MOVE");
    canvas.center(20, art::QUIET, "SPACE           FIRE");
    canvas.center(21, art::QUIET, "P PAUSE     ESC QUIT");
    invite(canvas);
}

/// It only dims between beats, so it can always be read.
fn invite(canvas: Canvas) {
    canvas.center(23, if canvas.blink() { Color::WHITE } else { Color::GRAY }, "SPACE TO START");
}
