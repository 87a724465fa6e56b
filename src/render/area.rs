//! Rectangles of the picture.

use crate::font::DotRect;

/// A rectangle measured in dots from the picture's top left corner. Its edges can split a dot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Area {
    /// The whole of a picture with so many dots across and down.
    pub fn picture([width, height]: [i32; 2]) -> Self {
        Self { left: 0.0, top: 0.0, right: width as f32, bottom: height as f32 }
    }

    pub fn grown(self, margin: f32) -> Self {
        Self {
            left: self.left - margin,
            top: self.top - margin,
            right: self.right + margin,
            bottom: self.bottom + margin,
        }
    }

    /// The rectangle with each edge `factor` times as far from `center`.
    pub fn scaled(self, [x, y]: [f32; 2], factor: f32) -> Self {
        Self {
            left: x + (self.left - x) * factor,
            top: y + (self.top - y) * factor,
            right: x + (self.right - x) * factor,
            bottom: y + (self.bottom - y) * factor,
        }
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// How many dots it covers. The window's extent is upside down, so its height is negative.
    pub fn dot_count(self) -> f32 {
        let [width, height] = self.size();
        (width * height).abs()
    }

    pub fn size(self) -> [f32; 2] {
        [self.right - self.left, self.bottom - self.top]
    }
}

impl From<DotRect> for Area {
    fn from(DotRect { left, top, right, bottom }: DotRect) -> Self {
        Self { left: left.into(), top: top.into(), right: right.into(), bottom: bottom.into() }
    }
}
