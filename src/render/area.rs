//! Rectangles of the picture.

/// In dots, from the picture's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Area {
    pub fn new(corner: [f32; 2], size: [i32; 2]) -> Self {
        let [left, top] = corner;
        Self { left, top, right: left + size[0] as f32, bottom: top + size[1] as f32 }
    }

    pub fn picture(dots: [i32; 2]) -> Self {
        Self::new([0.0, 0.0], dots)
    }

    pub fn grown(self, by: f32) -> Self {
        Self {
            left: self.left - by,
            top: self.top - by,
            right: self.right + by,
            bottom: self.bottom + by,
        }
    }
}
