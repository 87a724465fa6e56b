//! One game at the controls, from the first wave to the last ship.

use glyphtube::{Color, Console, Key, Rect};

use super::rules::field::SECOND;
use super::rules::ship::Controls;
use super::rules::{Event, Game};
use super::scores::Standing;
use super::view::View;
use super::view::art::QUIET;
use super::view::canvas::Canvas;
use super::{Choice, sounds};

pub const GAME_OVER_TICKS: u32 = 2 * SECOND;
/// How long the letter keys must rest before the game trusts that the player has stopped flying.
const HANDS_OFF_TICKS: u32 = SECOND / 2;

/// Plays until the game is over or the player leaves.
pub async fn fly(con: &Console, game: &mut Game, standing: &mut Standing) {
    let mut view = View::new(standing.table.best());
    con.play(sounds::start());
    while !game.is_over() {
        view.draw(Canvas::blank(con), game);
        con.tick().await;
        if con.pressed(Key::Escape) {
            return;
        }
        let is_pausing = con.pressed('p') || con.pressed(Key::Pause);
        if is_pausing && pause(con).await == Choice::Back {
            return;
        }
        game.step(controls(con));
        standing.follow(con, game);
        view.follow(game);
        sounds::play(con, &game.events);
        if game.events.iter().any(|event| matches!(event, Event::ShipLost(_))) {
            con.glitch();
        }
    }
    game_over(con).await;
}

fn controls(con: &Console) -> Controls {
    let held = |arrow: Key, letter: char| i32::from(con.held(arrow) || con.held(letter));
    Controls {
        dx: held(Key::Right, 'd') - held(Key::Left, 'a'),
        dy: held(Key::Down, 's') - held(Key::Up, 'w'),
        fire: con.held(Key::Space),
    }
}

/// `Key::Pause` doesn't resume, since it also means that the window has lost focus again.
async fn pause(con: &Console) -> Choice {
    let canvas = Canvas::over(con);
    canvas.frame(Rect::new(3, 8, 18, 8), QUIET);
    canvas.center(10, Color::WHITE, "PAUSED");
    canvas.center(12, QUIET, "P    PLAY ON\nESC  GIVE UP");
    con.play(sounds::keystroke());
    loop {
        con.tick().await;
        if con.pressed(Key::Escape) {
            return Choice::Back;
        }
        if con.pressed('p') || con.pressed(Key::Space) || con.pressed(Key::Enter) {
            return Choice::Play;
        }
    }
}

/// Stays up until the player lets go, so that the last frantic keys don't become initials.
async fn game_over(con: &Console) {
    let canvas = Canvas::over(con);
    canvas.frame(Rect::new(4, 9, 16, 5), QUIET);
    canvas.center(11, Color::WHITE, "GAME  OVER");
    con.play(sounds::game_over());
    let mut ticks_left = GAME_OVER_TICKS;
    while ticks_left > 0 && !con.pressed(Key::Escape) {
        con.tick().await;
        ticks_left -= 1;
        if con.typed().iter().any(|key| matches!(key, Key::Char(_) | Key::Enter)) {
            ticks_left = ticks_left.max(HANDS_OFF_TICKS);
        }
    }
}
