//! Frames whose pixels need only be near their true colours.
//!
//! LZW spends one code on any string that is in its dictionary. So at each place this takes the
//! longest string that is near enough to the picture, where an exact coder needs one that matches.

use super::color::{Rgba, error, error_limit, to_six_bits};
use super::lzw::{Code, Lzw};
use super::palette::Palette;
use super::patch::{Bounds, Change, Patch};

/// The search for one string stops branching after this many steps.
const SEARCH_LIMIT: usize = 200;

pub fn encode(shown: &[Rgba], picture: &[Rgba], width: usize, tolerance: u32) -> Patch {
    let mut stale = Vec::new();
    for (pixel, (&old, &new)) in shown.iter().zip(picture).enumerate() {
        let color = to_six_bits(new);
        if error(old, color) > error_limit(color, tolerance) {
            stale.push(Change { pixel, color });
        }
    }
    let bounds = Bounds::around(&stale, width);
    let palette = Palette::sparse(&stale, tolerance);
    let goal_at = |pixel: usize| Goal::new(shown[pixel], picture[pixel], &palette, tolerance);
    let goals: Vec<Goal> = bounds.pixels().map(goal_at).collect();

    let mut lzw = Lzw::new(palette.bits());
    let mut indices = Vec::with_capacity(goals.len());
    let mut stack = Vec::new();
    while indices.len() < goals.len() {
        let code = longest_match(&lzw, &palette, &goals[indices.len()..], &mut stack);
        lzw.write(code, &mut indices);
    }

    let mut changes = Vec::new();
    for (pixel, index) in bounds.pixels().zip(indices) {
        if index != Palette::TRANSPARENT {
            changes.push(Change { pixel, color: palette.color(index) });
        }
    }
    Patch { frame: bounds.frame(&palette, lzw.finish()), changes }
}

/// What one pixel should look like.
struct Goal {
    color: Rgba,
    /// The palette's entry for that colour.
    nearest: u8,
    /// The error if the pixel is left as it is.
    error_if_kept: u32,
    error_limit: u32,
}

impl Goal {
    fn new(shown: Rgba, color: Rgba, palette: &Palette, tolerance: u32) -> Self {
        let color = to_six_bits(color);
        let nearest = palette.index_of(color);
        let mut goal = Self { color, nearest, error_if_kept: error(shown, color), error_limit: 0 };
        // Some entry must be good enough, even where the palette has none within the tolerance.
        let least_error = goal.error_of(nearest, palette).min(goal.error_if_kept);
        goal.error_limit = error_limit(color, tolerance).max(least_error);
        goal
    }

    fn error_of(&self, index: u8, palette: &Palette) -> u32 {
        match index {
            Palette::TRANSPARENT => self.error_if_kept,
            _ => error(palette.color(index), self.color),
        }
    }
}

/// A string of the dictionary that is near enough to the first pixels that are left.
#[derive(Clone, Copy)]
struct Match {
    code: Code,
    length: usize,
    total_error: u64,
}

/// Searches the dictionary depth first. Of two matches of one length, the one with less error wins.
fn longest_match(lzw: &Lzw, palette: &Palette, goals: &[Goal], stack: &mut Vec<Match>) -> Code {
    let mut best = Match { code: 0, length: 0, total_error: 0 };
    let first_indices =
        [goals[0].nearest, Palette::TRANSPARENT].map(|index| (index, Code::from(index)));
    let (mut current, mut extensions) = (best, first_indices.as_slice());
    let mut steps = 0;
    stack.clear();
    loop {
        // Past the limit, the other branches are dropped and only this one is followed.
        if steps >= SEARCH_LIMIT {
            stack.clear();
        }
        if let Some(goal) = goals.get(current.length) {
            for &(index, code) in extensions {
                let error = goal.error_of(index, palette);
                if error <= goal.error_limit {
                    let total_error = current.total_error + u64::from(error);
                    stack.push(Match { code, length: current.length + 1, total_error });
                }
            }
        }
        let Some(next) = stack.pop() else { return best.code };
        if next.length > best.length
            || (next.length == best.length && next.total_error < best.total_error)
        {
            best = next;
        }
        (current, extensions) = (next, lzw.extensions(next.code));
        steps += 1;
    }
}
