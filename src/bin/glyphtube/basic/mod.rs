//! `glyphtube basic`: the prompt, a listing on the tube, or a listing as a filter.

mod disk;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use glyphtube::Options;
use glyphtube::basic::{self, File, Filter, Host, Listing, Mail, Request, Speed};

use crate::Result;
use crate::watch::Watch;

/// The game's name in a replay of the prompt or of any listing.
pub const TITLE: &str = "BASIC";

#[derive(Args, Default)]
pub struct Arguments {
    /// The listing to run [default: none, which gives the OK prompt]
    file: Option<PathBuf>,
    /// Run as a filter on standard input and output, with no screen, at full speed
    #[arg(long, requires = "file", conflicts_with_all = ["watch", "speed", "record", "replay", "terminal", "screenshot", "gif", "print_screen"])]
    stdio: bool,
    /// Run the listing again whenever it is saved
    #[arg(long, requires = "file", conflicts_with_all = ["screenshot", "gif", "print_screen"])]
    watch: bool,
    /// auto, max, or a multiple of the real machine's pace, such as 1 or 2.5 [default: auto]
    #[arg(long)]
    speed: Option<Speed>,
}

pub fn run(arguments: Arguments, mut options: Options) -> Result<()> {
    let mut program = None;
    // A replay brings its own listing.
    if let Some(path) = &arguments.file
        && options.replayed_game()?.is_none()
    {
        let (file, listing) = load(path)?;
        if arguments.stdio {
            return filter(&listing, options.seed());
        }
        let (cols, rows) = listing.grid();
        options.suggest_grid(cols, rows);
        program = Some(file);
    }
    let mut watch = None;
    if let Some(path) = arguments.file {
        options.protect(&path);
        if arguments.watch {
            watch = Some(Watch::new(path)?);
        }
    }

    let (host, speed) = (Host::default(), arguments.speed.unwrap_or_default());
    let mut server = Server {
        first_mail: Some(Mail::Start { program, speed, has_files: true }),
        host: host.clone(),
        speed,
        watch,
        writer: disk::Writer::default(),
    };
    let game = crate::game(TITLE, options).feed(Mail::NAME, move || server.next_mail());
    Ok(game.run(async |con| basic::prompt(con, Some(host)).await)?)
}

pub fn is_listing_name(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("bas"))
}

/// Writes a small working game.
pub fn create(path: &Path) -> Result<()> {
    if path.exists() {
        return Err(format!("{path:?} is there already: name a new file").into());
    }
    disk::write_new(path, include_bytes!("../template/game.bas"))
        .map_err(|why| format!("cannot write {path:?}: {why}"))?;
    crate::print(&format!(
        "Your game is in {path:?}. `glyphtube basic --watch {path:?}` plays it as you edit it.\n"
    ));
    Ok(())
}

fn filter(listing: &Listing, seed: Option<u64>) -> Result<()> {
    let filter = Filter {
        input: io::stdin().lock(),
        output: io::stdout().lock(),
        echoes: !io::stdin().is_terminal(),
        seed: seed.unwrap_or_else(|| RandomState::new().hash_one(0)),
    };
    Ok(filter.run(listing)?)
}

/// Reads a listing, and prints its notices.
pub fn load(path: &Path) -> Result<(File, Listing)> {
    let listing = disk::read(path)?;
    for notice in listing.notices() {
        let _ = writeln!(io::stderr(), "{notice}");
    }
    // Only the last part of the path is kept, since a replay or a page is made to be passed on.
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok((File { name, text: listing.to_string() }, listing))
}

/// Serves the prompt with files and the clipboard, and restarts it when a watched file is saved.
struct Server {
    first_mail: Option<Mail>,
    host: Host,
    speed: Speed,
    watch: Option<Watch>,
    writer: disk::Writer,
}

impl Server {
    fn next_mail(&mut self) -> Option<Mail> {
        if let Some(mail) = self.first_mail.take() {
            return Some(mail);
        }
        let result = if let Some(request) = self.host.take_request() {
            self.answer(request)
        } else if let Some(watch) = &mut self.watch
            && watch.poll()
        {
            restart(watch.path(), self.speed)
        } else {
            return None;
        };
        Some(result.unwrap_or_else(|why| Mail::Failed(why.to_string())))
    }

    fn answer(&mut self, request: Request) -> Result<Mail> {
        Ok(match request {
            Request::Load(name) => {
                let text = disk::read(&disk::path_to_load(&name))?.to_string();
                Mail::Loaded(File { name, text })
            }
            Request::Save(file) => Mail::Saved(self.writer.write(&file)?),
            Request::Paste => {
                Mail::Pasted(crate::clipboard_text().map_err(|why| format!("cannot paste: {why}"))?)
            }
        })
    }
}

fn restart(path: &Path, speed: Speed) -> Result<Mail> {
    let (file, _) = load(path)?;
    Ok(Mail::Start { program: Some(file), speed, has_files: true })
}
