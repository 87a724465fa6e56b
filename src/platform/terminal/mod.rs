//! Playing in the user's own text terminal.

#[cfg_attr(not(unix), path = "no_job_control.rs")]
mod job_control;
mod keyboard;
mod modes;
mod painter;

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use crossterm::terminal;
use job_control::JobControl;
use keyboard::Keyboard;
use painter::Painter;

use super::session::Session;
use super::watchdog::FreezeHandler;
use crate::error::{Error, Result};
use crate::game::{Key, Press};
use crate::player::{Config, Input};
use crate::screen::Grid;

/// With a timeout of zero, crossterm would read nothing.
const SHORTEST_WAIT: Duration = Duration::from_millis(1);
/// How often signals are checked for while the terminal is too small for the game.
const IDLE_WAIT: Duration = Duration::from_millis(50);
/// It looks just like a Latin c.
const CYRILLIC_ES: char = '\u{441}';

pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn run(config: &Config, mut session: Session) -> Result<()> {
    if !io::stdout().is_terminal() {
        return Err(Error::new(
            "--terminal needs a terminal on standard output\n\
             Without one, use --screenshot PNG or --print-screen.",
        ));
    }
    // A panic's message would vanish with the alternate screen.
    let previous_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        modes::leave();
        previous_hook(panic);
    }));
    session.set_freeze_handler(Box::new(LeaveOnFreeze));

    let played = play(config, &mut session);
    modes::leave();
    session.finish()?;
    match played {
        // If the terminal has gone, that is a normal end and not an error.
        Err(error) if io::stdout().is_terminal() => {
            Err(Error::new(format!("cannot use the terminal: {error}")))
        }
        _ => Ok(()),
    }
}

/// Gives the terminal back, so that the report can be read and Ctrl+C is a signal again.
struct LeaveOnFreeze;

impl FreezeHandler for LeaveOnFreeze {
    fn on_freeze(&self) {
        modes::leave();
    }
}

fn play(config: &Config, session: &mut Session) -> io::Result<()> {
    let job_control = JobControl::start();
    modes::enter()?;
    let mut terminal = Terminal {
        grid: session.player.frame().screen.grid(),
        session,
        keyboard: Keyboard::new(modes::reports_releases(), config.is_live),
        painter: Painter::new(terminal::size()?.into()),
        is_live: config.is_live,
    };
    loop {
        let wait = terminal.catch_up()?;
        if terminal.session.should_end() || !io::stdout().is_terminal() {
            return Ok(());
        }
        let mut command = None;
        if event::poll(wait.max(SHORTEST_WAIT))? {
            command = terminal.handle(event::read()?);
        }
        if command == Some(Command::Quit) {
            return Ok(());
        }
        if command == Some(Command::Suspend) || job_control.take_stop_request() {
            modes::leave();
            job_control.stop();
        }
        // A shell's `kill` wakes a stopped job in the background. It must end without taking the
        // terminal, which would stop it again.
        if terminal.session.should_end() {
            return Ok(());
        }
        if job_control.take_continued() || !modes::is_entered() {
            terminal.reenter()?;
        }
    }
}

/// The keys that a terminal would turn into signals, if it were not in raw mode.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Command {
    Quit,
    Suspend,
}

struct Terminal<'a> {
    session: &'a mut Session,
    keyboard: Keyboard,
    painter: Painter,
    grid: Grid,
    is_live: bool,
}

impl Terminal<'_> {
    /// Runs the ticks that are due and paints them. Returns how long there is until the next.
    fn catch_up(&mut self) -> io::Result<Duration> {
        if !self.has_room() {
            // The game waits, since nobody could play it.
            self.painter.paint(&self.session.player.frame(), &mut io::stdout())?;
            return Ok(IDLE_WAIT);
        }
        let ticks = self.session.catch_up(|_| {});
        if ticks > 0 && !self.session.should_end() && modes::is_entered() {
            if !self.session.take_requests().is_empty() {
                self.session.player.notify("THAT NEEDS A WINDOW");
            }
            self.painter.paint(&self.session.player.frame(), &mut io::stdout())?;
            let releases = self.keyboard.pass_ticks(ticks);
            self.send(releases);
        }
        Ok(self.session.next_tick().saturating_duration_since(Instant::now()))
    }

    fn has_room(&self) -> bool {
        self.painter.has_room(self.grid)
    }

    /// After a stop, the shell has had the terminal, and any key may have come up unseen.
    fn reenter(&mut self) -> io::Result<()> {
        modes::leave();
        modes::enter()?;
        self.painter = Painter::new(terminal::size()?.into());
        self.lose_focus();
        self.session.set_focused(true);
        Ok(())
    }

    fn handle(&mut self, event: Event) -> Option<Command> {
        match event {
            Event::Key(key) => return self.key(key),
            Event::Paste(text) => self.session.player.handle(Input::Paste(text)),
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::FocusLost => self.lose_focus(),
            Event::FocusGained => self.session.set_focused(true),
            Event::Resize(cols, rows) => self.painter = Painter::new([cols, rows]),
        }
        None
    }

    fn key(&mut self, key: KeyEvent) -> Option<Command> {
        let game_gets_all_keys = self.is_live && self.has_room();
        if key.modifiers == KeyModifiers::CONTROL && key.is_press() && !game_gets_all_keys {
            // The kitty protocol names these keys by their Cyrillic or Greek letters too.
            match key.code {
                KeyCode::Char('c' | CYRILLIC_ES | 'ψ') => return Some(Command::Quit),
                KeyCode::Char('z' | 'я' | 'ζ') if cfg!(unix) => return Some(Command::Suspend),
                _ => {}
            }
        }
        if self.has_room() || key.is_release() {
            let inputs = self.keyboard.translate(key);
            self.send(inputs);
        }
        None
    }

    fn mouse(&mut self, mouse: MouseEvent) {
        let player = &mut self.session.player;
        player.handle(Input::Pointer(Some(self.painter.cell_at(mouse.column, mouse.row))));
        let input = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Input::Press(Press::typing(Key::Click)),
            MouseEventKind::Down(MouseButton::Right) => {
                Input::Press(Press::typing(Key::RightClick))
            }
            MouseEventKind::Up(MouseButton::Left) => Input::Release(Key::Click),
            MouseEventKind::Up(MouseButton::Right) => Input::Release(Key::RightClick),
            MouseEventKind::ScrollUp => Input::Wheel(1.0),
            MouseEventKind::ScrollDown => Input::Wheel(-1.0),
            _ => return,
        };
        player.handle(input);
    }

    fn lose_focus(&mut self) {
        self.keyboard.forget_held_keys();
        self.session.set_focused(false);
    }

    fn send(&mut self, inputs: Vec<Input>) {
        for input in inputs {
            self.session.player.handle(input);
        }
    }
}
