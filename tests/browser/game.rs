//! The game that the browser's tests export. It keeps a log of what it sees in a save.

use glyphtube::{Color, Console, Game, Key, glyph};

fn main() -> glyphtube::Result<()> {
    Game::new("A </script> <b>game").id("probe").command_line().run(play)
}

async fn play(con: &Console) {
    draw(con);
    let mut log = String::new();
    let mut note = |line: String| {
        log += &format!("{line};");
        con.save("log", &log);
    };
    let (mut held_before, mut score_before, mut is_counting) = (Vec::new(), 0, false);
    loop {
        for key in con.typed() {
            match key {
                Key::Char('c') => is_counting = true,
                Key::Char('i') => note(format!("line {}", con.input("NAME? ").await)),
                Key::Char('m') => con.music(&["T60 A:4"]),
                Key::Char('q') => return con.clear(),
                Key::Char('r') => con.println(con.random(0..1_000_000_000)),
                Key::Char('s') => con.save("score", &(score_before + 1)),
                Key::Char('x') => panic!("the <b>probe</b> gives up"),
                Key::Click => note(format!("click {:?}", con.mouse().map(|at| (at.x, at.y)))),
                _ => note(format!("typed {key:?}")),
            }
        }
        let mut held = vec![Key::Up, Key::Down, Key::Left, Key::Right, Key::Space];
        held.retain(|&key| con.held(key));
        if held != held_before {
            note(format!("held {held:?}"));
            held_before = held;
        }
        let score = con.load("score").unwrap_or(0);
        if score != score_before {
            note(format!("score {score}"));
            score_before = score;
        }
        if is_counting {
            con.put(0, 12, con.ticks());
            con.save("ticks", &con.ticks());
        }
        con.tick().await;
    }
}

fn draw(con: &Console) {
    for color in [Color::RED, Color::GREEN, Color::CYAN, Color::WHITE] {
        con.ink(color);
        con.println(format!("PROBE ███ {} café ♥", glyph::TREE));
    }
}
