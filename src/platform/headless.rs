//! Runs with no window: `--screenshot`, `--gif` and `--print-screen`.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

use super::Game;
use super::capture::{Camera, Filming, GIF_HEIGHT, Reel, write_png};
use super::clock::Clock;
use super::offscreen::Offscreen;
use super::session::Session;
use super::window::USUAL_HEIGHT;
use crate::error::{Error, Result};
use crate::frame::Frame;
use crate::render::Viewport;

pub fn run(setup: &Game, mut session: Session) -> Result<()> {
    let options = &setup.options;
    let offscreen =
        (options.screenshot.is_some() || options.gif.is_some()).then(Offscreen::new).transpose()?;
    let reel = play(setup, &mut session, offscreen.is_some());
    session.runner.warnings().iter().for_each(|warning| eprintln!("{warning}"));

    let last = session.frame();
    if options.print_screen {
        print_screen(&last)?;
    }
    let size =
        |usual_height| options.size.unwrap_or_else(|| Viewport::window_for(&last, usual_height));
    let create =
        |path: &Path| File::create(path).map_err(|error| Error::file("write", path, error));
    if let (Some(path), Some(offscreen)) = (&options.screenshot, &offscreen) {
        let mut camera = Camera::new(&offscreen.gl(), size(USUAL_HEIGHT))?;
        let pixels = camera.shoot_last(&reel)?;
        write_png(create(path)?, camera.size, &pixels)
            .map_err(|error| Error::file("write", path, error))?;
    }
    if let (Some(path), Some(offscreen)) = (&options.gif, &offscreen) {
        let camera = Camera::new(&offscreen.gl(), size(GIF_HEIGHT))?;
        Filming::start(camera, &reel, create(path)?, path).finish()?;
    }
    session.finish()
}

fn play(setup: &Game, session: &mut Session, keeps_frames: bool) -> Reel {
    let replayed = session.playback.as_ref().map(|playback| playback.ticks);
    let ticks =
        setup.options.ticks.or(replayed).unwrap_or(if setup.is_live { u64::MAX } else { 1 });
    let mut reel = Reel::default();
    let mut clock = Clock::new(Instant::now());
    while session.ticks() < ticks
        && !session.has_panicked
        && !(setup.is_live && session.runner.finished())
    {
        if setup.is_live {
            std::thread::sleep(clock.next_tick.saturating_duration_since(Instant::now()));
            clock.due(Instant::now());
        }
        session.tick(&[]);
        session.runner.sounds();
        if keeps_frames && (setup.is_live || ticks - session.ticks() < Reel::TICKS) {
            reel.push(session.frame());
        }
    }
    reel.push(session.frame());
    reel
}

fn print_screen(frame: &Frame) -> Result<()> {
    let text: String = frame.screen.to_string().chars().map(|ch| frame.font.stand_in(ch)).collect();
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::setup(format!("cannot print the screen: {error}")))
        }
        _ => Ok(()),
    }
}
