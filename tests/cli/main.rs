//! The binaries, run as a user or a judge runs them.

#[clippy::msrv = "1.87"]
mod bundles;
#[clippy::msrv = "1.87"]
mod check;
#[clippy::msrv = "1.87"]
mod commands;
#[clippy::msrv = "1.87"]
mod faults;
#[clippy::msrv = "1.87"]
mod fixtures;
#[clippy::msrv = "1.87"]
mod folders;
#[clippy::msrv = "1.87"]
mod input;
#[clippy::msrv = "1.87"]
mod judge;
#[allow(dead_code)]
#[clippy::msrv = "1.87"]
mod learner;
#[clippy::msrv = "1.87"]
mod output;
#[clippy::msrv = "1.87"]
mod registry;
#[clippy::msrv = "1.87"]
mod show;
#[clippy::msrv = "1.87"]
mod support;
#[cfg(target_os = "linux")]
#[clippy::msrv = "1.87"]
mod terminal;
