//! The smallest game.

use glyphtube::Console;

pub async fn play(con: &Console) {
    con.println("HELLO, WORLD");
}

#[test]
fn greets_and_ends() {
    let mut game = glyphtube::Runner::new(0, play);
    game.run(1);
    game.assert_screen(&["HELLO, WORLD"]);
    assert!(game.finished());
}
