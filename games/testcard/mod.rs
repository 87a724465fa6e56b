//! A test card: pages for judging the picture, the font and the motion.

mod pages;
#[cfg(test)]
mod tests;

use glyphtube::{Color, Console, Key, Sound};

struct Page {
    name: &'static str,
    /// Draws the page, given how many ticks it has been running.
    draw: fn(&Console, i32),
    /// How long the captions stay, if they would spoil the page.
    caption_ticks: Option<i32>,
}

const PAGES: [Page; 6] = [
    Page { name: "TEST CARD", draw: pages::card, caption_ticks: None },
    Page { name: "GLYPHS", draw: pages::glyphs, caption_ticks: None },
    Page { name: "COLOURS", draw: pages::colors, caption_ticks: None },
    Page { name: "INVERSE TEXT", draw: pages::inverse, caption_ticks: None },
    Page { name: "LIT FIELD", draw: pages::lit_field, caption_ticks: Some(120) },
    Page { name: "MOTION", draw: pages::motion, caption_ticks: None },
];

pub async fn play(con: &Console) {
    let mut number = 0;
    let mut age: i32 = 0;
    let mut is_paused = false;
    loop {
        if let Some(chosen) = choice(con, number) {
            number = chosen;
            age = 0;
            is_paused = false;
            con.play(Sound::tone(1000.0, 3).volume(0.3));
        }
        if con.pressed('p') {
            is_paused = !is_paused;
        }
        if con.pressed('g') {
            con.glitch();
        }
        let page = &PAGES[number];
        con.clear();
        (page.draw)(con, age);
        con.ink(Color::WHITE);
        con.inverse(false);
        if page.caption_ticks.is_none_or(|ticks| age < ticks) {
            con.center(0, format!("{:^24}", format!("{} {}", number + 1, page.name)));
            con.center(con.area().height - 1, " ← → 1-6     ESC LEAVES ");
        }
        if !is_paused {
            age = age.saturating_add(1);
        }
        con.tick().await;
    }
}

/// `pressed` has no key repeat, so a key held down can't make the pages flash.
fn choice(con: &Console, current: usize) -> Option<usize> {
    let count = PAGES.len();
    if con.pressed(Key::Right) || con.pressed(Key::Down) {
        Some((current + 1) % count)
    } else if con.pressed(Key::Left) || con.pressed(Key::Up) {
        Some((current + count - 1) % count)
    } else {
        ('1'..='9').take(count).position(|digit| con.pressed(digit))
    }
}
