//! A rectangle of the screen with coordinates of its own.

use super::{Cell, Pen, Point, Rect, Screen};

/// A view's place and camera are clamped to this, so that sums of them can't overflow.
const COORDINATE_LIMIT: i32 = 1 << 24;
const SIDE_LIMIT: i32 = 1 << 14;

/// A rectangle of the screen. Its `area` and `visible` are in the view's own coordinates.
#[derive(Clone, Copy, Debug)]
pub struct View {
    /// Where text wraps and scrolls. It is never empty.
    pub area: Rect,
    /// The part of the area that can be drawn on.
    visible: Rect,
    /// What to add to reach the screen's coordinates. In deeply nested views it may overflow, so
    /// all arithmetic on it wraps, which still gives the right answer for a visible cell.
    offset: Point,
}

impl View {
    pub fn whole(screen: &Screen) -> Self {
        Self { area: screen.area(), visible: screen.area(), offset: Point::ZERO }
    }

    /// A view that covers `place` in this one, and has the point `camera` at its top left.
    pub fn within(self, place: Rect, camera: Point) -> Self {
        let clamp = |coordinate: i32| coordinate.clamp(-COORDINATE_LIMIT, COORDINATE_LIMIT);
        let [width, height] = [place.width, place.height].map(|side| side.clamp(0, SIDE_LIMIT));
        let place = Rect::new(clamp(place.x), clamp(place.y), width, height);
        let camera = Point::new(clamp(camera.x), clamp(camera.y));
        let shift = place.corner() - camera;
        let shown = place.intersection(self.visible);
        Self {
            area: Rect::new(camera.x, camera.y, width.max(1), height.max(1)),
            visible: Rect { x: shown.x - shift.x, y: shown.y - shift.y, ..shown },
            offset: self.to_screen(shift),
        }
    }

    /// A cell of the screen in the view's coordinates, if the view shows that cell.
    pub fn to_view(self, on_screen: Point) -> Option<Point> {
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
        let Some(Point { x, y }) = self.on_screen(at) else { return Cell::BLANK };
        self.screen.cell(x, y)
    }

    pub(super) fn cell_under_sprites(&self, at: Point) -> Cell {
        let Some(Point { x, y }) = self.on_screen(at) else { return Cell::BLANK };
        self.screen.cell_under_sprites(x, y)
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
