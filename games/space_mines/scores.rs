//! The top ten, which outlasts the game.

use glyphtube::{Color, Console};
use serde::{Deserialize, Serialize};

use super::rules::Game;
use super::rules::field::SECOND;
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
///
/// Another copy of the game may save at the same moment, and overwrite the table with one that has
/// an older version of this entry, or none. So each save loads the table afresh and corrects it.
pub struct Standing {
    pub entry: Entry,
    pub table: Table,
    /// Where the entry is in the table, if it has earned a place.
    pub place: Option<usize>,
    /// Each version of the entry that has been saved, oldest first.
    saved_versions: Vec<Entry>,
    /// The table before this game. An equal entry in it is somebody else's.
    earlier: Table,
}

impl Standing {
    pub fn new(con: &Console, initials: &str) -> Self {
        let entry = Entry { initials: initials.to_owned(), ..Entry::default() };
        let table = Table::load(con);
        Self { entry, earlier: table.clone(), table, place: None, saved_versions: Vec::new() }
    }

    pub fn follow(&mut self, con: &Console, game: &Game) {
        let (points, wave) = (game.score.points, game.wave.number);
        if (points, wave) == (self.entry.points, self.entry.wave) {
            self.resave_periodically(con);
            return;
        }
        (self.entry.points, self.entry.wave) = (points, wave);
        self.save(con);
    }

    pub fn sign(&mut self, con: &Console, initials: &str) {
        initials.clone_into(&mut self.entry.initials);
        self.save(con);
    }

    /// Puts the entry back, twice a second, in case another copy has overwritten it.
    pub fn resave_periodically(&mut self, con: &Console) {
        if self.place.is_some() && con.every(SECOND / 2) {
            self.save(con);
        }
    }

    pub fn save(&mut self, con: &Console) {
        self.table = Table::load(con);
        if let Some(place) = self.find_own_entry() {
            if self.table.0[place] == self.entry {
                self.place = Some(place);
                return;
            }
            self.table.0.remove(place);
        }
        self.place = self.table.insert(self.entry.clone());
        if self.place.is_some() {
            self.saved_versions.push(self.entry.clone());
            con.save(SAVE_NAME, &self.table);
        }
    }

    fn find_own_entry(&self) -> Option<usize> {
        for version in self.saved_versions.iter().rev() {
            if self.table.count(version) > self.earlier.count(version) {
                return self.table.last_place_of(version);
            }
        }
        // No count rises if this entry pushed an equal one of somebody else's off the end.
        self.table.last_place_of(self.saved_versions.last()?)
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

    fn count(&self, entry: &Entry) -> usize {
        self.0.iter().filter(|&other| other == entry).count()
    }

    fn last_place_of(&self, entry: &Entry) -> Option<usize> {
        self.0.iter().rposition(|other| other == entry)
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
        con.center(1, Color::YELLOW.paint("━━━━━ TOP  TEN ━━━━━"));
        con.put(2, 3, QUIET.paint("   NAME   SCORE WAVE"));
        for (place, y) in (0..PLACES).zip(5..) {
            let rank = place + 1;
            let Some(Entry { initials, points, wave }) = self.0.get(place) else {
                con.put(2, y, DIM.paint(format_args!("{rank:2} ---")));
                continue;
            };
            let mut ink = Color::CYAN;
            if highlight == Some(place) {
                ink = Color::WHITE;
                con.put(0, y, format_args!("▶{:22}◀", ""));
            }
            con.put(2, y, ink.paint(format_args!("{rank:2} {initials:-<3.3}{points:9}{wave:5}")));
        }
    }
}
