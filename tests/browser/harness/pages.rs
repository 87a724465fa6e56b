//! The pages that the tests export. Each is made once, and all share one build folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::support::image::Image;
use crate::support::{BINARY, CHECKOUT, Home, Run};

/// As version 0.1.0 of `glyphtube new` wrote it, with gamepads added.
const MANIFEST: &str = r#"
[package]
name = "NAME"
version = "0.1.0"
edition = "2024"

[dependencies]
glyphtube = { path = 'CHECKOUT', default-features = false, features = ["gamepad", "options", "sound", "terminal", "title-bar"] }

[profile.dev.package."*"]
opt-level = 1
debug = false

[workspace]
"#;

pub fn probe() -> &'static Path {
    static PAGE: LazyLock<PathBuf> =
        LazyLock::new(|| of_source("probe", include_str!("../game.rs")));
    &PAGE
}

/// Makes a crate of one source file, and exports it.
pub fn of_source(name: &str, source: &str) -> PathBuf {
    let game = folder().join(name);
    fs::create_dir_all(game.join("src")).unwrap();
    let manifest = MANIFEST.replace("NAME", name).replace("CHECKOUT", CHECKOUT);
    fs::write(game.join("Cargo.toml"), manifest).unwrap();
    fs::copy(Path::new(CHECKOUT).join("Cargo.lock"), game.join("Cargo.lock")).unwrap();
    fs::write(game.join("src/main.rs"), source).unwrap();
    export(&game, &[], &format!("{name}.html"))
}

pub fn space_mines() -> &'static Path {
    static PAGE: LazyLock<PathBuf> =
        LazyLock::new(|| export(&folder(), &["space-mines"], "space-mines.html"));
    &PAGE
}

/// With no listing, it is the prompt's page.
pub fn basic(listing: Option<&str>) -> PathBuf {
    let Some(listing) = listing else { return export(&folder(), &["basic"], "basic.html") };
    fs::write(folder().join("listing.bas"), listing).unwrap();
    export(&folder(), &["listing.bas"], "listing.html")
}

fn folder() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("web");
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// The command, with the user's Rust. `WEB_TOOLCHAIN` may name the folder of another.
pub fn export_command() -> Command {
    let mut command = Command::new(BINARY);
    command.arg("export").env("XDG_CACHE_HOME", folder().join("cache"));
    command.env("CARGO_TARGET_DIR", Path::new(CHECKOUT).join("target/web"));
    if let Ok(toolchain) = std::env::var("WEB_TOOLCHAIN") {
        command.env("PATH", format!("{toolchain}:{}", std::env::var("PATH").unwrap()));
    }
    command
}

fn export(within: &Path, what: &[&str], name: &str) -> PathBuf {
    let page = folder().join(name);
    let mut command = export_command();
    let output = command.current_dir(within).args(what).arg("--out").arg(&page).output().unwrap();
    let progress = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && progress.contains("Finished"), "{progress}");
    page
}

/// The test game, built for the desktop.
pub fn desktop_probe(home: &Home, arguments: &str) -> Command {
    let path = Path::new(BINARY).with_file_name("examples").join("web-probe");
    assert!(path.exists(), "build the game first: cargo build --example web-probe");
    let mut command = home.command(path);
    command.args(arguments.split_whitespace());
    command
}

/// What the test game shows on the desktop with these options.
pub fn desktop_picture(width: u32, height: u32, options: &str) -> Image {
    let home = Home::new();
    let arguments = format!("--screenshot a.png --size {width}x{height} {options}");
    desktop_probe(&home, &arguments).succeeds();
    Image::open(&home.path("a.png"))
}
