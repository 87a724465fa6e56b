//! The pause that every arcade game needs. It is built on the public API alone.

use super::{Console, Key};

const P: Key = Key::Char('p');

/// Pauses the game if the player has just asked for it. Call it once a tick.
///
/// P, the Pause key, a gamepad's Start and a loss of focus all ask for a pause. It begins with a
/// call of `on_pause`, which should say so on the screen. It lasts until P, Start or one of
/// `resume_keys` is pressed, and returns that key. With no pause, this returns `None` at once.
///
/// Don't list [`Key::Pause`]: the game would go on when the window lost focus again.
///
/// ```
/// # use glyphtube::{Console, Key, allow_pause};
/// # async fn game(con: &Console) {
/// loop {
///     con.clear();
///     con.tick().await;
///     allow_pause(con, &[Key::Space], || con.center(11, "PAUSED")).await;
/// }
/// # }
/// ```
pub async fn allow_pause(
    con: &Console,
    resume_keys: &[Key],
    on_pause: impl FnOnce(),
) -> Option<Key> {
    if !con.pressed(P) && !con.pressed(Key::Pause) {
        return None;
    }
    on_pause();
    loop {
        con.tick().await;
        for &key in resume_keys.iter().chain(&[P]) {
            if con.pressed(key) {
                return Some(key);
            }
        }
    }
}
