//! Times each feature through the interface that users call, small and then ten times as large.
//!
//! `cargo bench --bench features`

mod mines;

use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use glyphtube::{Console, Font, Game, Runner};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const BINARY: &str = env!("CARGO_BIN_EXE_glyphtube");
const TICKS_A_MINUTE: u32 = 60 * 60;
const FONTS: [&str; 2] = [
    "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf",
    "/usr/share/fonts/opentype/unifont/unifont.otf",
];

fn main() -> glyphtube::Result<()> {
    // Only a game with a player writes its saves, so that case runs as a process in a terminal.
    if let Ok(kilobytes) = std::env::var("SAVE_KILOBYTES") {
        return Game::new("Saves")
            .command_line()
            .run(async move |con| save(con, kilobytes.parse().unwrap()).await);
    }
    let folder = tempfile::tempdir().unwrap();
    std::env::set_current_dir(&folder).unwrap();

    let mut game = mines::start();
    time("Space Mines, 100,000 ticks in a Runner", || {
        (0..100_000).for_each(|tick| mines::play_tick(&mut game, tick))
    });
    for minutes in [6, 60] {
        std::fs::write("replay", replay(minutes * TICKS_A_MINUTE)).unwrap();
        command(&format!("a replay of {minutes} min"), "--replay replay --print-screen");
    }
    for megabytes in [1, 10] {
        let text = prose(megabytes << 20);
        std::fs::write("text", &text).unwrap();
        for side in [24, 256] {
            let text = text.clone();
            let mut game = Runner::new(0, async move |con| con.print(text)).with_grid(side, side);
            time(&format!("print {megabytes} MB at {side}x{side}"), || game.run(1));
        }
        command(&format!("show {megabytes} MB"), "show text --print-screen");
        command(
            &format!("run -- cat, {megabytes} MB"),
            "--grid 80x24 --print-screen run -- cat text",
        );
    }
    for kilobytes in [100, 1000] {
        let mut saver = Command::new(BINARY);
        saver
            .args(["--print-screen", "run", "--"])
            .arg(std::env::current_exe().unwrap())
            .arg("--terminal");
        saver
            .env("SAVE_KILOBYTES", kilobytes.to_string())
            .env("XDG_DATA_HOME", folder.path())
            .output()
            .unwrap();
        report(
            &format!("save {kilobytes} KB, on each tick"),
            std::fs::read_to_string("seconds").unwrap().parse().unwrap(),
        );
    }
    let sheet = Font::default().to_png();
    time("load a sheet", || drop(black_box(Font::from_bytes(&sheet))));
    for path in FONTS.map(Path::new) {
        let bytes = std::fs::read(path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        time(&format!("load {}", path.file_name().unwrap().display()), || {
            drop(black_box(Font::from_bytes(&bytes)))
        });
    }
    std::fs::write("replay", replay(900)).unwrap();
    for display in ["tube", "vhs"] {
        command(
            &format!("a GIF of 10 s in {display}"),
            &format!("--replay replay --display {display} --gif film.gif"),
        );
    }
    command("a screenshot", "--screenshot shot.png");
    Ok(())
}

fn report(what: &str, seconds: f64) {
    println!("{what:44} {:9.1} ms", seconds * 1000.0);
}

fn time(what: &str, work: impl FnOnce()) {
    let start = Instant::now();
    work();
    report(what, start.elapsed().as_secs_f64());
}

fn command(what: &str, arguments: &str) {
    time(what, || {
        assert!(
            Command::new(BINARY)
                .args(arguments.split(' '))
                .stdout(Stdio::null())
                .status()
                .unwrap()
                .success()
        )
    });
}

fn prose(bytes: usize) -> String {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let letter = |_| match random.random_range(0..120) {
        0 => '\n',
        1..20 => ' ',
        _ => random.random_range('a'..='z'),
    };
    (0..bytes).map(letter).collect()
}

/// Space Mines with a key going down or up six times a second.
fn replay(ticks: u32) -> String {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let event = |tick| {
        let key = ["Left", "Right", "Space", "Enter"][random.random_range(0..4)];
        if random.random() {
            format!("{tick} Up({key})\n")
        } else {
            format!("{tick} Down({key})\n{tick} Type({key})\n")
        }
    };
    let events: String = (0..ticks).step_by(10).map(event).collect();
    format!(
        "glyphtube replay 1\n(game:\"Space Mines\",seed:1,grid:(cols:24,rows:24),saves:{{}})\n{events}"
    )
}

/// The mean time of saving a list of numbers, each written in eight bytes.
async fn save(con: &Console, kilobytes: u32) {
    const SAVES: u32 = 60;
    let mut spent = Duration::ZERO;
    for round in 0..SAVES {
        let numbers = vec![1_000_000 + round; kilobytes as usize * 125];
        let start = Instant::now();
        con.save("big", &numbers);
        spent += start.elapsed();
        con.tick().await;
    }
    std::fs::write("seconds", (spent / SAVES).as_secs_f64().to_string()).unwrap();
}
