//! Runs with no window: `--screenshot`, `--gif` and `--print-screen`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use super::capture::{Camera, FrameHistory, GIF_HEIGHT, GifRecorder, encode_png};
use super::destination::{Destination, FileKind};
use super::offscreen::Offscreen;
use super::session::Session;
use super::window::DEFAULT_HEIGHT;
use super::{report, signals};
use crate::error::{Error, Result};
use crate::frame::Frame;
use crate::player::Config;
use crate::render::Viewport;

pub fn run(config: &Config, mut session: Session) -> Result<()> {
    let captures = Captures::prepare(config)?;
    let history = play(config, &mut session, captures.is_some());
    let last = session.player.game_frame();
    // The last screen is worth seeing even after a panic or a replay that diverged, so the error
    // waits until the pictures are written.
    let outcome = session.finish();
    stop_if_interrupted()?;
    if config.print_screen {
        print_screen(&last)?;
    }
    if let Some(captures) = captures {
        captures.write(config, &history, &last)?;
    }
    outcome
}

/// Runs the game, and returns its last frames. Unless `keeps_frames`, that is only the very last.
fn play(config: &Config, session: &mut Session, keeps_frames: bool) -> FrameHistory {
    let default_ticks = match &config.replay {
        Some(replay) => replay.ticks(),
        None if config.is_live => u64::MAX,
        None => 1,
    };
    let ticks = config.ticks.unwrap_or(default_ticks);
    let mut history = FrameHistory::default();
    while session.player.ticks() < ticks && !session.player.has_panicked() && !signals::is_ending()
    {
        if config.is_live {
            if session.player.has_ended() {
                break;
            }
            std::thread::sleep(session.next_tick().saturating_duration_since(Instant::now()));
            session.catch_up(|_| {});
        } else {
            session.tick();
        }
        session.print_messages();
        let is_near_end = config.is_live || ticks - session.player.ticks() < FrameHistory::TICKS;
        if keeps_frames && is_near_end {
            history.push(session.player.game_frame());
        }
    }
    history.push(session.player.game_frame());
    history
}

fn stop_if_interrupted() -> Result<()> {
    if signals::is_ending() { Err(Error::new("interrupted")) } else { Ok(()) }
}

fn print_screen(frame: &Frame) -> Result<()> {
    let text: String = frame.screen.to_string().chars().map(|ch| frame.font.stand_in(ch)).collect();
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::new(format!("cannot print the screen: {error}")))
        }
        _ => Ok(()),
    }
}

/// The pictures that the options ask for.
struct Captures {
    screenshot: Option<Destination>,
    gif: Option<Destination>,
    offscreen: Offscreen,
}

impl Captures {
    /// Checks the files and starts OpenGL, so that any failure comes before the game is played.
    /// Returns `None` if no picture is asked for.
    fn prepare(config: &Config) -> Result<Option<Self>> {
        let mut in_use = config.inputs.clone();
        in_use.extend(config.record.clone());
        let mut check = |path: &Option<PathBuf>, kind| -> Result<Option<Destination>> {
            let Some(path) = path else { return Ok(None) };
            let destination = Destination::check(path, kind, &in_use)?;
            in_use.push(path.clone());
            Ok(Some(destination))
        };
        let screenshot = check(&config.screenshot, FileKind::Screenshot)?;
        let gif = check(&config.gif, FileKind::Gif)?;
        if screenshot.is_none() && gif.is_none() {
            return Ok(None);
        }
        Ok(Some(Self { screenshot, gif, offscreen: Offscreen::new()? }))
    }

    fn write(&self, config: &Config, history: &FrameHistory, last: &Frame) -> Result<()> {
        let camera = |default_height| {
            let size = config.size.unwrap_or(Viewport::window_for(last, default_height));
            Camera::new(&self.offscreen.gl(), size)
        };
        if let Some(destination) = &self.screenshot {
            let mut camera = camera(DEFAULT_HEIGHT)?;
            let pixels = camera.capture_last(history)?;
            let size = camera.size();
            // The camera's canvas may be very large, so it is freed before the encoder starts.
            drop(camera);
            save(destination, &encode_png(size, &pixels)?)?;
        }
        if let Some(destination) = &self.gif {
            let mut recorder = GifRecorder::start(camera(GIF_HEIGHT)?, history.clone());
            while recorder.render_next()? {
                stop_if_interrupted()?;
            }
            save(destination, &recorder.finish()?)?;
        }
        Ok(())
    }
}

fn save(destination: &Destination, bytes: &[u8]) -> Result<()> {
    if let Some(moved) = destination.write(bytes)? {
        report(moved);
    }
    Ok(())
}
