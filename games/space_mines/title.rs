//! What shows while nobody plays: the title, a game flown by the bot, and the top ten.

use glyphtube::{Color, Console, Key, Point, Rect};

use super::bot::Bot;
use super::rules::Game;
use super::rules::field::SECOND;
use super::rules::mine::Kind;
use super::rules::raiders::Minelayer;
use super::rules::waves::Wave;
use super::scores::Table;
use super::view::sky::Sky;
use super::view::{View, actors, art, draw, logo};
use super::{Choice, music, new_seed};

pub const TITLE_TICKS: u32 = 10 * SECOND;
pub const DEMO_TICKS: u32 = 25 * SECOND;
const TABLE_TICKS: u32 = 6 * SECOND;
/// Between them, these waves show off everything.
const DEMO_WAVES: [u32; 3] = [4, 5, 7];
/// The title's lines are a dot further apart than rows are, which makes them easier to read.
/// These places are in dots. They keep each line on a row of its own in a text terminal.
const LINE_HEIGHT: i32 = 9;
const MARGIN: i32 = 16;
const POINTS_TOP: i32 = 68;
const ADVICE_TOP: i32 = 127;
const KEYS_TOP: i32 = 141;
const KEYS: [&str; 4] = [
    "ARROWS OR WASD  MOVE",
    "SPACE           FIRE",
    "P PAUSE     ESC QUIT",
    "F1 F2 F3    PHOSPHOR",
];

/// The attract mode. It goes round the three screens until the player starts a game or leaves.
pub async fn attract(con: &Console) -> Choice {
    let mut round = 0;
    loop {
        if let Some(choice) = show_over_stars(con, TITLE_TICKS, draw_title).await {
            return choice;
        }
        let table = Table::load(con);
        let mut choice = demo(con, DEMO_WAVES[round % DEMO_WAVES.len()], table.best()).await;
        if choice.is_none() && table.best() > 0 {
            let draw = |con: &Console| {
                table.draw(con, None);
                draw_start_prompt(con);
            };
            choice = show_over_stars(con, TABLE_TICKS, draw).await;
        }
        if choice == Some(Choice::Play) {
            return Choice::Play;
        }
        round += 1;
    }
}

/// Shows a screen until the player chooses or the time is up.
pub async fn show_over_stars(
    con: &Console,
    ticks: u32,
    mut draw: impl FnMut(&Console),
) -> Option<Choice> {
    let mut sky = Sky::default();
    for _ in 0..ticks {
        con.clear();
        sky.scroll(false);
        sky.draw_stars(con);
        draw(con);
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
        view.draw(con, &game);
        con.center(23, "  DEMO: SPACE TO START  ");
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
    // The tune waits for a key, so that a game which was only opened makes no noise.
    if !con.typed().is_empty() {
        con.music(&music::TITLE);
    }
    if con.pressed(Key::Escape) {
        Some(Choice::Back)
    } else if con.pressed(Key::Space) || con.pressed(Key::Enter) {
        Some(Choice::Play)
    } else {
        None
    }
}

fn draw_title(con: &Console) {
    let ticks = con.ticks() as u32;
    logo::draw(con, ticks);
    // A star between two words would read as a full stop.
    con.view(Rect::new(2, 9, 20, 13), Point::ZERO).clear();

    let kinds = [Kind::Drifter, Kind::Seeker, Kind::Splitter, Kind::Armoured, Kind::Proximity];
    for (nth, kind) in (0..).zip(kinds) {
        actors::legend_mine(con, kind, line_corner(POINTS_TOP, nth), ticks);
        draw_points(con, line_corner(POINTS_TOP, nth), art::mine(kind).name, kind.points());
    }
    let last = line_corner(POINTS_TOP, kinds.len() as i32);
    actors::minelayer(con, last, ticks);
    draw_points(con, last, "MINELAYER", Minelayer::POINTS);
    con.glide(
        line_corner(ADVICE_TOP, 0).dots_to_cells(),
        Color::YELLOW.paint("CHAINS PAY UP TO x20"),
    );

    for (nth, keys) in (0..).zip(KEYS) {
        con.glide(line_corner(KEYS_TOP, nth).dots_to_cells(), art::QUIET.paint(keys));
    }
    draw_start_prompt(con);
}

fn line_corner(top: i32, nth: i32) -> Point {
    Point::new(MARGIN, top + nth * LINE_HEIGHT)
}

fn draw_points(con: &Console, corner: Point, name: &str, points: u32) {
    con.glide(corner.dots_to_cells(), format_args!("   {name:13}{points:4}"));
}

/// It blinks by dimming, so it can always be read.
fn draw_start_prompt(con: &Console) {
    let ink = if draw::blink(con.ticks() as u32) { Color::WHITE } else { Color::GRAY };
    con.center(23, ink.paint("SPACE TO START"));
}
