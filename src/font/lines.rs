//! Box-drawing characters, drawn by rule so that they join at any size.

use std::ops::Range;

use super::Bitmap;

/// Each character, then its arms clockwise from the top: light, heavy, double or none.
const ARMS: &str = "\
    ─.l.l ━.h.h │l.l. ┃h.h. ┄.l.l ┅.h.h ┆l.l. ┇h.h. ┈.l.l ┉.h.h ┊l.l. ┋h.h. ┌.ll. ┍.hl. \
    ┎.lh. ┏.hh. ┐..ll ┑..lh ┒..hl ┓..hh └ll.. ┕lh.. ┖hl.. ┗hh.. ┘l..l ┙l..h ┚h..l ┛h..h \
    ├lll. ┝lhl. ┞hll. ┟llh. ┠hlh. ┡hhl. ┢lhh. ┣hhh. ┤l.ll ┥l.lh ┦h.ll ┧l.hl ┨h.hl ┩h.lh \
    ┪l.hh ┫h.hh ┬.lll ┭.llh ┮.hll ┯.hlh ┰.lhl ┱.lhh ┲.hhl ┳.hhh ┴ll.l ┵ll.h ┶lh.l ┷lh.h \
    ┸hl.l ┹hl.h ┺hh.l ┻hh.h ┼llll ┽lllh ┾lhll ┿lhlh ╀hlll ╁llhl ╂hlhl ╃hllh ╄hhll ╅llhh \
    ╆lhhl ╇hhlh ╈lhhh ╉hlhh ╊hhhl ╋hhhh ╌.l.l ╍.h.h ╎l.l. ╏h.h. ═.d.d ║d.d. ╒.dl. ╓.ld. \
    ╔.dd. ╕..ld ╖..dl ╗..dd ╘ld.. ╙dl.. ╚dd.. ╛l..d ╜d..l ╝d..d ╞ldl. ╟dld. ╠ddd. ╡l.ld \
    ╢d.dl ╣d.dd ╤.dld ╥.ldl ╦.ddd ╧ld.d ╨dl.l ╩dd.d ╪ldld ╫dldl ╬dddd ╭.ll. ╮..ll ╯l..l \
    ╰ll.. ╴...l ╵l... ╶.l.. ╷..l. ╸...h ╹h... ╺.h.. ╻..h. ╼.h.l ╽l.h. ╾.l.h ╿h.l.";
const ROUNDED: &str = "╭╮╯╰";

#[derive(Clone, Copy, PartialEq)]
enum Weight {
    None,
    Light,
    Heavy,
    Double,
}

/// The width or the height of a cell, with the arms that point along it.
#[derive(Clone, Copy)]
struct Axis {
    length: i32,
    /// The width of a light line.
    stroke: i32,
    /// The arm towards 0, then the arm towards `length`.
    arms: [Weight; 2],
}

pub fn draw(ch: char, [width, height]: [usize; 2]) -> Option<Bitmap> {
    let [up, right, down, left] = arms(ch)?;
    let stroke = (width.min(height) / 8).max(1) as i32;
    let across = Axis { length: width as i32, stroke, arms: [left, right] };
    let upright = Axis { length: height as i32, stroke, arms: [up, down] };
    let dashes = dash_count(ch);
    let is_rounded = ROUNDED.contains(ch);
    Some(Bitmap::from_lit(width, height, |x, y| {
        let (x, y) = (x as i32, y as i32);
        if is_rounded && across.middle().contains(&x) && upright.middle().contains(&y) {
            return false;
        }
        (across.covers(x, upright, y) && across.is_on_dash(x, dashes))
            || (upright.covers(y, across, x) && upright.is_on_dash(y, dashes))
    }))
}

fn arms(ch: char) -> Option<[Weight; 4]> {
    let letters = ARMS.split(' ').find_map(|entry| entry.strip_prefix(ch))?.as_bytes();
    Some(std::array::from_fn(|arm| match letters[arm] {
        b'l' => Weight::Light,
        b'h' => Weight::Heavy,
        b'd' => Weight::Double,
        _ => Weight::None,
    }))
}

fn dash_count(ch: char) -> Option<i32> {
    match ch {
        '╌'..='╏' => Some(2),
        '┄'..='┇' => Some(3),
        '┈'..='┋' => Some(4),
        _ => None,
    }
}

impl Axis {
    /// Where a light line crosses this axis. It is also the gap in a double line.
    fn middle(self) -> Range<i32> {
        let start = self.length / 2 - (self.stroke - 1) / 2;
        start..start + self.stroke
    }

    /// Where a line of this weight crosses this axis, from edge to edge.
    fn span(self, weight: Weight) -> Range<i32> {
        let Range { start, end } = self.middle();
        match weight {
            Weight::None => start..start,
            Weight::Light => start..end,
            Weight::Heavy => start - self.stroke..end,
            Weight::Double => start - self.stroke..end + self.stroke,
        }
    }

    /// Whether one of this axis's arms covers a dot. The dot is at `along` on this axis, and at
    /// `aside` on the `other`.
    fn covers(self, along: i32, other: Self, aside: i32) -> bool {
        let middle = self.middle();
        let [first, second] = other.arms.map(|arm| self.span(arm));
        // The stretch of this axis that the other axis's arms cross.
        let junction = first.start.min(second.start)..first.end.max(second.end).max(middle.end);
        for (side, arm) in self.arms.into_iter().enumerate() {
            let is_in_gap = arm == Weight::Double && other.middle().contains(&aside);
            if !other.span(arm).contains(&aside) || is_in_gap {
                continue;
            }
            let stops_short = match arm {
                // Each of its two strokes turns into a double arm on its own side.
                Weight::Double => {
                    other.arms[usize::from(aside >= other.middle().end)] == Weight::Double
                }
                // A branch ends at the nearer stroke of a double line.
                _ => other.arms == [Weight::Double; 2] && self.arms.contains(&Weight::None),
            };
            let reach = match (side, stops_short) {
                (0, true) => 0..middle.start,
                (0, false) => 0..junction.end,
                (_, true) => middle.end..self.length,
                (_, false) => junction.start..self.length,
            };
            if reach.contains(&along) {
                return true;
            }
        }
        false
    }

    /// Each dash ends in a gap of one dot.
    fn is_on_dash(self, along: i32, dashes: Option<i32>) -> bool {
        let Some(dashes) = dashes else { return true };
        let dashes = dashes.min(self.length / 2);
        along * dashes / self.length == (along + 1) * dashes / self.length
    }
}
