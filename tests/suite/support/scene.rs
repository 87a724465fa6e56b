//! Frames to render, and a context to render them with.

use glyphtube::{Cell, Color, Font, Frame, Look, Offscreen, Runner, Screen};

use super::image::Image;

pub struct Studio(Offscreen);

impl Studio {
    pub fn new() -> Self {
        Self(Offscreen::new().unwrap())
    }

    pub fn shoot(&mut self, frame: &Frame, side: u32) -> Image {
        self.shoot_wide(frame, side, side)
    }

    pub fn shoot_wide(&mut self, frame: &Frame, width: u32, height: u32) -> Image {
        Image::new(width as usize, &self.0.render(frame, width, height).unwrap())
    }

    /// With a renderer that has drawn nothing before: a change of size makes a new one.
    pub fn shoot_anew(&mut self, frame: &Frame, width: u32, height: u32) -> Image {
        self.0.render(&Frame::new(Screen::new(8, 8)), 1, 7).unwrap();
        self.shoot_wide(frame, width, height)
    }

    /// One pixel to a dot, exactly as the signal has it.
    pub fn dots(&mut self, frame: &Frame) -> Image {
        self.shoot(frame, 192)
    }

    /// The first row of cells, at one pixel to a dot.
    pub fn text(&mut self, font: &Font, text: &str, [width, height]: [usize; 2]) -> Vec<Image> {
        let mut frame = filled(Look::PLAIN, |x, y| {
            white(text.chars().nth(x as usize).filter(|_| y == 0).unwrap_or(' '))
        });
        (frame.font, frame.look.aspect) = (font.clone(), Some(width as f32 / height as f32));
        let image = self.shoot_wide(&frame, 24 * width as u32, 24 * height as u32);
        let cell = |x: usize| {
            image
                .crop(super::image::Bounds { columns: x * width..(x + 1) * width, rows: 0..height })
        };
        (0..text.chars().count()).map(cell).collect()
    }
}

pub fn white(ch: char) -> Cell {
    Cell { ch, ..Cell::default() }
}

pub fn filled(look: Look, cell: impl Fn(i32, i32) -> Cell) -> Frame {
    let mut frame = Frame::new(Screen::new(24, 24));
    (0..24 * 24).for_each(|at| frame.screen.set(at % 24, at / 24, cell(at % 24, at / 24)));
    frame.look = look;
    frame
}

pub fn field(look: Look, ink: Color) -> Frame {
    filled(look, |_, _| Cell { ink, ..white('█') })
}

/// One lit cell, in column 12 of row 12: dots 96 to 103 each way.
pub fn spot(look: Look) -> Frame {
    filled(look, |x, y| white(if (x, y) == (12, 12) { '█' } else { ' ' }))
}

pub fn with(mut look: Look, change: impl FnOnce(&mut Look)) -> Look {
    change(&mut look);
    look
}

/// The built-in font, after a game has made these definitions in order.
pub fn defining(definitions: &[(char, &'static str)]) -> Font {
    let definitions = definitions.to_vec();
    let mut game = Runner::new(0, async move |con| {
        for &(ch, rows) in &definitions {
            con.define(ch, rows);
        }
    });
    game.run(1);
    game.frame().font
}

#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    pub x: f32,
    pub y: f32,
    pub ch: char,
    pub ink: Color,
}

/// The screen of a game that writes these cells, and then glides these sprites over them.
pub fn gliding(cells: &Screen, sprites: &[Sprite]) -> Screen {
    let (area, cells, sprites) = (cells.area(), cells.clone(), sprites.to_vec());
    let game = Runner::new(0, async move |con| {
        for y in 0..area.height {
            for x in 0..area.width {
                let Cell { ch, ink, paper } = cells.cell(x, y);
                con.ink(ink);
                con.paper(paper);
                con.put(x, y, ch);
            }
        }
        for Sprite { x, y, ch, ink } in sprites {
            con.ink(ink);
            con.glide((x, y), ch);
        }
    });
    let mut game = game.with_grid(area.width, area.height);
    game.run(1);
    game.screen()
}

pub fn at_tick(frame: &Frame, tick: u64) -> Frame {
    let mut frame = frame.clone();
    frame.tick = tick;
    frame
}
