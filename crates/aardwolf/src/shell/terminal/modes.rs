//! Taking over the terminal, and giving it back as it was.

use std::{io, panic, thread};

use crossterm::{
    cursor,
    event::{
        DisableFocusChange, DisableMouseCapture, EnableFocusChange, EnableMouseCapture,
        KeyboardEnhancementFlags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
    },
    execute,
    style::ResetColor,
    terminal::{
        self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
        LeaveAlternateScreen,
    },
};

/// The terminal is the game's for as long as this lives.
pub struct Modes(());

impl Modes {
    pub fn enter() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let modes = Self(());
        // A panic's message must come after the switch back, or it goes with the game's screen.
        let (report, owner) = (panic::take_hook(), thread::current().id());
        panic::set_hook(Box::new(move |panic| {
            if thread::current().id() == owner {
                restore();
            }
            report(panic);
        }));
        let mut out = io::stdout();
        execute!(out, EnterAlternateScreen, cursor::Hide, DisableLineWrap)?;
        execute!(out, EnableFocusChange, EnableMouseCapture)?;
        // Terminals without key releases ignore this, and Windows, which has them, refuses it.
        _ = execute!(out, PushKeyboardEnhancementFlags(KeyboardEnhancementFlags::all()));
        Ok(modes)
    }
}

impl Drop for Modes {
    fn drop(&mut self) {
        restore();
    }
}

/// Does all that it can, once: the terminal may have gone.
fn restore() {
    if !terminal::is_raw_mode_enabled().unwrap_or(true) {
        return;
    }
    let mut out = io::stdout();
    _ = execute!(out, PopKeyboardEnhancementFlags);
    _ = execute!(out, DisableMouseCapture, DisableFocusChange);
    // After a resize, tmux would carry part of an uncleared picture over to the shell's screen.
    _ = execute!(out, ResetColor, Clear(ClearType::All));
    _ = execute!(out, EnableLineWrap, cursor::Show, LeaveAlternateScreen);
    _ = terminal::disable_raw_mode();
}
