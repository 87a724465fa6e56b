//! What everything looks like. Colour is a bonus: the shapes alone tell things apart.

use glyphtube::{Color, Console};

use super::super::rules::mine::Kind;
use super::super::rules::score::TOP_MULTIPLIER;
use super::super::rules::ship::Power;
use super::picture::{Inks, Picture};

/// For text that matters less, but must still be easy to read.
pub const QUIET: Color = Color::hex(0xb0b0b0);
pub const DIM: Color = Color::hex(0x606060);

pub const SHIP_INKS: Inks = Inks { body: Color::CYAN, trim: Color::WHITE };
pub const MINELAYER_INKS: Inks = Inks { body: Color::ORANGE, trim: Color::WHITE };
pub const BOSS_INKS: Inks = Inks { body: Color::hex(0xa890f0), trim: Color::hex(0xffd860) };
pub const BATTERED_HULL: Color = Color::hex(0xf06850);

/// Its character is `glyph::PLANE_UP`.
pub const SHIP: Picture = Picture {
    page: 0,
    text: &["\u{E1EC}"],
    dots: "
        ...#....
        ...#....
        ..#+#...
        #.#+#.#.
        #.###.#.
        #######.
        #######.
        ##.#.##.",
};

pub const FLAME: Picture = Picture {
    page: 1,
    text: &["˙"],
    dots: "
        ..+#+.....+#+.....+#+...
        ..+#+......#......+#+...
        ...+.......+......+++...
        ...+...............+....
        ...........+.......+....
        ...+....................
        ...................+....
        ........................",
};

pub const SHOT: Picture = Picture {
    page: 2,
    text: &["╿"],
    dots: "
        ...#....
        ..+#+...
        ..+#+...
        ...#....
        ...#....
        ...+....
        ...+....
        ...+....",
};

const DRIFTER: Picture = Picture {
    page: 3,
    text: &["¤"],
    dots: "
        ...+........+...+.....+...+.....
        .+.+.+.....++....+.+.+....++....
        ..###...++###.....###.....###++.
        ++###++..+###+...+###+...+###+..
        ..###.....###++...###...++###...
        .+.+.+....++.....+.+.+.....++...
        ...+......+.....+.....+.....+...
        ................................",
};

const SEEKER: Picture = Picture {
    page: 4,
    text: &["¥"],
    dots: "
        +.....+..+...+....+.+....+...+..
        ++...++..+...+...++.++...+...+..
        +#####+.+#####+..#####..+#####+.
        +#.#.#+.+#.#.#+..#.#.#..+#.#.#+.
        .#####...#####...#####...#####..
        ..###.....###.....###.....###...
        ...#.......#.......#.......#....
        ................................",
};

const SPLITTER: Picture = Picture {
    page: 5,
    text: &["∞"],
    dots: "
        .+...+..........................
        +++.+++..++.++...........++.++..
        ###.###.###.###.###+###.###.###.
        #.###.#.#.###.#.#.###.#.#.###.#.
        ###.###.###.###.###+###.###.###.
        +++.+++..++.++...........++.++..
        .+...+..........................
        ................................",
};

const SHARD: Picture = Picture {
    page: 6,
    text: &["•"],
    dots: "
        ................
        ...+.....+...+..
        ..+#+.....+#+...
        .+###+....###...
        ..+#+.....+#+...
        ...+.....+...+..
        ................
        ................",
};

/// An armoured mine with no plates, one and two.
pub const ARMOUR: [Picture; 3] = [
    Picture {
        page: 7,
        text: &["▫"],
        dots: "
            +.....+.
            ........
            ..###...
            ..###...
            ..###...
            ........
            +.....+.
            ........",
    },
    Picture {
        page: 8,
        text: &["▨"],
        dots: "
            +++.+++.
            +.....+.
            +.###.+.
            ..###...
            +.###.+.
            +.....+.
            +++.+++.
            ........",
    },
    Picture {
        page: 9,
        text: &["▣"],
        dots: "
            +++++++.
            ++...++.
            +.###.+.
            +.###.+.
            +.###.+.
            ++...++.
            +++++++.
            ........",
    },
];

const PROXIMITY: Picture = Picture {
    page: 10,
    text: &["⊙"],
    dots: "
        ..+++.....+++.....+++.....+++...
        .+.+.+...+...+...+...+...+...+..
        +..#..+.+..#..+.+..#..+.+..#..+.
        +.###.+.+.###++.+.###.+.++###.+.
        +..#..+.+..#..+.+..#..+.+..#..+.
        .+...+...+...+...+.+.+...+...+..
        ..+++.....+++.....+++.....+++...
        ................................",
};

pub const MINELAYER: Picture = Picture {
    page: 11,
    text: &["⊂⊃"],
    dots: "
        ......++++............++++............++++......
        .....++++++..........++++++..........++++++.....
        ..############....############....############..
        ################################################
        #+..+..+..+..+.##.+..+..+..+..+##..+..+..+..+..#
        ################################################
        ...###....###......###....###......###....###...
        ..##........##....##........##....##........##..",
};

pub const BOSS: Picture = Picture {
    page: 12,
    text: &["╻▗▟▆▙▖╷", "▐▓◙▉◘▒▌", "▝▜▚▼▞▛▘"],
    dots: include_str!("pictures/mothership.txt"),
};

