//! Runs a `solve` function as a program: streams, errors and exit codes.

use std::io::{self, IsTerminal, Read, Write};

pub use super::error::{Error, Result};
pub use super::input::Input;
pub use super::output::Output;

/// Runs `solve` on the standard streams.
///
/// Bad input ends the process with exit code 2 and a failed write with 1, each after one line on
/// standard error. A reader that has gone away, as `head` does, is no failure.
///
/// ```no_run
/// hanoi::solution::run(|input, out| {
///     let disks: u32 = input.number("the number of disks", 0..=63)?;
///     writeln!(out, "{}", (1u64 << disks) - 1)
/// });
/// ```
pub fn run(solve: impl FnOnce(&mut Input, &mut Output) -> Result<()>) {
    let mut stdin = io::stdin();
    let is_typed = stdin.is_terminal();
    let input = Input::new(&mut stdin, is_typed);
    let (code, error) = match stdout().and_then(|mut stdout| answer(input, &mut stdout, solve)) {
        Ok(()) => return,
        Err(Error::Output(ref cause)) if cause.kind() == io::ErrorKind::BrokenPipe => return,
        Err(error @ Error::Output(_)) => (1, error),
        Err(error) => (2, error),
    };
    let _ = writeln!(io::stderr(), "error: {}", error);
    std::process::exit(code)
}

/// Runs `solve` on any streams. What it wrote before meeting bad input is still delivered.
pub fn run_on(
    reader: &mut dyn Read,
    writer: &mut dyn Write,
    solve: impl FnOnce(&mut Input, &mut Output) -> Result<()>,
) -> Result<()> {
    answer(Input::new(reader, false), writer, solve)
}

fn answer(
    mut input: Input,
    writer: &mut dyn Write,
    solve: impl FnOnce(&mut Input, &mut Output) -> Result<()>,
) -> Result<()> {
    let mut out = Output::new(writer);
    match solve(&mut input, &mut out) {
        failed @ Err(Error::Output(_)) => failed,
        solved => solved.and(out.flush().map_err(Error::Output)),
    }
}

/// `Stdout` cuts each write at its last newline, which spoils the page-sized writes.
#[cfg(unix)]
fn stdout() -> Result<impl Write> {
    use std::os::fd::AsFd;
    io::stdout().as_fd().try_clone_to_owned().map(std::fs::File::from).map_err(Error::Output)
}

/// `Stdout` also converts text for the Windows console.
#[cfg(not(unix))]
fn stdout() -> Result<impl Write> {
    Ok(io::stdout())
}
