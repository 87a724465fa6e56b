//! Which parts of the picture have to be drawn again.

use std::collections::VecDeque;

use super::area::Area;
use crate::font::DotRect;
use crate::screen::Grid;

/// How far beyond its own square a dot can change a pixel, in dots. The blur reaches the centre
/// of the next dot, and interpolating between its samples reaches a twelfth of a dot further.
const LIGHT_SPREAD: f32 = 0.625;
/// The fixed cost of drawing a rectangle, as a number of dots that take as long to draw.
const RECTANGLE_COST: f32 = 12.0;
/// The most back buffers that a swap chain is assumed to have. An older one is drawn anew.
pub const MAX_BUFFER_AGE: u32 = 4;

/// What must be redrawn.
#[derive(Clone, Debug, Default)]
pub enum Damage {
    #[default]
    Nothing,
    Parts(DamageMap),
    /// So many dots have changed that one rectangle for the whole picture is cheapest.
    AllDots,
    /// All the dots, and the margins around the picture.
    Everything,
}

impl Damage {
    pub fn is_nothing(&self) -> bool {
        matches!(self, Self::Nothing)
    }

    pub fn add(&mut self, other: &Self) {
        match (&mut *self, other) {
            (Self::Everything, _) | (_, Self::Nothing) => {}
            (Self::Nothing, _) | (_, Self::AllDots | Self::Everything) => *self = other.clone(),
            (Self::AllDots, Self::Parts(_)) => {}
            (Self::Parts(map), Self::Parts(other)) => {
                map.add_map(other);
                if map.is_mostly_damaged() {
                    *self = Self::AllDots;
                }
            }
        }
    }

    /// Rectangles that cover the damaged dots, in a picture of so many dots.
    pub fn areas(&self, dots: [i32; 2]) -> Vec<Area> {
        match self {
            Self::Nothing => Vec::new(),
            Self::Parts(map) => map.rectangles().into_iter().map(Area::from).collect(),
            // The passes keep a dark border of one dot.
            Self::AllDots | Self::Everything => vec![Area::picture(dots).grown(1.0)],
        }
    }
}

impl From<DamageMap> for Damage {
    fn from(map: DamageMap) -> Self {
        if map.cells.iter().all(|dots| dots.is_empty()) {
            Self::Nothing
        } else if map.is_mostly_damaged() {
            Self::AllDots
        } else {
            Self::Parts(map)
        }
    }
}

/// The changed dots of each cell.
#[derive(Clone, Debug)]
pub struct DamageMap {
    cols: usize,
    cell_size: [i16; 2],
    /// These go row by row. Each rectangle is measured from its own cell's corner.
    cells: Vec<DotRect>,
}

impl DamageMap {
    pub fn new(grid: Grid, glyph_size: [usize; 2]) -> Self {
        Self {
            cols: grid.cols as usize,
            cell_size: glyph_size.map(|side| side as i16),
            cells: vec![DotRect::EMPTY; grid.cell_count()],
        }
    }

    pub fn add(&mut self, cell: usize, dots: DotRect) {
        self.cells[cell] = self.cells[cell].union(dots);
    }

    pub fn add_cell(&mut self, cell: usize) {
        self.cells[cell] = DotRect::sized(self.cell_size);
    }

    fn add_map(&mut self, other: &Self) {
        for (dots, &others) in self.cells.iter_mut().zip(&other.cells) {
            *dots = dots.union(others);
        }
    }

    fn is_mostly_damaged(&self) -> bool {
        let damaged: usize = self.cells.iter().map(|dots| dots.count()).sum();
        damaged > self.cells.len() * DotRect::sized(self.cell_size).count() / 2
    }

    /// The cells' rectangles in the picture, with neighbours joined wherever that is cheaper.
    fn rectangles(&self) -> Vec<DotRect> {
        let mut finished = Vec::new();
        // These end in the row above, so they can still grow downwards.
        let mut above: Vec<DotRect> = Vec::new();
        for y in 0..self.cells.len() / self.cols {
            let mut row = self.row_rectangles(y);
            for upper in above {
                match row.iter_mut().find(|lower| is_cheaper_joined(upper, **lower)) {
                    Some(lower) => *lower = lower.union(upper),
                    None => finished.push(upper),
                }
            }
            above = row;
        }
        finished.extend(above);
        finished
    }

    fn row_rectangles(&self, y: usize) -> Vec<DotRect> {
        let [width, height] = self.cell_size;
        let mut rectangles: Vec<DotRect> = Vec::new();
        for (x, dots) in self.cells[y * self.cols..][..self.cols].iter().enumerate() {
            if dots.is_empty() {
                continue;
            }
            let dots = dots.moved([x as i16 * width, y as i16 * height]);
            match rectangles.last_mut() {
                Some(last) if is_cheaper_joined(*last, dots) => *last = last.union(dots),
                _ => rectangles.push(dots),
            }
        }
        rectangles
    }
}

/// What the dots in these areas light, once they are blurred or filtered.
pub fn lit_by(areas: &[Area]) -> Vec<Area> {
    areas.iter().map(|area| area.grown(LIGHT_SPREAD)).collect()
}

fn is_cheaper_joined(first: DotRect, second: DotRect) -> bool {
    let cost = |dots: DotRect| Area::from(dots).grown(LIGHT_SPREAD).dot_count() + RECTANGLE_COST;
    cost(first.union(second)) <= cost(first) + cost(second)
}

/// What each of the last few pictures changed, for updating a back buffer that holds an old one.
#[derive(Default)]
pub struct DamageHistory {
    /// What has changed since the last picture.
    pub pending: Damage,
    /// The latest is first.
    pictures: VecDeque<Damage>,
}

impl DamageHistory {
    /// Starts the next picture, and returns what must be drawn in a buffer of that age.
    pub fn next_picture(&mut self, age: usize) -> Damage {
        self.pictures.push_front(std::mem::take(&mut self.pending));
        self.pictures.truncate(MAX_BUFFER_AGE as usize);
        if age == 0 || age > self.pictures.len() {
            return Damage::Everything;
        }
        let mut missing = Damage::Nothing;
        for damage in self.pictures.range(..age) {
            missing.add(damage);
        }
        missing
    }
}
