//! What the judge shows while it runs.

use crate::console::{coloured, is_interactive, print, Colour};
use crate::error::{Error, Result};
use crate::judge::verdict::Verdict;
use crate::system::Usage;
use std::io::ErrorKind;

/// Clears the terminal's current line, so that it can be written again.
const REWRITE: &str = "\r\x1b[K";

/// At a terminal, shows a line for as long as the work takes.
pub fn while_showing<T>(line: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    if !is_interactive() {
        return work();
    }
    say(line)?;
    let done = work();
    say(REWRITE).and(done)
}

pub fn megabytes(usage: Usage) -> String {
    format!("{:.1} MB", usage.memory as f64 / f64::from(1 << 20))
}

pub fn painted(verdict: Verdict) -> String {
    let colour = if verdict == Verdict::Accepted { Colour::Green } else { Colour::Red };
    coloured(verdict.name(), colour)
}

/// Judging goes on without a reader, because the exit code must stay a true verdict.
pub fn say(text: &str) -> Result<()> {
    match print(text) {
        Err(Error::Output(cause)) if cause.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.map_err(|error| Error::new(error.line())),
    }
}
