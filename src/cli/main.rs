//! The `hanoi` command.
//!
//! Imports point one way: `commands`, then `judge`, then `check`, `submit` and `infer`, then
//! `catalog`, and last the library. The other modules are small tools that any of these may use.

mod catalog;
mod check;
mod commands;
mod console;
mod error;
mod files;
mod infer;
mod judge;
mod language;
mod show;
mod submit;
mod system;
mod text;

fn main() -> std::process::ExitCode {
    commands::run(std::env::args_os().skip(1).collect()).into()
}
