//! Space Mines: a vertical shooter in which one blast sets off the next.
//!
//! `rules` is the game itself, as plain data. `view` and `sounds` present it, and `bot` plays it.
//! `title`, `flight` and `results` are the screens, in the order that a player meets them.

mod bot;
mod flight;
mod results;
mod rules;
mod scores;
mod sounds;
#[cfg(test)]
mod tests;
mod title;
mod view;

use glyphtube::{Color, Console};

use rules::Game;
use scores::{Entry, Table};

/// How the player leaves a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Choice {
    Play,
    Back,
}

pub async fn play(con: &Console) {
    con.ink(Color::WHITE);
    con.paper(Color::BLACK);
    con.inverse(false);
    con.clear();
    view::art::define_glyphs(con);

    let mut table = Table::load(con);
    let mut initials = String::new();
    while title::attract(con, &table).await == Choice::Play {
        while play_once(con, &mut table, &mut initials).await == Choice::Play {}
    }
    view::art::restore_glyphs(con);
    con.clear();
}

/// One game and its results. `initials` are the last that were signed, which a regular can keep.
async fn play_once(con: &Console, table: &mut Table, initials: &mut String) -> Choice {
    let entry = |game: &Game| Entry {
        initials: initials.clone(),
        points: game.score.points,
        wave: game.wave.number,
    };
    let save_so_far = |game: &Game| {
        let mut table = table.clone();
        if table.insert(entry(game)).is_some() {
            table.save(con);
        }
    };
    let mut game = Game::new(new_seed(con));
    flight::fly(con, &mut game, table.best(), save_so_far).await;

    let place = table.insert(entry(&game));
    if let Some(place) = place {
        if results::sign(con, table, place).await == Choice::Back {
            return Choice::Back;
        }
        initials.clone_from(&table.0[place].initials);
    } else if !game.is_over() {
        return Choice::Back;
    }
    results::offer_another(con, &game, table, place).await
}

fn new_seed(con: &Console) -> u64 {
    con.random(..).cast_unsigned().into()
}
