//! Playing in the user's own text terminal.

mod keyboard;
mod painter;

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crossterm::event::{
    self, Event as Input, KeyCode, KeyEvent, KeyModifiers, KeyboardEnhancementFlags, MouseButton,
    MouseEventKind,
};
use crossterm::{cursor, execute, style, terminal};
use keyboard::Keyboard;
use painter::Painter;

use super::Game;
use super::clock::Clock;
use super::player::Player;
use crate::error::{Error, Result};
use crate::game::Key;

pub fn is_present() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn run(setup: &Game, player: &mut Player) -> Result<()> {
    if !io::stdout().is_terminal() {
        return Err(Error::setup(
            "--terminal needs a terminal on standard output\nWithout one, use --screenshot PNG or --print-screen.",
        ));
    }
    // A panic's message would vanish with the alternate screen.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        leave();
        usual_hook(panic);
    }));
    let played = play(setup, player);
    leave();
    played.map_err(|error| Error::setup(format!("cannot use the terminal: {error}")))
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    style::force_color_output(true);
    execute!(
        io::stdout(),
        terminal::EnterAlternateScreen,
        terminal::DisableLineWrap,
        cursor::Hide,
        event::EnableMouseCapture,
        event::EnableFocusChange
    )?;
    // Asking first could take seconds. A terminal that can't report releases passes this over.
    let releases = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
        | KeyboardEnhancementFlags::REPORT_EVENT_TYPES;
    let _ = execute!(io::stdout(), event::PushKeyboardEnhancementFlags(releases));
    Ok(())
}

/// Each step is tried even if the one before failed.
fn leave() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(io::stdout(), event::PopKeyboardEnhancementFlags);
        let _ = execute!(
            io::stdout(),
            event::DisableFocusChange,
            event::DisableMouseCapture,
            style::ResetColor,
            cursor::Show,
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
    }
}

fn play(setup: &Game, player: &mut Player) -> io::Result<()> {
    let is_told_to_stop = Arc::new(AtomicBool::new(false));
    for &signal in signal_hook::consts::TERM_SIGNALS {
        // A second signal ends even a game that never yields.
        signal_hook::flag::register_conditional_default(signal, is_told_to_stop.clone())?;
        signal_hook::flag::register(signal, is_told_to_stop.clone())?;
    }
    // Even under `nohup`: reading from a terminal that has gone would spin for ever.
    #[cfg(unix)]
    signal_hook::flag::register_conditional_default(
        signal_hook::consts::SIGHUP,
        Arc::new(true.into()),
    )?;
    enter()?;
    let mut painter = Painter::new(terminal::size()?.into());
    let mut keyboard = Keyboard::default();
    player.clock = Clock::new(Instant::now());

    while !is_told_to_stop.load(Ordering::Relaxed) {
        let has_room = painter.has_room(player.session.grid);
        if !has_room {
            // The game waits, since nobody could play it.
            painter.paint(&player.frame(), &mut io::stdout())?;
            player.clock.due(Instant::now());
        } else if player.catch_up(|_| {}) {
            if player.is_done() {
                break;
            }
            painter.paint(&player.frame(), &mut io::stdout())?;
            player.send_all(keyboard.lapsed(player.session.ticks()));
        }
        // With no time at all to wait, nothing would be read.
        let time_left = player.clock.next_tick.saturating_duration_since(Instant::now());
        if !event::poll(time_left.max(Duration::from_millis(1)))? {
            continue;
        }
        match event::read()? {
            Input::Key(key) if is_interrupt(key) && !(setup.is_live && has_room) => break,
            Input::Key(key) if has_room => {
                let key = keyboard::as_meant(key, setup.is_live);
                match keyboard::hotkey(key) {
                    Some(hotkey) if key.is_press() => player.press(hotkey),
                    Some(_) => {}
                    None => player.send_all(keyboard.events(key, player.session.ticks())),
                }
            }
            Input::Mouse(mouse) => {
                player.point(Some(painter.cell_at(mouse.column, mouse.row)));
                if let MouseEventKind::Down(button) | MouseEventKind::Up(button) = mouse.kind {
                    let key =
                        if button == MouseButton::Right { Key::RightClick } else { Key::Click };
                    player.click(key, mouse.kind == MouseEventKind::Down(button));
                }
            }
            Input::FocusLost => player.send(keyboard.unfocus()),
            Input::Resize(cols, rows) => painter = Painter::new([cols, rows]),
            _ => {}
        }
    }
    Ok(())
}

fn is_interrupt(key: KeyEvent) -> bool {
    key.code == KeyCode::Char('c') && key.modifiers == KeyModifiers::CONTROL
}
