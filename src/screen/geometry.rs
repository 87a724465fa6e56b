//! Places and sizes, in cells.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// A cell's place. The top left cell is (0, 0).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Point {
    /// The column, counted rightwards.
    pub x: i32,
    /// The row, counted downwards.
    pub y: i32,
}

impl Point {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

/// A rectangle of cells. It may reach beyond the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// The leftmost column.
    pub x: i32,
    /// The top row.
    pub y: i32,
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
}

impl Rect {
    /// A rectangle with its top left cell at (`x`, `y`).
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// Whether the cell lies inside.
    pub fn contains(self, cell: Point) -> bool {
        (self.x..self.right()).contains(&cell.x) && (self.y..self.bottom()).contains(&cell.y)
    }

    /// The first column beyond the rectangle.
    pub(crate) fn right(self) -> i32 {
        self.x.saturating_add(self.width)
    }

    /// The first row below the rectangle.
    pub(crate) fn bottom(self) -> i32 {
        self.y.saturating_add(self.height)
    }

    /// The cells that are also in `other`, row by row.
    pub(crate) fn cells_within(self, other: Rect) -> impl Iterator<Item = Point> {
        let columns = self.x.max(other.x)..self.right().min(other.right());
        let rows = self.y.max(other.y)..self.bottom().min(other.bottom());
        rows.flat_map(move |y| columns.clone().map(move |x| Point::new(x, y)))
    }
}

/// How many cells a screen has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Grid {
    pub cols: i32,
    pub rows: i32,
}

impl Grid {
    pub const SIDES: RangeInclusive<i32> = 8..=256;

    pub fn checked(self) -> Result<Self, String> {
        if Self::SIDES.contains(&self.cols) && Self::SIDES.contains(&self.rows) {
            return Ok(self);
        }
        let (least, most) = Self::SIDES.into_inner();
        Err(format!("a grid of {self} is out of range: use {least}x{least} to {most}x{most}"))
    }

    pub fn clamped(self) -> Self {
        let (least, most) = Self::SIDES.into_inner();
        Self { cols: self.cols.clamp(least, most), rows: self.rows.clamp(least, most) }
    }

    pub fn cell_count(self) -> usize {
        (self.cols * self.rows) as usize
    }

    pub fn area(self) -> Rect {
        Rect::new(0, 0, self.cols, self.rows)
    }

    /// Where this grid's first cell lies when it is centred on `outer`.
    pub fn origin_on(self, outer: Grid) -> Point {
        Point::new((outer.cols - self.cols) / 2, (outer.rows - self.rows) / 2)
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self { cols: 24, rows: 24 }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.cols, self.rows)
    }
}
