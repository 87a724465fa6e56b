//! Space Mines: a vertical shooter in which one blast sets off the next.
//!
//! `rules` is the game itself, as plain data. `view`, `sounds` and `music` present it, and `bot`
//! plays it. `title`, `flight` and `results` are the screens, in the order that a player meets them.

pub(super) mod bot;
pub(super) mod flight;
pub(super) mod music;
mod results;
pub(super) mod rules;
pub(super) mod scores;
pub(super) mod sounds;
pub(super) mod title;
pub(super) mod view;

use glyphtube::{Color, Console};

use rules::Game;
use scores::Standing;

/// How the player leaves a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Play,
    Back,
}

pub async fn play(con: &Console) {
    con.ink(Color::WHITE);
    con.paper(Color::BLACK);
    con.inverse(false);
    con.clear();
    view::art::define_glyphs(con);

    // A game that starts after tick 0 was picked from the menu. So the player has pressed a key,
    // which is what the title tune waits for.
    if con.ticks() > 0 {
        con.music(&music::TITLE);
    }

    let mut initials = String::new();
    while title::attract(con).await == Choice::Play {
        while play_once(con, &mut initials).await == Choice::Play {}
        con.music(&music::TITLE);
    }
    con.music(&[]);
    view::art::restore_glyphs(con);
    con.clear();
}

/// Plays one game and shows its results. `initials` are the last ones signed, and the default.
async fn play_once(con: &Console, initials: &mut String) -> Choice {
    let mut game = Game::new(new_seed(con));
    let mut standing = Standing::new(con, initials);
    flight::fly(con, &mut game, &mut standing).await;
    con.music(&[]);

    if standing.place.is_some() {
        if results::sign(con, &mut standing).await == Choice::Back {
            return Choice::Back;
        }
        initials.clone_from(&standing.entry.initials);
    } else if !game.is_over() {
        return Choice::Back;
    }
    con.music(&music::TITLE);
    results::offer_another(con, &game, &mut standing).await
}

fn new_seed(con: &Console) -> u64 {
    let any_number = con.random(i32::MIN..=i32::MAX);
    u64::from(any_number.cast_unsigned())
}
