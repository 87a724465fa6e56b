//! Features that a game calls, timed in a `Runner`.

use std::hint::black_box;
use std::time::Duration;

use glyphtube::{Color, Console, Font, Point, Rect, Runner};

use crate::{inputs, mines, time};

pub const OUTLINE_FONTS: [&str; 2] = [
    "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf",
    "/usr/share/fonts/opentype/unifont/unifont.otf",
];

/// The mean time of a tick that calls `draw`, on a grid of that side. The first is left out.
fn time_a_tick(side: i32, draw: impl Fn(&Console) + 'static) -> Duration {
    const TICKS: u32 = 100;
    let play = async move |con: &Console| {
        loop {
            draw(con);
            con.tick().await;
        }
    };
    let mut game = Runner::new(0, play).with_grid(side, side);
    game.run(1);
    assert!(game.warnings().is_empty());
    time(|| game.run(TICKS)) / TICKS
}

pub fn space_mines(ticks: usize) -> Duration {
    let mut game = mines::start();
    time(|| {
        for tick in 0..ticks as u32 {
            mines::play_tick(&mut game, tick);
        }
    })
}

pub fn glide(glyphs: usize) -> Duration {
    time_a_tick(24, move |con| {
        con.clear();
        for _ in 0..glyphs {
            con.glide((con.random(0.0..23.0), con.random(0.0..23.0)), '*');
        }
    })
}

/// A square map, of which the view shows a part.
pub fn view(cells: usize) -> Duration {
    let side = cells.isqrt() as i32;
    time_a_tick(64, move |con| {
        let map = con.view(Rect::new(2, 2, 60, 50), (con.ticks() as i32 % 20, 7));
        for Point { x, y } in Rect::new(0, 0, side, side).cells() {
            map.put(x, y, Color::GREEN.paint('#'));
        }
    })
}

pub fn print_small_grid(kilobytes: usize) -> Duration {
    print(24, kilobytes)
}

pub fn print_large_grid(kilobytes: usize) -> Duration {
    print(256, kilobytes)
}

fn print(side: i32, kilobytes: usize) -> Duration {
    let text = inputs::prose(kilobytes);
    let mut game = Runner::new(0, async move |con| con.print(text)).with_grid(side, side);
    time(|| game.run(1))
}

pub fn paragraph(kilobytes: usize) -> Duration {
    let text = inputs::prose(kilobytes);
    time_a_tick(24, move |con| {
        con.paragraph(con.area(), &text);
    })
}

pub fn start_music(notes: usize) -> Duration {
    let tune = inputs::tune(notes);
    let mut game = Runner::new(0, async move |con| con.music(&[&tune]));
    let elapsed = time(|| game.run(1));
    assert!(game.warnings().is_empty());
    elapsed
}

pub fn repeat_music(notes: usize) -> Duration {
    let tune = inputs::tune(notes);
    time_a_tick(24, move |con| con.music(&[&tune]))
}

/// Each gets another shape on every tick.
pub fn define(glyphs: usize) -> Duration {
    time_a_tick(24, move |con| {
        let rows = if con.every(2) { "#.#. .#.#" } else { ".#.# #.#." };
        for ch in ('一'..).take(glyphs) {
            con.define(ch, rows);
        }
    })
}

pub fn load_bdf(glyphs: usize) -> Duration {
    load_font(inputs::bdf(glyphs).as_bytes())
}

pub fn load_font_file(path: &str) -> Duration {
    load_font(&std::fs::read(path).unwrap_or_else(|error| panic!("{path}: {error}")))
}

fn load_font(bytes: &[u8]) -> Duration {
    time(|| drop(black_box(Font::from_bytes(bytes).unwrap())))
}
