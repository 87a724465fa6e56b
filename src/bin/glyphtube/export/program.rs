//! What cargo is asked to build for a page.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::{cache_folder, cargo};
use crate::{CHECKOUT, Result};

const TARGET: &str = "wasm32-unknown-unknown";
/// The settings of the `web` profile. Having its own leaves the crate's release build as it is.
const PROFILE: [&str; 7] = [
    "inherits = 'release'",
    "opt-level = 'z'",
    "lto = true",
    "codegen-units = 1",
    "panic = 'abort'",
    "debug = false",
    // Wasm-bindgen needs the symbols, and then removes them itself.
    "strip = false",
];

pub struct Program {
    folder: PathBuf,
    cargo: Command,
}

/// A program as WebAssembly, before wasm-bindgen has seen it.
pub struct Module {
    pub name: String,
    pub path: PathBuf,
    pub bindgen_version: String,
}

impl Program {
    pub fn of_crate(folder: &Path, bin: Option<&str>) -> Self {
        let mut program = Self::in_folder(folder);
        if let Some(bin) = bin {
            program.cargo.args(["--bin", bin]);
        }
        program
    }

    /// One of the runtime's own programs, which its manifest lists as examples.
    pub fn of_runtime(checkout: Option<&Path>, example: &str) -> Result<Self> {
        let checkout = std::path::absolute(checkout.unwrap_or(Path::new(CHECKOUT)))?;
        if !checkout.join("Cargo.toml").is_file() {
            return Err(format!(
                "there is no Glyphtube checkout at {checkout:?}\n\
                 Say where one is with --runtime PATH."
            )
            .into());
        }
        let mut program = Self::in_folder(&checkout);
        program.cargo.args(["--locked", "--example", example]);
        program.cargo.args(["--no-default-features", "--features", "basic,gamepad,options,sound"]);
        // The build goes in our cache, since the checkout may be read-only or cargo's own copy.
        // Each checkout gets its own folder, or cargo would mistake one's build for another's.
        if std::env::var_os("CARGO_TARGET_DIR").is_none() {
            let hash = crc32fast::hash(checkout.as_os_str().as_encoded_bytes());
            program.cargo.arg("--target-dir").arg(cache_folder().join(format!("build-{hash:08x}")));
        }
        Ok(program)
    }

    fn in_folder(folder: &Path) -> Self {
        let mut cargo = cargo::command(folder);
        cargo.args(["--target", TARGET, "--profile", "web"]);
        for setting in PROFILE {
            cargo.arg("--config").arg(format!("profile.web.{setting}"));
        }
        Self { folder: folder.to_owned(), cargo }
    }

    /// Sets a variable that the program reads with `option_env!`.
    pub fn with_variable(mut self, name: &str, value: &str) -> Self {
        self.cargo.env(name, value);
        self
    }

    pub fn build(self) -> Result<Module> {
        self.check_target()?;
        let artifacts = cargo::build(self.cargo, "the game for the web")?;
        let Some(bindgen) = artifacts.iter().find(|artifact| artifact.name == "wasm_bindgen")
        else {
            return Err("this crate doesn't use a Glyphtube that runs in a browser\n\
                        Add `glyphtube` to its dependencies, or update it."
                .into());
        };
        let mut modules = Vec::new();
        for artifact in &artifacts {
            if let Some(path) = artifact.executable.clone() {
                let (name, bindgen_version) = (artifact.name.clone(), bindgen.version().to_owned());
                modules.push(Module { name, path, bindgen_version });
            }
        }
        if modules.len() > 1 {
            let mut names: Vec<_> = modules.into_iter().map(|module| module.name).collect();
            names.sort();
            let names = names.join(", ");
            return Err(format!("there are several programs: {names}\nPick one with --bin.").into());
        }
        Ok(modules.pop().ok_or("this crate has no program: a game needs a src/main.rs")?)
    }

    /// Without the target, cargo would fail with a page of errors. Rustc is run in the crate's
    /// folder, since that may choose its own toolchain.
    fn check_target(&self) -> Result<()> {
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.current_dir(&self.folder).args(["--print", "target-libdir", "--target", TARGET]);
        let output = rustc.output().map_err(|error| cargo::no_rust("rustc", &error))?;
        let libraries = String::from_utf8_lossy(&output.stdout);
        if output.status.success() && !Path::new(libraries.trim()).is_dir() {
            return Err(format!(
                "Rust's WebAssembly target is not installed\nRun: rustup target add {TARGET}"
            )
            .into());
        }
        Ok(())
    }
}
