//! The thread that keeps the folder and the game in step, ten times a second.

use std::collections::HashSet;
use std::sync::{Arc, PoisonError};
use std::time::{Duration, Instant};

use super::folder::{ChangedFile, Contents, Folder, WriteError};
use super::{Kind, Shared, Slot, Stored};
use crate::error::Error;
use crate::game::Change;

const INTERVAL: Duration = Duration::from_millis(100);
/// The player is told of a write that has failed this often. It is still tried again.
const ATTEMPTS_TO_REPORT: u32 = 3;
/// The wait after a scan is this many times as long as the scan took. So a folder of thousands of
/// saves is scanned less often, and takes a small share of a core.
const WAIT_PER_SCAN_TIME: u32 = 200;
const LONGEST_SCAN_WAIT: Duration = Duration::from_secs(1);

pub struct Writer {
    folder: Folder,
    shared: Arc<Shared>,
    /// For how many rounds in a row some write has failed.
    failed_rounds: u32,
    has_reported_failure: bool,
    reported_files: HashSet<String>,
}

impl Writer {
    pub fn new(folder: Folder, shared: Arc<Shared>) -> Self {
        let reported_files = HashSet::new();
        Self { folder, shared, failed_rounds: 0, has_reported_failure: false, reported_files }
    }

    pub fn load(&mut self) -> Stored {
        self.folder.remove_temporary_files();
        let mut stored = Stored::default();
        for ChangedFile { slot, contents } in self.folder.scan() {
            match contents {
                Contents::Value(value) => stored.insert(slot, value),
                Contents::Deleted => {}
                Contents::Unusable(why) => self.report_unusable(&slot, &why),
            }
        }
        stored
    }

    pub fn run(mut self) {
        let mut next_scan = Instant::now();
        while self.wait_for_next_round() {
            self.write_waiting();
            let start = Instant::now();
            if start >= next_scan {
                self.scan();
                let wait = start.elapsed() * WAIT_PER_SCAN_TIME;
                next_scan = start + wait.min(LONGEST_SCAN_WAIT);
            }
        }
        self.write_last();
    }

    /// A write that fails now is retried until it succeeds or has been reported.
    fn write_last(&mut self) {
        self.write_waiting();
        while self.failed_rounds > 0 && self.failed_rounds < ATTEMPTS_TO_REPORT {
            std::thread::sleep(INTERVAL);
            self.write_waiting();
        }
    }

    /// Returns false as soon as the store is closed.
    fn wait_for_next_round(&self) -> bool {
        let pending = self.shared.lock();
        let waited = self
            .shared
            .closing
            .wait_timeout_while(pending, INTERVAL, |pending| !pending.is_closing);
        let (pending, _) = waited.unwrap_or_else(PoisonError::into_inner);
        !pending.is_closing
    }

    pub fn write_waiting(&mut self) {
        let writes = std::mem::take(&mut self.shared.lock().writes);
        let mut failure = None;
        for (slot, change) in writes {
            match self.folder.write(&slot, &change) {
                Ok(()) => {}
                Err(WriteError::Unusable(why)) => self.report_unusable(&slot, &why),
                Err(WriteError::Failed(error)) => {
                    failure = Some(error);
                    self.try_again_later(slot, change);
                }
            }
        }
        let Some(error) = failure else {
            self.failed_rounds = 0;
            return;
        };
        self.failed_rounds = self.failed_rounds.saturating_add(1);
        if self.failed_rounds >= ATTEMPTS_TO_REPORT && !self.has_reported_failure {
            self.has_reported_failure = true;
            let problem = Error::file("save to", &self.folder.path, error);
            self.shared.lock().problems.push(problem.to_string());
        }
    }

    /// If a newer value is waiting already, that is written instead.
    fn try_again_later(&self, slot: Slot, change: Change) {
        let keep_old = change.keep_old;
        let mut pending = self.shared.lock();
        let waiting = pending.writes.entry(slot).or_insert(change);
        waiting.keep_old |= keep_old;
    }

    /// Notes the saves that others have changed. A file that can't be used is ignored, since an
    /// editor may be half way through saving it.
    pub fn scan(&mut self) {
        for ChangedFile { slot, contents } in self.folder.scan() {
            let value = match (slot.kind, contents) {
                (Kind::Save, Contents::Value(value)) => Some(value),
                (Kind::Save, Contents::Deleted) => None,
                _ => continue,
            };
            let mut pending = self.shared.lock();
            match pending.writes.get_mut(&slot) {
                // The game has saved in the same moment. Its value wins, and the other is kept.
                Some(ours) => ours.keep_old = true,
                None => {
                    pending.changed_elsewhere.insert(slot.name, value);
                }
            }
        }
    }

    fn report_unusable(&mut self, slot: &Slot, why: &str) {
        let error = Error::file("use", &self.folder.path_of(slot), why);
        let problem = format!("{error}. It is kept; mend it or move it away to save there again.");
        if self.reported_files.insert(problem.clone()) {
            self.shared.lock().problems.push(problem);
        }
    }
}
