//! The wasm-bindgen step. Its version must be exactly the one that the game was built with, so it
//! is not a part of this program. Cargo builds it for each version, the first time it is needed.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::program::Module;
use super::{cache_folder, cargo};
use crate::Result;

pub struct Bindings {
    /// It defines `wasm_bindgen`, which loads the module.
    pub script: Vec<u8>,
    pub module: Vec<u8>,
}

pub fn generate(module: &Module) -> Result<Bindings> {
    let binder = build_binder(&module.bindgen_version)?;
    let folder = tempfile::tempdir()?;
    if !Command::new(binder).arg(&module.path).arg(folder.path()).status()?.success() {
        return Err("wasm-bindgen could not use the game: its reason is above".into());
    }
    Ok(Bindings {
        script: fs::read(folder.path().join("game.js"))?,
        module: fs::read(folder.path().join("game_bg.wasm"))?,
    })
}

/// Builds the *binder*, a tiny program around this version of wasm-bindgen, and returns its path.
fn build_binder(version: &str) -> Result<PathBuf> {
    let folder = cache_folder().join(format!("binder-{version}"));
    write_binder(&folder, version).map_err(|error| format!("cannot write {folder:?}: {error}"))?;
    let artifacts = cargo::build(cargo::command(&folder), "wasm-bindgen")?;
    match artifacts.into_iter().find_map(|artifact| artifact.executable) {
        Some(binder) => Ok(binder),
        None => Err(format!("cargo built nothing in {folder:?}: delete that folder").into()),
    }
}

fn write_binder(folder: &Path, version: &str) -> io::Result<()> {
    fs::create_dir_all(folder.join("src"))?;
    let manifest = include_str!("programs/binder.toml").replace("VERSION", version);
    write_if_changed(&folder.join("Cargo.toml"), &manifest)?;
    write_if_changed(&folder.join("src/main.rs"), include_str!("programs/binder.rs"))
}

/// Rewriting a file, even with the same text, would make cargo build it again.
fn write_if_changed(path: &Path, text: &str) -> io::Result<()> {
    if fs::read_to_string(path).is_ok_and(|old| old == text) {
        return Ok(());
    }
    fs::write(path, text)
}
