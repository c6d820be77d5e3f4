//! The binaries, run as a user or a judge runs them.

mod bundle;
mod check;
mod clang;
mod commands;
mod folders;
mod formats;
mod functions;
mod inference;
mod input;
mod judge;
mod manual;
mod newest;
mod output;
mod problems;
#[clippy::msrv = "1.87"]
mod programs;
mod show;
mod support;
#[cfg(target_os = "linux")]
mod terminal;
#[cfg(target_os = "linux")]
mod wine;
