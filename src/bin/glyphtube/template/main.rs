// On Windows, a release build opens no console window beside the game's own.
#![cfg_attr(not(any(debug_assertions, test)), windows_subsystem = "windows")]

use glyphtube::{Console, Game, Key, Sound, glyph};

fn main() -> glyphtube::Result<()> {
    // The id names the folder of saves, so keep it if you rename the game or its program.
    Game::new("my-game").id("my-game").command_line().run(play)
}

/// Catch the hearts as they fall.
async fn play(con: &Console) {
    let (mut x, mut score) = (12, 0);
    let (mut heart_x, mut heart_y) = (12, 1);
    loop {
        if con.every(3) {
            x += i32::from(con.held(Key::Right)) - i32::from(con.held(Key::Left));
            x = x.clamp(0, 23);
        }
        if con.every(6) {
            heart_y += 1;
        }
        if heart_y == 23 {
            if heart_x == x {
                score += 1;
                con.play(Sound::tune("C5 G5"));
            }
            (heart_x, heart_y) = (con.random(0..24), 1);
        }

        con.clear();
        con.put(0, 0, format!("SCORE {score:<6} ARROWS MOVE"));
        con.put(heart_x, heart_y, '♥');
        con.put(x, 23, glyph::MAN_WAVING);
        con.tick().await;
    }
}

#[test]
fn standing_under_a_heart_scores() {
    let mut game = glyphtube::Runner::new(1, play);
    game.run(150);
    assert!(game.screen().to_string().contains("SCORE 1"), "{:?}", game.screen());
}
