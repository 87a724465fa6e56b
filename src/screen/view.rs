//! A rectangle of the screen with coordinates of its own.

use super::{Cell, Pen, Point, Rect, Screen};

/// A view's place and camera are clamped to this, so that sums of them can't overflow.
const FARTHEST: i32 = 1 << 24;
const LONGEST_SIDE: i32 = 1 << 14;

/// Both rectangles are in the view's own coordinates.
#[derive(Clone, Copy, Debug)]
pub struct View {
    /// Where text wraps and scrolls. It is never empty.
    pub area: Rect,
    /// The part of the area that can be drawn on.
    visible: Rect,
    /// What to add to reach the screen's coordinates. It wraps round, as the sums with it do.
    offset: Point,
}

impl View {
    pub fn whole(screen: &Screen) -> Self {
        Self { area: screen.area(), visible: screen.area(), offset: Point::ZERO }
    }

    /// A view that covers `place` in this one, and has the point `camera` at its top left.
    pub fn within(self, place: Rect, camera: Point) -> Self {
        let near = |coordinate: i32| coordinate.clamp(-FARTHEST, FARTHEST);
        let [width, height] = [place.width, place.height].map(|side| side.clamp(0, LONGEST_SIDE));
        let place = Rect::new(near(place.x), near(place.y), width, height);
        let camera = Point::new(near(camera.x), near(camera.y));
        let shift = place.corner() - camera;
        let shown = place.intersection(self.visible);
        Self {
            area: Rect::new(camera.x, camera.y, width.max(1), height.max(1)),
            visible: Rect { x: shown.x - shift.x, y: shown.y - shift.y, ..shown },
            offset: self.to_screen(shift),
        }
    }

    /// The view's own name for a cell of the screen, if it shows that cell.
    pub fn own_cell(self, on_screen: Point) -> Option<Point> {
        let Point { x, y } = self.offset;
        let cell = Point::new(on_screen.x.wrapping_sub(x), on_screen.y.wrapping_sub(y));
        self.visible.contains(cell).then_some(cell)
    }

    fn to_screen(self, cell: Point) -> Point {
        Point::new(cell.x.wrapping_add(self.offset.x), cell.y.wrapping_add(self.offset.y))
    }

    fn visible_on_screen(self) -> Rect {
        let Point { x, y } = self.to_screen(self.visible.corner());
        Rect { x, y, ..self.visible }
    }
}

/// A screen, to be drawn on through a view. `draw` and `cursor` build on these methods.
pub struct Region<'a> {
    screen: &'a mut Screen,
    view: View,
}

impl Screen {
    pub(crate) fn region(&mut self, view: View) -> Region<'_> {
        Region { screen: self, view }
    }

    pub(crate) fn whole(&mut self) -> Region<'_> {
        self.region(View::whole(self))
    }
}

impl Region<'_> {
    pub fn area(&self) -> Rect {
        self.view.area
    }

    pub(super) fn visible(&self) -> Rect {
        self.view.visible
    }

    /// The cell as a player would read it, with any glyph that glides over it.
    pub fn cell(&self, at: Point) -> Cell {
        self.on_screen(at).map_or(Cell::BLANK, |Point { x, y }| self.screen.cell(x, y))
    }

    pub(super) fn cell_under_sprites(&self, at: Point) -> Cell {
        self.on_screen(at)
            .map_or(Cell::BLANK, |Point { x, y }| self.screen.cell_under_sprites(x, y))
    }

    #[inline]
    pub fn set(&mut self, at: Point, ch: char, mut pen: Pen) {
        let Some(Point { x, y }) = self.on_screen(at) else { return };
        if pen.keeps_paper {
            pen.paper = self.screen.cell_under_sprites(x, y).paper;
        }
        self.screen.set(x, y, pen.cell(ch));
    }

    /// Blanks all of the view, in the pen's own paper.
    pub fn clear(&mut self, pen: Pen) {
        if self.view.visible_on_screen() == self.screen.area() {
            self.screen.clear(pen.cell(' '));
        } else {
            self.fill(self.view.visible, pen.opaque());
        }
    }

    /// Moves all of the view up a row.
    pub fn scroll(&mut self, pen: Pen) {
        self.screen.scroll_within(self.view.visible_on_screen(), pen.cell(' '));
    }

    pub fn glide(&mut self, x: f32, y: f32, text: &str, pen: Pen) {
        let Point { x: across, y: down } = self.view.offset;
        let (ink, clip) = (pen.cell(' ').ink, self.view.visible_on_screen());
        self.screen.glide(x + across as f32, y + down as f32, text, ink, clip);
    }

    fn on_screen(&self, cell: Point) -> Option<Point> {
        self.view.visible.contains(cell).then(|| self.view.to_screen(cell))
    }
}
