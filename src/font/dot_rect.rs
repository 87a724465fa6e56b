//! Rectangles of whole dots.

/// The dots from `left` and `top` up to, but not including, `right` and `bottom`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DotRect {
    pub left: i16,
    pub top: i16,
    pub right: i16,
    pub bottom: i16,
}

impl DotRect {
    pub const EMPTY: Self = Self::sized([0, 0]);

    /// A rectangle with its top left corner at the origin.
    pub const fn sized([width, height]: [i16; 2]) -> Self {
        Self { left: 0, top: 0, right: width, bottom: height }
    }

    pub fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    /// How many dots it holds.
    pub fn count(self) -> usize {
        (self.right - self.left).max(0) as usize * (self.bottom - self.top).max(0) as usize
    }

    pub fn moved(self, [x, y]: [i16; 2]) -> Self {
        Self {
            left: self.left + x,
            top: self.top + y,
            right: self.right + x,
            bottom: self.bottom + y,
        }
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        if self.is_empty() {
            return other;
        }
        if other.is_empty() {
            return self;
        }
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }
}
