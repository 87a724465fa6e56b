//! The game's own glyphs. One side is solid and the other hollow, since colour alone wouldn't tell
//! them apart in one phosphor. Each is on a character that suggests it, for a text terminal.

use glyphtube::{Color, Console};

pub const COLORS: [Color; 2] = [Color::CYAN, Color::YELLOW];
/// For each side, clockwise from north.
pub const TANKS: [[char; 8]; 2] =
    [['▲', '◥', '►', '◢', '▼', '◣', '◄', '◤'], ['△', '◹', '▷', '◿', '▽', '◺', '◁', '◸']];
pub const SHELLS: [char; 2] = ['•', '∘'];
pub const SIGHT: char = '∙';
pub const WRECK: char = '╳';
pub const BRICK: char = '▒';
pub const STEEL: char = '▓';

/// For each side, heading north and north-east. The other headings are these, turned.
const TANK_DOTS: [[&str; 2]; 2] = [
    [
        "...#... ...#... ##.#.## ####### ####### ####### ##...##",
        "...#..# ..##.#. .##.#.. ####.## ..####. ...##.. ...#...",
    ],
    [
        "...#... ...#... #.###.# ##...## ##...## ##...## #.###.#",
        "...#..# ..##.#. .#..#.. #....## .#...#. ..#.#.. ...#...",
    ],
];

const OTHERS: [(char, &str); 6] = [
    (SHELLS[0], "........ ........ ..###... ..###... ..###... ........ ........ ........"),
    (SHELLS[1], "........ ...#.... ..#.#... .#...#.. ..#.#... ...#.... ........ ........"),
    (SIGHT, "........ ...#.... ........ .#.#.#.. ........ ...#.... ........ ........"),
    (WRECK, "........ .#...... ..#..#.. #.##.... .###.##. ##.####. .##.#.#. ........"),
    (BRICK, "#######. #######. #######. ........ ###.#### ###.#### ###.#### ........"),
    (STEEL, "######## #.####.# ######## ######## ######## ######## #.####.# ########"),
];

/// The glyphs are defined for as long as this lives. Esc can end the game at any tick, and the
/// next game must find the font as it was.
pub struct Glyphs<'a> {
    con: &'a Console,
}

impl<'a> Glyphs<'a> {
    pub fn define(con: &'a Console) -> Self {
        for (tanks, dots) in TANKS.into_iter().zip(TANK_DOTS) {
            for (eighths, ch) in tanks.into_iter().enumerate() {
                con.define(ch, &turned(dots[eighths % 2], eighths / 2));
            }
        }
        for (ch, dots) in OTHERS {
            con.define(ch, dots);
        }
        Self { con }
    }
}

impl Drop for Glyphs<'_> {
    fn drop(&mut self) {
        for &ch in TANKS.as_flattened() {
            self.con.define(ch, "");
        }
        for (ch, _) in OTHERS {
            self.con.define(ch, "");
        }
    }
}

/// Turns seven rows of seven dots clockwise, and pads them to fill a cell.
fn turned(dots: &str, quarters: usize) -> String {
    let rows: Vec<_> = dots.split(' ').map(str::as_bytes).collect();
    let mut glyph = String::new();
    for y in 0..7 {
        for x in 0..7 {
            let (from_x, from_y) = match quarters {
                0 => (x, y),
                1 => (y, 6 - x),
                2 => (6 - x, 6 - y),
                _ => (6 - y, x),
            };
            glyph.push(rows[from_y][from_x].into());
        }
        glyph.push_str(". ");
    }
    glyph + "........"
}
