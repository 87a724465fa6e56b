//! The `glyphtube` command.

mod basic;
mod emulator;
mod export;
#[path = "../../../games/mod.rs"]
mod games;
mod host;
mod pager;
mod scaffold;
mod shelf;
mod watch;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use glyphtube::{Game, Options};
use shelf::{Choice, Title};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The folder of Glyphtube's source that this program was built from.
const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");

/// A text-mode retro game runtime. With no command, it plays Space Mines.
#[derive(Parser)]
#[command(version, after_help = "In a game, F8 lists the runtime's keys.")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Play a bundled game, or pick one from a menu
    Play { game: Option<Title> },
    /// Name the bundled games
    List,
    /// Open the BASIC prompt, or run a listing
    Basic(basic::Arguments),
    /// Show a text file; the arrows scroll, and Esc leaves
    Show {
        /// The file, or - for standard input
        file: PathBuf,
    },
    /// Run any terminal program on the tube
    Run {
        /// Start the program again whenever this file is saved
        #[arg(long, value_name = "FILE", conflicts_with_all = ["screenshot", "gif", "print_screen"])]
        watch: Option<PathBuf>,
        /// The program and its arguments, after --
        #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
        command: Vec<String>,
    },
    /// Start a game of your own, as a new crate or a BASIC listing
    New {
        /// A new or empty folder, or a new file whose name ends in .bas
        dir: PathBuf,
        /// Where the game gets Glyphtube [default: the checkout that this was built from]
        #[arg(long, value_name = "PATH_OR_GIT_URL")]
        runtime: Option<String>,
    },
    /// Make a game into one web page
    Export(export::Export),
    /// Write the current font as a sheet of 16x16 glyphs
    Font {
        /// The file to write
        #[arg(long, value_name = "PNG")]
        export: PathBuf,
    },
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(status) => status,
        Err(error) => {
            // Unlike `eprintln!`, this doesn't panic if nobody is reading.
            let _ = writeln!(std::io::stderr(), "glyphtube: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(Arguments { command, options }: Arguments) -> Result<ExitCode> {
    match command {
        None if options.replayed_game()?.as_deref() == Some(basic::TITLE) => {
            basic::run(basic::Arguments::default(), options)?
        }
        None => play_replay_or(Choice::Game(Title::SpaceMines), options)?,
        Some(Command::Play { game: None }) => play_replay_or(Choice::Menu, options)?,
        Some(Command::Play { game: Some(title) }) => Choice::Game(title).play(options)?,
        Some(Command::List) => print(&shelf::list()),
        Some(Command::Basic(arguments)) => basic::run(arguments, options)?,
        Some(Command::Show { file }) => pager::show(&file, options)?,
        Some(Command::Run { watch, command }) => return host::run(command, watch, options),
        Some(Command::New { dir, .. }) if basic::is_listing_name(&dir) => basic::create(&dir)?,
        Some(Command::New { dir, runtime }) => scaffold::create(&dir, runtime.as_deref())?,
        Some(Command::Export(export)) => export.run(&options)?,
        Some(Command::Font { export }) => options.export_font(&export)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Plays the game that `--replay` is a recording of, or else the default.
fn play_replay_or(default: Choice, options: Options) -> Result<()> {
    let choice = Choice::replayed(&options)?.unwrap_or(default);
    Ok(choice.play(options)?)
}

fn clipboard_text() -> Result<String> {
    Ok(arboard::Clipboard::new()?.get_text()?)
}

/// Unlike `print!`, this doesn't panic if nobody is reading.
fn print(text: &str) {
    let _ = std::io::stdout().write_all(text.as_bytes());
}

/// Everything that this program runs shares one folder of saves and settings.
fn game(title: &str, options: Options) -> Game {
    Game::new(title).id("glyphtube").options(options)
}
