//! The cost of `save` to the game's thread.
//!
//! Only a game with a player writes its saves. So this benchmark starts itself as a game in a
//! terminal, and that copy writes down its time.

use std::process::Command;
use std::time::Duration;

use glyphtube::{Console, Game};

use crate::commands::BINARY;
use crate::time;

const SIZE_VARIABLE: &str = "SAVE_KILOBYTES";
const RESULT_FILE: &str = "seconds";

pub fn save_on_every_tick(kilobytes: usize) -> Duration {
    let mut command = Command::new(BINARY);
    command.args(["--print-screen", "run", "--"]);
    command.arg(std::env::current_exe().unwrap()).arg("--terminal");
    command.env(SIZE_VARIABLE, kilobytes.to_string());
    command.env("XDG_DATA_HOME", std::env::current_dir().unwrap());
    assert!(command.output().unwrap().status.success());
    Duration::from_secs_f64(std::fs::read_to_string(RESULT_FILE).unwrap().parse().unwrap())
}

/// How much to save, if this process is the game.
pub fn requested_kilobytes() -> Option<usize> {
    std::env::var(SIZE_VARIABLE).ok()?.parse().ok()
}

pub fn play(kilobytes: usize) -> glyphtube::Result<()> {
    Game::new("Saves").command_line().run(async move |con| save(con, kilobytes).await)
}

async fn save(con: &Console, kilobytes: usize) {
    const SAVES: u32 = 60;
    // Each number is written as seven digits and a comma.
    const NUMBERS_PER_KILOBYTE: usize = 125;
    let mut spent = Duration::ZERO;
    for round in 0..SAVES {
        let numbers = vec![1_000_000 + round; kilobytes * NUMBERS_PER_KILOBYTE];
        spent += time(|| con.save("big", &numbers));
        con.tick().await;
    }
    std::fs::write(RESULT_FILE, (spent / SAVES).as_secs_f64().to_string()).unwrap();
}
