//! Names for the glyphs of the built-in font that are hard to type.
//!
//! Each is a private-use character that keeps its picture in any font, so it goes wherever text
//! does. A picture two cells wide is a string, and a family of glyphs is an array. Glyphs with an
//! everyday character, such as `█`, `♥` and `╱`, need no name. `docs/glyphs.md` shows all 256.
//!
//! ```
//! use glyphtube::glyph;
//!
//! let lives = format!("{} x 3", glyph::PLANE_UP);
//! let heading_east = glyph::TANKS[2];
//! ```

/// One lit dot in the middle of the cell, in a font of any size: a spark, a star or a bullet for
/// [`Console::glide`](crate::Console::glide). A text terminal shows a full stop.
pub const DOT: char = '\u{E200}';

/// An aircraft from above, heading north.
pub const PLANE_UP: char = '\u{E1EC}';

/// An aircraft from above, heading east.
pub const PLANE_RIGHT: char = '\u{E1ED}';

/// An aircraft from above, heading south.
pub const PLANE_DOWN: char = '\u{E1EE}';

/// An aircraft from above, heading west.
pub const PLANE_LEFT: char = '\u{E1EF}';

/// A propeller plane from the side, heading left. Two cells wide.
pub const PROPELLER_PLANE_LEFT: &str = "\u{E1D5}\u{E1D6}";

/// A propeller plane from the side, heading right. Two cells wide.
pub const PROPELLER_PLANE_RIGHT: &str = "\u{E1D3}\u{E1D4}";

/// A starship, heading left. Two cells wide.
pub const STARSHIP_LEFT: &str = "\u{E10B}\u{E10C}";

/// A starship, heading right. Two cells wide.
pub const STARSHIP_RIGHT: &str = "\u{E109}\u{E10A}";

/// A submarine, heading left. Two cells wide.
pub const SUBMARINE_LEFT: &str = "\u{E105}\u{E106}";

/// A submarine, heading right. Two cells wide.
pub const SUBMARINE_RIGHT: &str = "\u{E107}\u{E108}";

/// A warship, heading left. Two cells wide.
pub const WARSHIP_LEFT: &str = "\u{E1B5}\u{E1B6}";

/// A warship, heading right. Two cells wide.
pub const WARSHIP_RIGHT: &str = "\u{E1B3}\u{E1B4}";

/// A racing car from above.
pub const RACING_CAR: char = '\u{E100}';

/// A go-kart from above.
pub const GO_KART: char = '\u{E101}';

/// A tank from above, aiming in eight directions, clockwise from north.
pub const TANKS: [char; 8] = [
    '\u{E1F8}', '\u{E1F9}', '\u{E1FA}', '\u{E1FB}', '\u{E1FC}', '\u{E1FD}', '\u{E1FE}', '\u{E1FF}',
];

/// A gun turret that swings to the left: aiming up, up and left, then left.
pub const TURRETS_LEFT: [char; 3] = ['\u{E1F2}', '\u{E1F3}', '\u{E1F4}'];

/// A gun turret that swings to the right: aiming up, up and right, then right.
pub const TURRETS_RIGHT: [char; 3] = ['\u{E1F5}', '\u{E1F6}', '\u{E1F7}'];

/// A man standing.
pub const MAN: char = '\u{E1F0}';

/// A man with one arm raised.
pub const MAN_WAVING: char = '\u{E1F1}';

/// A tree with a round crown.
pub const TREE: char = '\u{E10D}';

/// A small house.
pub const SMALL_HOUSE: char = '\u{E10E}';

/// A large house with a chimney.
pub const LARGE_HOUSE: char = '\u{E10F}';

/// A splash or burst on a ground line.
pub const SPLASH: char = '\u{E104}';

/// A goblet.
pub const GOBLET: char = '\u{E11E}';

/// An arrow pointing in eight directions, clockwise from north.
pub const ARROWS: [char; 8] = [
    '\u{E110}', '\u{E111}', '\u{E112}', '\u{E113}', '\u{E114}', '\u{E115}', '\u{E116}', '\u{E117}',
];

/// Two chevrons pointing up.
pub const CHEVRONS_UP: char = '\u{E11D}';

/// Two chevrons pointing down.
pub const CHEVRONS_DOWN: char = '\u{E11F}';

/// A circle centred on the edge between two cells. Two cells wide.
pub const SPLIT_CIRCLE: &str = "\u{E1E0}\u{E1E1}";

/// An ellipse. Two cells wide.
pub const ELLIPSE: &str = "\u{E1E3}\u{E1E4}";

/// A horizontal line one dot thick on each row of the cell, top row first.
pub const ROWS: [char; 8] = [
    '\u{E187}', '\u{E186}', '\u{E185}', '\u{E184}', '\u{E183}', '\u{E182}', '\u{E181}', '\u{E180}',
];

/// A vertical line one dot thick in each column of the cell, left column first.
pub const COLUMNS: [char; 8] = [
    '\u{E188}', '\u{E189}', '\u{E18A}', '\u{E18B}', '\u{E18C}', '\u{E18D}', '\u{E18E}', '\u{E18F}',
];

/// The bottom 1 to 8 rows of the cell lit.
pub const BARS: [char; 8] = [
    '\u{E180}', '\u{E190}', '\u{E196}', '\u{E19A}', '\u{E19E}', '\u{E19F}', '\u{E1A0}', '\u{E1A1}',
];

/// The top 1 to 8 rows of the cell lit.
pub const HANGING_BARS: [char; 8] = [
    '\u{E187}', '\u{E191}', '\u{E197}', '\u{E19B}', '\u{E1A2}', '\u{E1A3}', '\u{E1A4}', '\u{E1A1}',
];

/// Two edges of the cell lit, meeting at a corner: clockwise from the top left.
pub const EDGE_CORNERS: [char; 4] = ['\u{E1D2}', '\u{E1CF}', '\u{E1D0}', '\u{E1D1}'];

/// A square of 4x4 dots at the middle of the top edge.
pub const SQUARE_UP: char = '\u{E1AC}';

/// A square of 4x4 dots at the middle of the right edge.
pub const SQUARE_RIGHT: char = '\u{E1AD}';

/// A square of 4x4 dots at the middle of the bottom edge.
pub const SQUARE_DOWN: char = '\u{E1AB}';

/// A square of 4x4 dots at the middle of the left edge.
pub const SQUARE_LEFT: char = '\u{E1AE}';

/// The top half of the cell shaded like `▒`.
pub const SHADE_UP: char = '\u{E1B7}';

/// The right half of the cell shaded like `▒`.
pub const SHADE_RIGHT: char = '\u{E1BA}';

/// The bottom half of the cell shaded like `▒`.
pub const SHADE_DOWN: char = '\u{E1B8}';

/// The left half of the cell shaded like `▒`.
pub const SHADE_LEFT: char = '\u{E1B9}';

/// A tall box with a crossbar, shown for any character that the font lacks.
pub const PLACEHOLDER: char = '\u{E11A}';
