// On Windows, a release build opens no console window beside the game's own.
#![cfg_attr(not(any(debug_assertions, test)), windows_subsystem = "windows")]

use glyphtube::{Console, Game, Key, Point, Sound, allow_pause, glyph};

fn main() -> glyphtube::Result<()> {
    // The id names the folder of saves, so keep it if you rename the game or its program.
    Game::new("my-game").id("my-game").command_line().run(play)
}

/// Catch the hearts as they fall.
async fn play(con: &Console) {
    let mut player = Point::new(12, 23);
    let mut heart = Point::new(12, 1);
    let mut score = 0;
    loop {
        if con.every(3) {
            if con.held(Key::Left) {
                player.x -= 1;
            }
            if con.held(Key::Right) {
                player.x += 1;
            }
            player.x = player.x.clamp(0, 23);
        }
        if con.every(6) {
            heart.y += 1;
        }
        if heart == player {
            score += 1;
            con.play(Sound::tune("C5 G5"));
        }
        if heart.y == player.y {
            heart = Point::new(con.random(0..24), 1);
        }

        con.clear();
        con.put(0, 0, format!("SCORE {score:<6} ARROWS MOVE"));
        con.put(heart.x, heart.y, '♥');
        con.put(player.x, player.y, glyph::MAN_WAVING);
        con.tick().await;
        allow_pause(con, &[], || con.center(11, "PAUSED: P GOES ON")).await;
    }
}

#[test]
fn standing_under_a_heart_scores() {
    let mut game = glyphtube::Runner::new(1, play);
    game.run(150);
    assert!(game.screen().to_string().contains("SCORE 1"), "{:?}", game.screen());
}
