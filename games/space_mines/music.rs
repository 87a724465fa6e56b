//! The music. Every piece is in four-four time, and a beat of its strings is an eighth note.

use glyphtube::Console;

use super::rules::Game;

/// Sixteen bars in D minor. The chords are Dm Dm Bb C, Dm F Gm A, Bb C F Dm and Gm Bb A Dm.
pub const TITLE: [&str; 3] = [
    "T280 V38 pulse decay:7
     D:2 A:2 A G A D5    | C5:3 A F:2 G A      | Bb:3 F D:2 F Bb          | A:2 G:2 E:2 C:2 |
     D:2 A:2 A G A D5    | F5:3 E5 C5:2 A C5   | D5:3 Bb G:2 Bb D5        | C#5:4 A:2 R:2   |
     F5:3 D5:3 Bb:2      | G5:3 E5:3 C5:2      | A5:2 G5 F5 C5:2 E5 F5    | D5:6 R:2        |
     G5:3 D5:3 Bb:2      | F5:3 D5:3 Bb D5     | E5:2 D5 C#5 A:2 C#5 E5   | D5:6 R:2",
    "T280 V75 triangle decay:3
     D3:2 A3 D3:2 D3 A3 D3       | D3:2 A3 D3:2 D3 A3 C3       |
     Bb2:2 F3 Bb2:2 Bb2 F3 Bb2   | C3:2 G3 C3:2 C3 G3 E3       |
     D3:2 A3 D3:2 D3 A3 D3       | F3:2 C4 F3:2 F3 C3 A2       |
     G2:2 D3 G2:2 G2 D3 G2       | A2:2 E3 A2:2 A2 C#3 E3      |
     Bb2 F3 Bb3 Bb2 F3 Bb3 F3 D3 | C3 G3 C4 C3 G3 C4 G3 E3     |
     F3 A3 C4 F3 A3 C4 A3 E3     | D3 F3 A3 D3 F3 A3 F3 D3     |
     G2 D3 G3 G2 D3 G3 D3 G2     | Bb2 F3 Bb3 Bb2 F3 Bb3 F3 D3 |
     A2 E3 A3 A2 E3 A3 G3 E3     | D3:2 A2:2 D3:2 A2 C3",
    "T280 V22 noise decay:0.6
     C2 C7 C4 C7 C2 C2 C4 C7 | C2 C7 C4 C7 C2 C2 C4 C4:0.5 C4:0.5",
];

/// Eight bars in A minor, which lean on the flat second.
pub const BOSS: [&str; 3] = [
    "T340 V30 pulse decay:5
     A:3 Bb:3 A:2    | E5:3 D5 C5 Bb A:2 | A:3 Bb:3 C5:2  | Bb:4 G:2 R:2 |
     D5:3 E5:3 F5:2  | E5:3 D5 C5 D5 E5:2 | F5:2 D5:2 Bb:2 D5:2 | E5:4 G#:2 B:2",
    "T340 V42 square decay:1.2
     A2 A2 A3 A2 A2 A3 Bb2 A2       | A2 A2 A3 A2 A2 A3 G2 A2  |
     A2 A2 A3 A2 A2 A3 C3 A2        | G2 G2 G3 G2 G2 G3 Bb2 C3 |
     D3 D3 D2 D3 D3 D2 D3 D3        | C3 C3 C2 C3 C3 C2 C3 C3  |
     Bb2 Bb2 Bb3 Bb2 Bb2 Bb3 F3 Bb2 | E2 E2 E3 E2 E2 E3 E2 G#2",
    "T340 V26 noise decay:0.7 C2 C6 C2 C4 C6 C2 C4 C4",
];

/// Four bars, on Am Am F G. The notes of a chain are in the same key.
const PULSE_BASS: &str = "triangle decay:1.5
     A2 A2 R:2 A2 A2 R E3 | A2 A2 R:2 A2 A2 R G2 | F2 F2 R:2 F2 F2 R C3 | G2 G2 R:2 G2 G2 R B2";
const PULSE_TICKING: &str = "noise decay:0.3 R:2 C7 R:3 C7 C7";
const PULSE_ECHO: &str = "pulse decay:1.5
     R:2 E C R:2 A3 R | R:2 E C R:2 B3 R | R:2 F C R:2 A3 R | R:2 G D R:2 B3 R";

/// Faster with each wave up to the twentieth. One voice joins in at the third, and one at the sixth.
pub fn pulse(wave: u32) -> [String; 3] {
    let tempo = 180 + 14 * wave.min(20);
    let voice = |first_wave: u32, volume: u32, notes: &str| {
        let volume = if wave >= first_wave { volume } else { 0 };
        format!("T{tempo} V{volume} {notes}")
    };
    [voice(1, 70, PULSE_BASS), voice(3, 14, PULSE_TICKING), voice(6, 16, PULSE_ECHO)]
}

/// Plays what suits the game now. There is no music between waves or between ships,
/// which have sounds of their own.
pub fn follow(con: &Console, game: &Game) {
    if game.wave.lull().is_some() || game.wreck.is_some() {
        con.music(&[]);
    } else if game.boss.is_some() {
        con.music(&BOSS);
    } else {
        let [bass, ticking, echo] = pulse(game.wave.number);
        con.music(&[&bass, &ticking, &echo]);
    }
}
