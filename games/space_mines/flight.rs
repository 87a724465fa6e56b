//! One game at the controls, from the first wave to the last ship.

use glyphtube::{Color, Console, Key, Rect, allow_pause};

use super::rules::field::SECOND;
use super::rules::mine::Kind;
use super::rules::score::TOP_MULTIPLIER;
use super::rules::ship::Controls;
use super::rules::{Event, Game};
use super::scores::Standing;
use super::view::View;
use super::view::art::QUIET;
use super::{music, sounds};

pub const GAME_OVER_TICKS: u32 = 2 * SECOND;
/// How long the letter keys must rest before the game trusts that the player has stopped flying.
const HANDS_OFF_TICKS: u32 = SECOND / 2;
const LINKS_PER_SHAKE: u32 = 6;
/// These end a pause, as P does. Esc then gives up the game.
const RESUME_KEYS: [Key; 3] = [Key::Escape, Key::Space, Key::Enter];

/// Plays until the game is over or the player leaves.
pub async fn fly(con: &Console, game: &mut Game, standing: &mut Standing) {
    let mut view = View::new(standing.table.best());
    con.play(sounds::start());
    while !game.is_over() {
        view.draw(con, game);
        music::follow(con, game);
        con.tick().await;
        if con.pressed(Key::Escape) {
            return;
        }
        if allow_pause(con, &RESUME_KEYS, || begin_pause(con)).await == Some(Key::Escape) {
            return;
        }
        game.step(controls(con));
        standing.follow(con, game);
        view.follow(game);
        sounds::play(con, &game.events);
        for &event in &game.events {
            shake_or_glitch(con, event, game.score.chain.links);
        }
    }
    con.music(&[]);
    game_over(con, game, &mut view).await;
}

/// A shake or a glitch redraws the whole picture, so they are kept for the big moments.
fn shake_or_glitch(con: &Console, event: Event, links: u32) {
    match event {
        Event::ShipLost(_) => con.glitch(),
        Event::BossDown { .. } => con.shake(6.0),
        Event::Blast { kind: Kind::Proximity, .. } => con.shake(2.0),
        Event::Blast { multiplier, .. } if is_milestone(multiplier, links) => {
            con.shake(1.0 + (multiplier / LINKS_PER_SHAKE) as f32);
        }
        _ => {}
    }
}

/// The multiplier stops rising in a very long chain, and the count of links takes over.
fn is_milestone(multiplier: u32, links: u32) -> bool {
    let count = if multiplier < TOP_MULTIPLIER { multiplier } else { links };
    count.is_multiple_of(LINKS_PER_SHAKE)
}

fn controls(con: &Console) -> Controls {
    let held = |arrow: Key, letter: char| i32::from(con.held(arrow) || con.held(letter));
    Controls {
        dx: held(Key::Right, 'd') - held(Key::Left, 'a'),
        dy: held(Key::Down, 's') - held(Key::Up, 'w'),
        fire: con.held(Key::Space),
    }
}

fn begin_pause(con: &Console) {
    draw_box(con, Rect::new(3, 8, 18, 8));
    con.center(10, "PAUSED");
    con.center(12, QUIET.paint("P    PLAY ON\nESC  GIVE UP"));
    con.music(&[]);
    con.play(sounds::keystroke());
}

fn draw_box(con: &Console, area: Rect) {
    con.ink(QUIET);
    con.frame(area);
    con.ink(Color::WHITE);
}

/// Stays up until the player lets go, so that the last frantic keys don't become initials.
async fn game_over(con: &Console, game: &Game, view: &mut View) {
    con.play(sounds::game_over());
    let mut ticks_left = GAME_OVER_TICKS;
    while ticks_left > 0 && !con.pressed(Key::Escape) {
        view.animate(game);
        view.draw(con, game);
        draw_box(con, Rect::new(4, 9, 16, 5));
        con.center(11, "GAME  OVER");
        con.tick().await;
        ticks_left -= 1;
        if con.typed().iter().any(|key| matches!(key, Key::Char(_) | Key::Enter)) {
            ticks_left = ticks_left.max(HANDS_OFF_TICKS);
        }
    }
}
