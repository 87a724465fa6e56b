//! Made-up files of any size. They are the same on every run.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

fn seeded() -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(1)
}

pub fn prose(kilobytes: usize) -> String {
    let mut random = seeded();
    let mut text = String::new();
    while text.len() < kilobytes * 1000 {
        text.push(match random.random_range(0..120) {
            0 => '\n',
            1..20 => ' ',
            _ => random.random_range('a'..='z'),
        });
    }
    text
}

/// Rows of half blocks, each with an ink and a paper of its own.
pub fn colored_art(kilobytes: usize) -> String {
    let mut random = seeded();
    let mut art = String::new();
    while art.len() < kilobytes * 1000 {
        for _ in 0..79 {
            let [ink, paper]: [u8; 2] = random.random();
            art += &format!("\x1b[38;5;{ink};48;5;{paper}m▀");
        }
        art += "\x1b[m\n";
    }
    art
}

pub fn tune(notes: usize) -> String {
    let mut random = seeded();
    let mut tune = String::new();
    for _ in 0..notes {
        tune += ["C ", "F#5:2 ", "Bb3:1/3 ", "R:0.5 "].choose(&mut random).unwrap();
    }
    tune
}

/// Glyphs of 8x16 dots, from the space on.
pub fn bdf(glyphs: usize) -> String {
    let mut random = seeded();
    let mut font = format!(
        "STARTFONT 2.1\nFONTBOUNDINGBOX 8 16 0 -2\nCHARSET_REGISTRY \"ISO10646\"\n\
         CHARSET_ENCODING \"1\"\nCHARS {glyphs}\n"
    );
    for code in (32..).take(glyphs) {
        font += &format!("STARTCHAR x\nENCODING {code}\nDWIDTH 8 0\nBBX 8 16 0 -2\nBITMAP\n");
        for row in random.random::<[u8; 16]>() {
            font += &format!("{row:02X}\n");
        }
        font += "ENDCHAR\n";
    }
    font + "ENDFONT\n"
}

/// A BASIC program that runs each of its lines once.
pub fn listing(lines: usize) -> String {
    let mut listing = String::new();
    for number in 1..lines {
        let next = number + 1;
        listing += &format!("{number} A=A+{number}*2:B$=\"X\":IF A>0 THEN {next}\n");
    }
    listing + &format!("{lines} PRINT A\n")
}

/// Space Mines, with a key going down or up six times a second.
pub fn replay(ticks: usize) -> String {
    let mut random = seeded();
    let mut replay = String::from("glyphtube replay 1\n");
    replay += "(game:\"Space Mines\",seed:1,grid:(cols:24,rows:24),saves:{})\n";
    for tick in (0..=ticks).step_by(10) {
        let key = ["Left", "Right", "Space", "Enter"].choose(&mut random).unwrap();
        if random.random() {
            replay += &format!("{tick} Up({key})\n");
        } else {
            replay += &format!("{tick} Down({key})\n{tick} Type({key})\n");
        }
    }
    replay
}
