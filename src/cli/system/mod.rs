//! What the standard library lacks: signals, process groups, resource limits and the console.
//!
//! All our calls to the system's libraries are here.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

use std::time::Duration;

/// What a program has used.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// User time and system time together.
    pub cpu: Duration,
    /// How often it has asked the system to write. macOS does not tell, so there it is 0.
    pub writes: u64,
    /// Peak resident memory, in bytes.
    pub memory: u64,
}

/// Why the system ended a program.
#[derive(Clone, Copy, PartialEq)]
pub enum Crash {
    BadMemoryAccess,
    /// On Unix, this looks like any other bad memory access.
    StackOverflow,
    Arithmetic,
    Other,
}
