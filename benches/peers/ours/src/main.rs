//! Shows a scene with Glyphtube or, with no `SCENE`, writes Space Mines' play as one.

#[path = "../../../mines.rs"]
mod mines;

use std::io::Write;

use glyphtube::{Color, Console, Game};
use scenes::SIDE;

fn main() -> glyphtube::Result<()> {
    if std::env::var_os("SCENE").is_none() {
        std::io::stdout().write_all(&record_play()).unwrap();
        return Ok(());
    }
    Game::new("Scene").command_line().run(show)
}

async fn show(con: &Console) {
    for screen in scenes::screens() {
        for (index, [ch, r, g, b]) in screen.into_iter().enumerate() {
            con.ink(Color { r, g, b });
            con.put((index % SIDE) as i32, (index / SIDE) as i32, char::from(ch));
        }
        con.tick().await;
    }
}

fn record_play() -> Vec<u8> {
    let mut game = mines::start();
    let mut bytes = Vec::new();
    for tick in 0..1200 {
        mines::play_tick(&mut game, tick);
        let screen = game.screen();
        for index in 0..(SIDE * SIDE) as i32 {
            let cell = screen.cell(index % SIDE as i32, index / SIDE as i32);
            let ch = if cell.ch.is_ascii() { cell.ch as u8 } else { b'!' + (cell.ch as u32 % 94) as u8 };
            bytes.extend([ch, cell.ink.r, cell.ink.g, cell.ink.b]);
        }
    }
    bytes
}
