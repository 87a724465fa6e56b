//! Saves and settings: a file for each value, so that two running copies never share a write.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;
use serde::de::IgnoredAny;

use crate::error::Error;
use crate::game::{Change, SAVE_LIMIT, Saved};
use crate::platform::files;

const HEADING: &str = "// glyphtube data ";
const VERSION: u32 = 1;
const EXTENSION: &str = ".ron";

#[derive(Clone, Copy)]
pub enum Kind {
    Save,
    Setting,
}

impl Kind {
    /// It also keeps a name like `con` or `nul` from meaning a device on Windows.
    fn prefix(self) -> &'static str {
        match self {
            Self::Save => "save-",
            Self::Setting => "setting-",
        }
    }
}

pub struct Store {
    folder: PathBuf,
    /// For the player, each said once.
    pub problems: Vec<String>,
    has_failed: bool,
}

impl Store {
    /// The game's own folder in the platform's data folder.
    pub fn of_game(id: &str) -> Self {
        let data = dirs::data_dir().unwrap_or_default();
        Self::in_folder(data.join("glyphtube").join(escaped(id)))
    }

    fn in_folder(folder: PathBuf) -> Self {
        Self { folder, problems: Vec::new(), has_failed: false }
    }

    pub fn load(&mut self, kind: Kind) -> Saved {
        let name_of = |path: &Path| {
            let name =
                path.file_name()?.to_str()?.strip_prefix(kind.prefix())?.strip_suffix(EXTENSION)?;
            Some(percent_decode_str(name).decode_utf8().ok()?.into_owned())
        };
        let paths = std::fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        paths.filter_map(|path| Some((name_of(&path)?, self.read(&path).ok()??))).collect()
    }

    pub fn write(&mut self, kind: Kind, change: &Change) {
        let stem = format!("{}{}", kind.prefix(), escaped(&change.name));
        let path = self.folder.join(format!("{stem}{EXTENSION}"));
        // Read again now, since a newer version may be running beside this one.
        let Ok(old) = self.read(&path) else { return };
        let keep_old = || match old.filter(|_| change.keep_old) {
            Some(old) => files::create_numbered(&self.folder, &stem, "old")?
                .file
                .write_all(contents(&old).as_bytes()),
            None => Ok(()),
        };
        let written =
            keep_old().and_then(|()| files::replace(&path, contents(&change.value).as_bytes()));
        if let Err(error) = written
            && !std::mem::replace(&mut self.has_failed, true)
        {
            self.problems.push(Error::file("save to", &self.folder, error).to_string());
        }
    }

    /// A file that can't be used is reported, and must be left as it is.
    fn read(&mut self, path: &Path) -> Result<Option<String>, Unusable> {
        let value = match files::read(path, SAVE_LIMIT + (1 << 20)) {
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                ) =>
            {
                return Ok(None);
            }
            Err(error) => Err(error.to_string()),
            Ok(bytes) => value_in(&bytes),
        };
        value.map(Some).map_err(|why| {
            let problem = format!(
                "{}. It is kept; move it away to save there again.",
                Error::file("use", path, why)
            );
            if !self.problems.contains(&problem) {
                self.problems.push(problem);
            }
            Unusable
        })
    }
}

struct Unusable;

fn contents(value: &str) -> String {
    format!("{HEADING}{VERSION}\n{value}\n")
}

pub fn value_in(bytes: &[u8]) -> Result<String, String> {
    let damaged = || "it is damaged".to_owned();
    let text = str::from_utf8(bytes).map_err(|_| damaged())?.trim_start_matches('\u{FEFF}');
    let (heading, value) = text.split_once('\n').ok_or_else(damaged)?;
    match heading.trim().strip_prefix(HEADING).and_then(|version| version.parse().ok()) {
        Some(VERSION) => ron::from_str::<IgnoredAny>(value)
            .map(|_| value.trim().to_owned())
            .map_err(|_| damaged()),
        Some(newer) if newer > VERSION => {
            Err(format!("it is from a newer Glyphtube (format {newer})"))
        }
        _ => Err(damaged()),
    }
}

/// Only lower-case letters, digits and dashes stay, so no name leaves the folder, and names that
/// differ in case differ on every file system.
fn escaped(name: &str) -> String {
    let escape = |byte: u8| match byte {
        b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_' => char::from(byte).to_string(),
        _ => percent_encoding::percent_encode_byte(byte).to_owned(),
    };
    name.bytes().map(escape).collect()
}

#[cfg(test)]
mod tests;
