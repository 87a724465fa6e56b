//! Names for the glyphs of the built-in font that are hard to type.
//!
//! The character `U+E000 + n` shows glyph `n`, so these constants go wherever text does. A picture
//! two cells wide is a string, and a family of glyphs is an array. Glyphs with an everyday Unicode
//! character, such as `█`, `▀`, `♥` and `╱`, need no name. `docs/glyphs.md` shows all 256.
//!
//! ```
//! use glyphtube::glyph;
//!
//! let lives = format!("{} x 3", glyph::PLANE_UP);
//! let heading_east = glyph::TANKS[2];
//! ```

/// An aircraft from above, heading north.
pub const PLANE_UP: char = '\u{E0EC}';

/// An aircraft from above, heading east.
pub const PLANE_RIGHT: char = '\u{E0ED}';

/// An aircraft from above, heading south.
pub const PLANE_DOWN: char = '\u{E0EE}';

/// An aircraft from above, heading west.
pub const PLANE_LEFT: char = '\u{E0EF}';

/// A propeller plane from the side, heading left. Two cells wide.
pub const PROPELLER_PLANE_LEFT: &str = "\u{E0D5}\u{E0D6}";

/// A propeller plane from the side, heading right. Two cells wide.
pub const PROPELLER_PLANE_RIGHT: &str = "\u{E0D3}\u{E0D4}";

/// A starship, heading left. Two cells wide.
pub const STARSHIP_LEFT: &str = "\u{E00B}\u{E00C}";

/// A starship, heading right. Two cells wide.
pub const STARSHIP_RIGHT: &str = "\u{E009}\u{E00A}";

/// A submarine, heading left. Two cells wide.
pub const SUBMARINE_LEFT: &str = "\u{E005}\u{E006}";

/// A submarine, heading right. Two cells wide.
pub const SUBMARINE_RIGHT: &str = "\u{E007}\u{E008}";

/// A warship, heading left. Two cells wide.
pub const WARSHIP_LEFT: &str = "\u{E0B5}\u{E0B6}";

/// A warship, heading right. Two cells wide.
pub const WARSHIP_RIGHT: &str = "\u{E0B3}\u{E0B4}";

/// A racing car from above.
pub const RACING_CAR: char = '\u{E000}';

/// A go-kart from above.
pub const GO_KART: char = '\u{E001}';

/// A tank from above, aiming in eight directions, clockwise from north.
pub const TANKS: [char; 8] = [
    '\u{E0F8}', '\u{E0F9}', '\u{E0FA}', '\u{E0FB}', '\u{E0FC}', '\u{E0FD}', '\u{E0FE}', '\u{E0FF}',
];

/// A gun turret that swings to the left: aiming up, up and left, then left.
pub const TURRETS_LEFT: [char; 3] = ['\u{E0F2}', '\u{E0F3}', '\u{E0F4}'];

/// A gun turret that swings to the right: aiming up, up and right, then right.
pub const TURRETS_RIGHT: [char; 3] = ['\u{E0F5}', '\u{E0F6}', '\u{E0F7}'];

/// A man standing.
pub const MAN: char = '\u{E0F0}';

/// A man with one arm raised.
pub const MAN_WAVING: char = '\u{E0F1}';

/// A tree with a round crown.
pub const TREE: char = '\u{E00D}';

/// A small house.
pub const SMALL_HOUSE: char = '\u{E00E}';

/// A large house with a chimney.
pub const LARGE_HOUSE: char = '\u{E00F}';

/// A splash or burst on a ground line.
pub const SPLASH: char = '\u{E004}';

/// A goblet.
pub const GOBLET: char = '\u{E01E}';

/// An arrow pointing in eight directions, clockwise from north.
pub const ARROWS: [char; 8] = [
    '\u{E010}', '\u{E011}', '\u{E012}', '\u{E013}', '\u{E014}', '\u{E015}', '\u{E016}', '\u{E017}',
];

/// Two chevrons pointing up.
pub const CHEVRONS_UP: char = '\u{E01D}';

/// Two chevrons pointing down.
pub const CHEVRONS_DOWN: char = '\u{E01F}';

/// A circle centred on the edge between two cells. Two cells wide.
pub const SPLIT_CIRCLE: &str = "\u{E0E0}\u{E0E1}";

/// An ellipse. Two cells wide.
pub const ELLIPSE: &str = "\u{E0E3}\u{E0E4}";

/// A horizontal line one dot thick on each row of the cell, top row first.
pub const ROWS: [char; 8] = [
    '\u{E087}', '\u{E086}', '\u{E085}', '\u{E084}', '\u{E083}', '\u{E082}', '\u{E081}', '\u{E080}',
];

/// A vertical line one dot thick in each column of the cell, left column first.
pub const COLUMNS: [char; 8] = [
    '\u{E088}', '\u{E089}', '\u{E08A}', '\u{E08B}', '\u{E08C}', '\u{E08D}', '\u{E08E}', '\u{E08F}',
];

/// The bottom 1 to 8 rows of the cell lit.
pub const BARS: [char; 8] = [
    '\u{E080}', '\u{E090}', '\u{E096}', '\u{E09A}', '\u{E09E}', '\u{E09F}', '\u{E0A0}', '\u{E0A1}',
];

/// The top 1 to 8 rows of the cell lit.
pub const HANGING_BARS: [char; 8] = [
    '\u{E087}', '\u{E091}', '\u{E097}', '\u{E09B}', '\u{E0A2}', '\u{E0A3}', '\u{E0A4}', '\u{E0A1}',
];

/// Two edges of the cell lit, meeting at a corner: clockwise from the top left.
pub const EDGE_CORNERS: [char; 4] = ['\u{E0D2}', '\u{E0CF}', '\u{E0D0}', '\u{E0D1}'];

/// A square of 4x4 dots at the middle of the top edge.
pub const SQUARE_UP: char = '\u{E0AC}';

/// A square of 4x4 dots at the middle of the right edge.
pub const SQUARE_RIGHT: char = '\u{E0AD}';

/// A square of 4x4 dots at the middle of the bottom edge.
pub const SQUARE_DOWN: char = '\u{E0AB}';

/// A square of 4x4 dots at the middle of the left edge.
pub const SQUARE_LEFT: char = '\u{E0AE}';

/// The top half of the cell shaded like `▒`.
pub const SHADE_UP: char = '\u{E0B7}';

/// The right half of the cell shaded like `▒`.
pub const SHADE_RIGHT: char = '\u{E0BA}';

/// The bottom half of the cell shaded like `▒`.
pub const SHADE_DOWN: char = '\u{E0B8}';

/// The left half of the cell shaded like `▒`.
pub const SHADE_LEFT: char = '\u{E0B9}';

/// A tall box with a crossbar, shown for any character that the font lacks.
pub const PLACEHOLDER: char = '\u{E01A}';
