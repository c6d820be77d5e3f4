//! Writing to the user's terminal.

use crate::error::{Error, Result};
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

/// Unlike `print!`, it does not panic on a closed pipe.
pub fn print(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).map_err(Error::Output)
}

/// Prints a line on standard error.
pub fn remark(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// Whether standard output is a terminal that understands escape codes.
pub fn is_interactive() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
    !is_dumb && io::stdout().is_terminal() && crate::system::allow_escape_sequences()
}

/// The ANSI codes of the colours.
#[derive(Clone, Copy)]
pub enum Colour {
    Red = 31,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
}

/// The text in colour at a terminal, unless the user has set `NO_COLOR`.
pub fn coloured(text: &str, colour: Colour) -> String {
    let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if is_interactive() && !is_refused {
        format!("\x1b[{}m{text}\x1b[0m", colour as u8)
    } else {
        text.to_string()
    }
}
