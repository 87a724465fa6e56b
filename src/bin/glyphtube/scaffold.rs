//! `glyphtube new`: a crate with a small working game.

use std::fs;
use std::path::Path;

use crate::Result;

const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");
/// Cargo refuses these as a program's name, or they would hide a crate that the game needs.
const TAKEN_NAMES: [&str; 7] =
    ["glyphtube", "build", "deps", "examples", "incremental", "test", "std"];

pub fn create(dir: &Path, runtime: Option<&str>) -> Result<()> {
    let source = dependency(runtime)?;
    if fs::read_dir(dir).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(format!("{dir:?} is not empty: name a new folder").into());
    }
    write(dir, &source).map_err(|error| format!("cannot write a game in {dir:?}: {error}"))?;
    crate::print(&format!(
        "Your game is in {dir:?}. In that folder, `cargo run` plays it and `cargo test` tests it.\n"
    ));
    Ok(())
}

fn write(dir: &Path, source: &str) -> std::io::Result<()> {
    fs::create_dir_all(dir.join("src"))?;
    let name = crate_name(&dir.canonicalize()?.file_name().unwrap_or_default().to_string_lossy());
    let fill = |template: &str| template.replace("my-game", &name).replace("RUNTIME", source);
    fs::write(dir.join("Cargo.toml"), fill(include_str!("template/manifest.toml")))?;
    fs::write(dir.join("src/main.rs"), fill(include_str!("template/main.rs")))?;
    fs::write(dir.join(".gitignore"), "/target\n")
}

/// The TOML that says where Glyphtube is.
fn dependency(runtime: Option<&str>) -> Result<String> {
    let quoted = |text: &str| format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""));
    let place = runtime.unwrap_or(CHECKOUT);
    if place.contains("://") {
        return Ok(format!("git = {}", quoted(place)));
    }
    if !Path::new(place).join("Cargo.toml").is_file() {
        return Err(format!("there is no Glyphtube checkout at {place:?}\nSay where one is with --runtime PATH, or give a git URL like https://… or ssh://….").into());
    }
    Ok(format!("path = {}", quoted(&std::path::absolute(place)?.to_string_lossy())))
}

fn crate_name(folder: &str) -> String {
    let lower = folder.to_lowercase();
    let words: Vec<_> = lower
        .split(|ch: char| !ch.is_ascii_alphanumeric() && ch != '_')
        .filter(|word| !word.is_empty())
        .collect();
    let name = words.join("-");
    let is_usable = name.starts_with(|ch: char| ch.is_ascii_alphabetic())
        && !TAKEN_NAMES.contains(&name.as_str());
    if is_usable { name } else { [&["game"], &words[..]].concat().join("-") }
}

#[test]
fn any_folder_gives_a_name_that_cargo_takes() {
    let names = ["Moon Lander!", "2048", "glyphtube", "игра"].map(crate_name);
    assert_eq!(names, ["moon-lander", "game-2048", "game-glyphtube", "game"]);
}
