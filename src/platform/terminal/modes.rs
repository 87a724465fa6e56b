//! Taking the terminal over, and giving it back as it was.

use std::io;

use crossterm::event::{self, KeyboardEnhancementFlags};
use crossterm::{cursor, execute, style, terminal};

pub fn enter() -> io::Result<()> {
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
    // An old Windows console has neither of these, and other terminals ignore what they lack.
    let _ = execute!(io::stdout(), event::EnableBracketedPaste);
    let releases = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
        | KeyboardEnhancementFlags::REPORT_EVENT_TYPES;
    let _ = execute!(io::stdout(), event::PushKeyboardEnhancementFlags(releases));
    Ok(())
}

pub fn is_entered() -> bool {
    terminal::is_raw_mode_enabled().unwrap_or(true)
}

/// Whether the terminal will say when a key comes up.
pub fn reports_releases() -> bool {
    cfg!(windows) || terminal::supports_keyboard_enhancement().unwrap_or(false)
}

/// Each step is tried even if the one before failed.
pub fn leave() {
    if !is_entered() {
        return;
    }
    let _ = execute!(io::stdout(), event::PopKeyboardEnhancementFlags);
    let _ = execute!(io::stdout(), event::DisableBracketedPaste);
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
