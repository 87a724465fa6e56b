//! Space Mines, played by a script, for the benchmarks.

#[path = "../games/space_mines/mod.rs"]
mod space_mines;

use glyphtube::{Key, Runner};

pub fn start() -> Runner {
    let mut game = Runner::new(1, space_mines::play);
    game.run(1);
    game.tap(Key::Enter);
    game.hold(Key::Space);
    game
}

/// Sweeps from side to side, firing, and presses Enter now and then to get past a game's end.
pub fn play_tick(game: &mut Runner, tick: u32) {
    match tick % 140 {
        0 => game.hold(Key::Left),
        35 => game.release(Key::Left),
        70 => game.hold(Key::Right),
        105 => game.release(Key::Right),
        106 => game.hold(Key::Enter),
        107 => game.release(Key::Enter),
        _ => {}
    }
    game.run(1);
    game.sounds();
}
