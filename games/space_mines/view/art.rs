//! What everything looks like. Colour is a bonus: the shapes alone tell things apart.

use glyphtube::{Color, Console};

use super::super::rules::mine::Kind;
use super::super::rules::ship::Power;

/// For text that matters less, but must still be easy to read.
pub const QUIET: Color = Color::hex(0xb0b0b0);
pub const DIM: Color = Color::hex(0x606060);

pub const LOGO_SPACE: &str = "\
◢▀▀▀ █▀◣ ◢▀◣ ◢▀▀ █▀▀
◥██◣ █▄◤ █▄█ █   █━
▄▄▄◤ █   █ █ ◥▄▄ █▄▄";

pub const LOGO_MINES: &str = "\
█◣◢█ █ █◣ █ █▀▀ ◢▀▀▀
█◥◤█ █ █◥◣█ █━  ◥██◣
█  █ █ █ ◥█ █▄▄ ▄▄▄◤";

#[rustfmt::skip]
pub const BOSS: [&str; 3] = [
    "▖ ◢█◣ ▗",
    "██◘█◘██",
    "◥◤◥▼◤◥◤",
];

/// A star on each of a cell's eight lines, top first. The font's own lines are a whole cell wide,
/// and would pass for shots.
pub const STARS: [char; 8] = ['˙', '⠂', '·', '⋅', '∙', '‧', '⠄', '․'];

/// An armoured mine with no plates, one and two.
pub const ARMOUR: [char; 3] = ['▫', '▨', '▣'];

/// Each is drawn on a character that suggests it, since a text terminal shows that instead.
const MINES: [(char, &str); 8] = [
    ('¤', "...#.... .#.#.#.. ..###... #######. ..###... .#.#.#.. ...#.... ........"),
    ('¥', "#.....#. ##...##. #######. #.###.#. .#####.. ..###... ...#.... ........"),
    ('∞', "........ .##.##.. ###.###. #######. ###.###. .##.##.. ........ ........"),
    ('•', "........ ...#.... ..###... .#####.. ..###... ...#.... ........ ........"),
    ('▣', "#######. #######. ##...##. ##.#.##. ##...##. #######. #######. ........"),
    ('▨', "###.###. #.....#. #.###.#. ..###... #.###.#. #.....#. ###.###. ........"),
    ('▫', "#.....#. ........ ..###... ..###... ..###... ........ #.....#. ........"),
    ('⊙', "..###... .#...#.. #..#..#. #.###.#. #..#..#. .#...#.. ..###... ........"),
];

pub fn define_glyphs(con: &Console) {
    for (glyph, dots) in MINES {
        con.define(glyph, dots);
    }
    for (line, glyph) in STARS.into_iter().enumerate() {
        let mut rows = ["........"; 8];
        rows[line] = "....#...";
        con.define(glyph, &rows.join(" "));
    }
}

/// For whatever uses the console next.
pub fn restore_glyphs(con: &Console) {
    MINES.map(|(glyph, _)| glyph).into_iter().chain(STARS).for_each(|glyph| con.define(glyph, ""));
}

pub struct Art {
    pub glyph: char,
    pub ink: Color,
    pub name: &'static str,
}

pub fn mine(kind: Kind) -> Art {
    let (glyph, ink, name) = match kind {
        Kind::Drifter => ('¤', Color::GREEN, "DRIFTER"),
        Kind::Seeker => ('¥', Color::hex(0xff9888), "SEEKER"),
        Kind::Splitter => ('∞', Color::hex(0xff90f0), "SPLITTER"),
        Kind::Shard => ('•', Color::hex(0xffc0f8), "SHARD"),
        Kind::Armoured => ('▣', Color::hex(0xa0b8ff), "ARMOURED"),
        Kind::Proximity => ('⊙', Color::YELLOW, "PROXIMITY"),
    };
    Art { glyph, ink, name }
}

pub fn power(power: Power) -> Art {
    let (glyph, ink, name) = match power {
        Power::Rapid => ('R', Color::YELLOW, "RAPID FIRE"),
        Power::Triple => ('T', Color::GREEN, "TRIPLE FIRE"),
        Power::Shield => ('S', Color::CYAN, "SHIELD"),
        Power::Nova => ('N', Color::WHITE, "NOVA"),
    };
    Art { glyph, ink, name }
}
