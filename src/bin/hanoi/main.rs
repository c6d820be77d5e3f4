//! `hanoi`, the companion command. It is never part of a submission, so it may use today's Rust.

#[clippy::msrv = "1.87"]
mod arguments;
#[clippy::msrv = "1.87"]
mod board;
#[clippy::msrv = "1.87"]
mod bundle;
#[clippy::msrv = "1.87"]
mod catalog;
#[clippy::msrv = "1.87"]
mod check;
#[clippy::msrv = "1.87"]
mod commands;
#[clippy::msrv = "1.87"]
mod fit;
#[clippy::msrv = "1.87"]
mod format;
#[clippy::msrv = "1.87"]
mod judge;
#[clippy::msrv = "1.87"]
mod lookup;
#[clippy::msrv = "1.87"]
mod picture;
#[clippy::msrv = "1.87"]
mod rendering;
#[clippy::msrv = "1.87"]
mod subject;
#[allow(dead_code)]
#[path = "../../template.rs"]
mod template;
#[cfg(test)]
#[allow(dead_code)]
mod terminal_stub;
#[clippy::msrv = "1.87"]
mod text;
#[clippy::msrv = "1.87"]
mod trouble;

#[clippy::msrv = "1.87"]
fn main() -> std::process::ExitCode {
    commands::run(std::env::args_os().skip(1).collect()).into()
}
