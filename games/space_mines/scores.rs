//! The top ten, which outlasts the game.

use glyphtube::{Color, Console};
use serde::{Deserialize, Serialize};

use super::rules::Game;
use super::view::art::{DIM, QUIET};

pub const SAVE_NAME: &str = "space-mines-scores";
pub const INITIALS: usize = 3;
const PLACES: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub initials: String,
    pub points: u32,
    pub wave: u32,
}

/// Best first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Table(pub Vec<Entry>);

/// One game's entry in the saved table. It is saved at every change, so the window can close at
/// any moment.
pub struct Standing {
    pub entry: Entry,
    pub table: Table,
    /// Where the entry is in the table, if it has earned a place.
    pub place: Option<usize>,
}

impl Standing {
    pub fn new(con: &Console, initials: &str) -> Self {
        let entry = Entry { initials: initials.to_owned(), ..Entry::default() };
        Self { entry, table: Table::load(con), place: None }
    }

    pub fn follow(&mut self, con: &Console, game: &Game) {
        let (points, wave) = (game.score.points, game.wave.number);
        if (points, wave) != (self.entry.points, self.entry.wave) {
            self.replace(con, Entry { points, wave, ..self.entry.clone() });
        }
    }

    pub fn sign(&mut self, con: &Console, initials: &str) {
        self.replace(con, Entry { initials: initials.to_owned(), ..self.entry.clone() });
    }

    /// Starts from the save, since another copy of the game may have added to it.
    fn replace(&mut self, con: &Console, entry: Entry) {
        self.table = Table::load(con);
        if self.place.is_some()
            && let Some(old) = self.table.0.iter().rposition(|other| *other == self.entry)
        {
            self.table.0.remove(old);
        }
        self.place = self.table.insert(entry.clone());
        self.entry = entry;
        if self.place.is_some() {
            con.save(SAVE_NAME, &self.table);
        }
    }
}

impl Table {
    pub fn load(con: &Console) -> Self {
        let Self(mut entries) = con.load(SAVE_NAME).unwrap_or_default();
        // The save is a text file, which someone may have edited.
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.points));
        entries.truncate(PLACES);
        Self(entries)
    }

    pub fn best(&self) -> u32 {
        self.0.first().map_or(0, |entry| entry.points)
    }

    /// Adds the entry if it earns a place, and returns which. A tie goes to whoever was first.
    pub fn insert(&mut self, entry: Entry) -> Option<usize> {
        let place = self.0.partition_point(|other| other.points >= entry.points);
        if entry.points == 0 || place >= PLACES {
            return None;
        }
        self.0.insert(place, entry);
        self.0.truncate(PLACES);
        Some(place)
    }

    pub fn draw(&self, con: &Console, highlight: Option<usize>) {
        con.ink(Color::YELLOW);
        con.center(1, "━━━━━ TOP  TEN ━━━━━");
        con.ink(QUIET);
        con.put(2, 3, "   NAME   SCORE WAVE");
        for (place, y) in (0..PLACES).zip(5..) {
            let rank = place + 1;
            let Some(Entry { initials, points, wave }) = self.0.get(place) else {
                con.ink(DIM);
                con.put(2, y, format_args!("{rank:2} ---"));
                continue;
            };
            con.ink(Color::CYAN);
            if highlight == Some(place) {
                con.ink(Color::WHITE);
                con.put(0, y, format_args!("▶{:22}◀", ""));
            }
            con.put(2, y, format_args!("{rank:2} {initials:-<3.3}{points:9}{wave:5}"));
        }
    }
}
