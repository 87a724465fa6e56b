//! Places and sizes, in cells.

use std::fmt;
use std::ops::{Add, AddAssign, Mul, Neg, RangeInclusive, Sub, SubAssign};

use serde::{Deserialize, Serialize};

/// A cell's place, or a step from one cell to another. The top left cell is (0, 0).
///
/// Points add, subtract, negate and multiply by a number. Sums stop at the ends of `i32`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Point {
    /// The column, counted rightwards.
    pub x: i32,
    /// The row, counted downwards.
    pub y: i32,
}

impl Point {
    /// The top left cell, or no step at all.
    pub const ZERO: Self = Self::new(0, 0);

    /// The cell in column `x` of row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// In cells, in a straight line.
    pub fn distance(self, other: Self) -> f32 {
        let Self { x, y } = self - other;
        // A square root is exact on every machine, where `hypot` is not.
        (x as f32 * x as f32 + y as f32 * y as f32).sqrt()
    }

    /// For a point that counts dots, eight to a cell as in the built-in font: the same place in
    /// cells, as [`Console::glide`](crate::Console::glide) takes it.
    pub fn dots_to_cells(self) -> [f32; 2] {
        [self.x as f32 / 8.0, self.y as f32 / 8.0]
    }
}

impl From<(i32, i32)> for Point {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, step: Self) -> Self {
        Self::new(self.x.saturating_add(step.x), self.y.saturating_add(step.y))
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, step: Self) -> Self {
        Self::new(self.x.saturating_sub(step.x), self.y.saturating_sub(step.y))
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        Self::new(self.x.saturating_mul(factor), self.y.saturating_mul(factor))
    }
}

impl Neg for Point {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1
    }
}

impl AddAssign for Point {
    fn add_assign(&mut self, step: Self) {
        *self = *self + step;
    }
}

impl SubAssign for Point {
    fn sub_assign(&mut self, step: Self) {
        *self = *self - step;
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
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.width)
    }

    /// The first row below the rectangle.
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.height)
    }

    /// Smaller by so many cells on each side. The inside of a frame is `inset(1)`.
    #[must_use]
    pub const fn inset(self, cells: i32) -> Self {
        let both_sides = cells.saturating_mul(2);
        Self {
            x: self.x.saturating_add(cells),
            y: self.y.saturating_add(cells),
            width: self.width.saturating_sub(both_sides),
            height: self.height.saturating_sub(both_sides),
        }
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Point> {
        let rows = if self.width > 0 { self.y..self.bottom() } else { 0..0 };
        rows.flat_map(move |y| (self.x..self.right()).map(move |x| Point::new(x, y)))
    }

    pub(crate) fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The cells that are in both. It has no width or no height if there are none.
    pub(crate) fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = self.right().min(other.right()).saturating_sub(x).max(0);
        let height = self.bottom().min(other.bottom()).saturating_sub(y).max(0);
        Self { x, y, width, height }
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
