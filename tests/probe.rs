//! Small games for the tests that need a process of their own. `PROBE` names the one to play.

use glyphtube::{Console, Game, Key, Look, Sound};

fn main() -> glyphtube::Result<()> {
    let name = std::env::var("PROBE").expect("PROBE names a game");
    let title = std::env::var("TITLE").unwrap_or("Probe".to_owned());
    let mut game = Game::new(&title);
    if name == "mouse" {
        game = game.seed(5).size(816, 816);
    }
    game.command_line().run(async move |con| match name.as_str() {
        "count" => count(con).await,
        "exit" => exit(con).await,
        "freeze" => freeze(con).await,
        "keys" => keys(con).await,
        "held" => held(con).await,
        "lines" => lines(con).await,
        "mouse" => mouse(con).await,
        "music" => music(con).await,
        "panic" => panic(con).await,
        "spin" => spin(con).await,
        "stall" => stall(con).await,
        "ticks" => ticks(con).await,
        "tone" => tone(con).await,
        "wild" => wild(con).await,
        _ => panic!("there is no such probe"),
    })
}

/// Saves a larger count on every tick. It reports each on standard error.
async fn count(con: &Console) {
    let (mut count, padding) = con.load("count").unwrap_or((0_u64, "x".repeat(100_000)));
    con.println("COUNTING");
    loop {
        eprintln!("{count}");
        count += 1;
        con.save("count", &(count, &padding));
        con.tick().await;
    }
}

/// Reports each keystroke, and each change in which of a gamepad's keys are held.
async fn held(con: &Console) {
    let mut places = vec![Key::Up, Key::Down, Key::Left, Key::Right];
    places.extend("wasdp \n".chars().map(Key::from));
    let mut held_before = Vec::new();
    con.println("READY");
    loop {
        for key in con.typed() {
            println!("typed {key:?}");
        }
        let held: Vec<Key> = places.iter().copied().filter(|&key| con.held(key)).collect();
        if held != held_before {
            println!("held {held:?}");
            held_before = held;
        }
        con.tick().await;
    }
}

async fn exit(con: &Console) {
    con.save("last-words", &7);
    con.tick().await;
    std::process::exit(3);
}

/// Forgets to await, after a key.
async fn freeze(con: &Console) {
    con.println("PRESS A KEY");
    con.key().await;
    con.save("last-words", &7);
    con.tick().await;
    loop {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
}

/// Prints the name of each of a few keys when it is pressed.
async fn keys(con: &Console) {
    use Key::*;
    con.println("READY");
    loop {
        for key in
            [Char('+'), Char('?'), Ctrl('c'), Char('7'), Home, RightShift, WheelUp, Char('p')]
        {
            if con.pressed(key) {
                con.println(format!("{key:?}"));
            }
        }
        con.tick().await;
    }
}

async fn lines(con: &Console) {
    loop {
        println!("{}", con.input(">").await);
    }
}

async fn mouse(con: &Console) {
    con.put(20, 3, '█');
    while con.key().await == Key::Click {
        println!("{:?}", con.mouse());
    }
}

async fn music(con: &Console) {
    con.println("READY");
    con.music(&["T60 A:4"]);
    while con.key().await != Key::Escape {}
    con.clear();
}

async fn panic(con: &Console) {
    con.println("PRESS A KEY");
    con.key().await;
    con.save("last-words", &7);
    panic!("the probe gives up");
}

/// Changes the screen on every tick for two seconds, and closes.
async fn spin(con: &Console) {
    while con.ticks() < 120 {
        con.put(0, 0, con.ticks());
        con.tick().await;
    }
    con.clear();
}

/// Stays in its first tick until there is a file named `go`.
async fn stall(con: &Console) {
    println!("stalled");
    while !std::path::Path::new("go").exists() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    lines(con).await;
}

/// Prints a line for each tick. The screen stays still, so a tick costs almost nothing.
async fn ticks(con: &Console) {
    con.println("READY");
    loop {
        println!("tick");
        con.tick().await;
    }
}

async fn tone(con: &Console) {
    con.println("READY");
    while con.key().await != Key::Escape {
        con.play(Sound::tone(440.0, 60));
    }
    con.clear();
}

async fn wild(con: &Console) {
    con.println("A STORM ON THE TAPE ".repeat(24));
    con.look(|look| *look = Look::VHS);
    loop {
        con.glitch();
        con.tick().await;
    }
}
