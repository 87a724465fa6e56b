//! `glyphtube new`: a crate with a small working game.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{CHECKOUT, Result};

/// Cargo refuses these as a program's name, or they would hide a crate that the game needs.
const TAKEN_NAMES: [&str; 7] =
    ["glyphtube", "build", "deps", "examples", "incremental", "test", "std"];

pub fn create(dir: &Path, runtime: Option<&str>) -> Result<()> {
    let source = Source::find(runtime.unwrap_or(CHECKOUT))?;
    if fs::read_dir(dir).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(format!("{dir:?} is not empty: name a new folder").into());
    }
    write(dir, &source).map_err(|error| format!("cannot write a game in {dir:?}: {error}"))?;
    crate::print(&format!(
        "Your game is in {dir:?}. In that folder, `cargo run` plays it and `cargo test` tests it.\n\
         {}\n",
        source.advice()
    ));
    Ok(())
}

fn write(dir: &Path, source: &Source) -> std::io::Result<()> {
    fs::create_dir_all(dir.join("src"))?;
    let name = crate_name(&dir.canonicalize()?.file_name().unwrap_or_default().to_string_lossy());
    let manifest = include_str!("template/manifest.toml")
        .replace("my-game", &name)
        .replace("ADVICE", &source.advice().replace('\n', "\n# "))
        .replace("RUNTIME", &source.toml());
    fs::write(dir.join("Cargo.toml"), manifest)?;
    fs::write(dir.join("src/main.rs"), include_str!("template/main.rs").replace("my-game", &name))?;
    fs::write(dir.join(".gitignore"), "/target\n")
}

/// Where a game gets Glyphtube.
enum Source {
    Git(String),
    Folder(PathBuf),
}

impl Source {
    fn find(place: &str) -> Result<Self> {
        if place.contains("://") {
            return Ok(Self::Git(place.to_owned()));
        }
        if !Path::new(place).join("Cargo.toml").is_file() {
            return Err(format!(
                "there is no Glyphtube checkout at {place:?}\n\
                 Say where one is with --runtime PATH, or give a git URL like https://… or ssh://…."
            )
            .into());
        }
        Ok(Self::Folder(std::path::absolute(place)?))
    }

    fn toml(&self) -> String {
        match self {
            Self::Git(url) => format!("git = {}", quoted(url)),
            Self::Folder(path) => format!("path = {}", quoted(&path.to_string_lossy())),
        }
    }

    /// How a team-mate's clone of the game finds Glyphtube.
    fn advice(&self) -> &'static str {
        match self {
            Self::Git(_) => {
                "A team-mate's clone fetches Glyphtube from the git URL in Cargo.toml.\n\
                 Commit Cargo.lock, so that everyone builds with the same revision."
            }
            Self::Folder(_) => {
                "Glyphtube comes from a folder on this computer, which a team-mate's clone won't find.\n\
                 To share the game, change `path` in Cargo.toml to `git = \"URL\"`, with Glyphtube's git URL,\n\
                 or keep a copy of Glyphtube in the game's repository and give a relative path."
            }
        }
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

fn crate_name(folder: &str) -> String {
    let lower = folder.to_lowercase();
    let mut words: Vec<_> = lower
        .split(|ch: char| !ch.is_ascii_alphanumeric() && ch != '_')
        .filter(|word| !word.is_empty())
        .collect();
    let name = words.join("-");
    let is_usable = name.starts_with(|ch: char| ch.is_ascii_alphabetic())
        && !TAKEN_NAMES.contains(&name.as_str());
    if is_usable {
        return name;
    }
    words.insert(0, "game");
    words.join("-")
}

#[test]
fn any_folder_gives_a_name_that_cargo_takes() {
    let names = ["Moon Lander!", "2048", "glyphtube", "игра"].map(crate_name);
    assert_eq!(names, ["moon-lander", "game-2048", "game-glyphtube", "game"]);
}
