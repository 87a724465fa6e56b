//! Shows a scene with bracket-terminal and its scan lines.

use bracket_terminal::prelude::*;
use scenes::{Cell, SIDE};

struct Scene(Box<dyn Iterator<Item = Vec<Cell>>>);

impl GameState for Scene {
    fn tick(&mut self, terminal: &mut BTerm) {
        let Some(screen) = self.0.next() else { return };
        for (index, [ch, r, g, b]) in screen.into_iter().enumerate() {
            terminal.set(index % SIDE, index / SIDE, RGB::from_u8(r, g, b), RGB::from_u8(0, 0, 0), ch);
        }
    }
}

fn main() -> BError {
    let mut terminal = BTermBuilder::simple(SIDE, SIDE)?.with_tile_dimensions(32, 32).with_fps_cap(60.0).build()?;
    terminal.with_post_scanlines(false);
    main_loop(terminal, Scene(Box::new(scenes::screens())))
}
