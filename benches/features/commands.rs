//! Features of the `glyphtube` command, timed from its start to its exit.

use std::process::{Command, Stdio};
use std::time::Duration;

use crate::{inputs, time};

pub const BINARY: &str = env!("CARGO_BIN_EXE_glyphtube");
const TICKS_PER_SECOND: usize = 60;

/// Runs the command after writing a file named `input`.
fn glyphtube(arguments: &str, input: &str) -> Duration {
    std::fs::write("input", input).unwrap();
    let mut command = Command::new(BINARY);
    command.args(arguments.split(' ')).stdout(Stdio::null());
    time(|| assert!(command.status().unwrap().success()))
}

pub fn replay(minutes: usize) -> Duration {
    glyphtube("--replay input --print-screen", &inputs::replay(minutes * 60 * TICKS_PER_SECOND))
}

pub fn gif_in_tube(seconds: usize) -> Duration {
    gif("tube", seconds)
}

pub fn gif_in_vhs(seconds: usize) -> Duration {
    gif("vhs", seconds)
}

fn gif(display: &str, seconds: usize) -> Duration {
    let arguments = format!("--replay input --display {display} --gif film.gif");
    glyphtube(&arguments, &inputs::replay(seconds * TICKS_PER_SECOND))
}

pub fn screenshot(thousands_of_pixels: usize) -> Duration {
    let side = (thousands_of_pixels * 1000).isqrt();
    glyphtube(&format!("--size {side}x{side} --screenshot shot.png"), "")
}

pub fn show_text(kilobytes: usize) -> Duration {
    glyphtube("show input --print-screen", &inputs::prose(kilobytes))
}

pub fn show_art(kilobytes: usize) -> Duration {
    glyphtube("show input --print-screen", &inputs::colored_art(kilobytes))
}

pub fn host_text(kilobytes: usize) -> Duration {
    glyphtube("--print-screen run -- cat input", &inputs::prose(kilobytes))
}

pub fn host_art(kilobytes: usize) -> Duration {
    glyphtube("--print-screen run -- cat input", &inputs::colored_art(kilobytes))
}

pub fn basic_filter(lines: usize) -> Duration {
    glyphtube("basic --stdio input", &inputs::listing(lines))
}

pub fn basic_on_the_tube(lines: usize) -> Duration {
    glyphtube("basic input --ticks 60 --print-screen", &inputs::listing(lines))
}