/// These go on both sides of a pick-up's letter.
pub const WINGS: Picture = Picture {
    page: 13,
    text: &["« »"],
    dots: "
        .++...##.........##...++......##.........##.....
        ..+++.#...........#.+++.......#...........#.....
        ...+++#...........#+++....++++#...........#++++.
        ....++#...........#++...++++++#...........#+++++
        ......#...........#........+++#...........#+++..
        ......#...........#...........#...........#.....
        ......##.........##...........##.........##.....
        ................................................",
};

pub const FIREBALL: Picture =
    Picture { page: 14, text: &["◜◝", "◟◞"], dots: include_str!("pictures/fireball.txt") };

/// One of the marks around an armed mine.
pub const WARNING: Picture = Picture {
    page: 15,
    text: &["∙"],
    dots: "
        ........
        ........
        ...+....
        ..+#+...
        ...+....
        ........
        ........
        ........",
};

/// A star at warp speed.
pub const STREAK: Picture = Picture {
    page: 16,
    text: &["╎"],
    dots: "
        ...+....
        ........
        ...+....
        ...+....
        ...+....
        ...#....
        ...#....
        ...#....",
};

/// Rows of no-break spaces. With these, a text terminal shows no planet, which would be clutter.
const BLANKS_11: &str = "\u{A0}\u{A0}\u{A0}\u{A0}\u{A0}\u{A0}\u{A0}\u{A0}\u{A0}\u{A0}\u{A0}";
const BLANKS_5: &str = "\u{A0}\u{A0}\u{A0}\u{A0}\u{A0}";

pub const PLANET: Picture =
    Picture { page: 17, text: &[BLANKS_11; 6], dots: include_str!("pictures/planet.txt") };
pub const MOON: Picture =
    Picture { page: 18, text: &[BLANKS_5; 5], dots: include_str!("pictures/moon.txt") };

pub const SPARE_SHIP: Picture = Picture {
    page: 19,
    text: &["▴"],
    dots: "
        ........
        ...#....
        ...#....
        ..#+#...
        .##+##..
        .#####..
        .#.#.#..
        ........",
};

pub const PICTURES: [&Picture; 20] = [
    &SHIP,
    &FLAME,
    &SHOT,
    &DRIFTER,
    &SEEKER,
    &SPLITTER,
    &SHARD,
    &ARMOUR[0],
    &ARMOUR[1],
    &ARMOUR[2],
    &PROXIMITY,
    &MINELAYER,
    &BOSS,
    &WINGS,
    &FIREBALL,
    &WARNING,
    &STREAK,
    &PLANET,
    &MOON,
    &SPARE_SHIP,
];

/// The digits 0 to 9, small enough for two to share a cell.
const SMALL_DIGITS: [&str; 5] = [
    "### .#. ### ### #.# ### ### ### ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
    "#.# .#. ### .## ### ### ### .#. ### ###",
    "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..#",
    "### ### ### ### ..# ### ### .#. ### ###",
];

/// The character that shows a multiplier in one cell.
pub fn small_number(multiplier: u32) -> char {
    ('①'..='⑳').nth(multiplier as usize - 1).unwrap_or('⑳')
}

fn small_number_dots(number: u32) -> String {
    let mut rows = String::from("........ ");
    for line in SMALL_DIGITS {
        let digit = |digit: u32| &line[4 * digit as usize..][..3];
        rows += &match number {
            ..10 => format!("..{}... ", digit(number)),
            _ => format!("{}.{}. ", digit(number / 10), digit(number % 10)),
        };
    }
    rows + "........ ........"
}

pub fn define_glyphs(con: &Console) {
    for picture in PICTURES {
        picture.define(con);
    }
    for multiplier in 1..=TOP_MULTIPLIER {
        con.define(small_number(multiplier), &small_number_dots(multiplier));
    }
}

/// Gives the font's own glyphs back, for whatever uses the console next.
pub fn restore_glyphs(con: &Console) {
    for picture in PICTURES {
        picture.undefine(con);
    }
    for multiplier in 1..=TOP_MULTIPLIER {
        con.define(small_number(multiplier), "");
    }
}

pub struct MineArt {
    pub picture: &'static Picture,
    pub ink: Color,
    pub name: &'static str,
}

pub fn mine(kind: Kind) -> MineArt {
    let (picture, ink, name) = match kind {
        Kind::Drifter => (&DRIFTER, Color::GREEN, "DRIFTER"),
        Kind::Seeker => (&SEEKER, Color::hex(0xff9080), "SEEKER"),
        Kind::Splitter => (&SPLITTER, Color::hex(0xff80f0), "SPLITTER"),
        Kind::Shard => (&SHARD, Color::hex(0xffa8f8), "SHARD"),
        Kind::Armoured => (&ARMOUR[2], Color::hex(0xa0b8ff), "ARMOURED"),
        Kind::Proximity => (&PROXIMITY, Color::YELLOW, "PROXIMITY"),
    };
    MineArt { picture, ink, name }
}

pub struct PowerArt {
    pub letter: char,
    pub ink: Color,
    pub name: &'static str,
}

pub fn power(power: Power) -> PowerArt {
    let (letter, ink, name) = match power {
        Power::Rapid => ('R', Color::YELLOW, "RAPID FIRE"),
        Power::Triple => ('T', Color::GREEN, "TRIPLE FIRE"),
        Power::Shield => ('S', Color::CYAN, "SHIELD"),
        Power::Nova => ('N', Color::WHITE, "NOVA"),
    };
    PowerArt { letter, ink, name }
}
