//! The binaries, run as a user or a judge runs them.

#[clippy::msrv = "1.85"]
mod fixtures;
#[clippy::msrv = "1.85"]
mod input;
#[clippy::msrv = "1.85"]
mod output;
#[clippy::msrv = "1.85"]
mod support;
#[cfg(target_os = "linux")]
#[clippy::msrv = "1.85"]
mod terminal;
