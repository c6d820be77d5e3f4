//! A small copy of `hanoi` that starts the judged program, and reports what it used.
//!
//! A process inherits its parent's peak memory. The judge holds large inputs, so it cannot measure
//! a child of its own.

use super::limits::Limits;
use crate::system::Usage;
use std::io;
use std::path::Path;
use std::process::{Command, ExitStatus};

/// The first argument of the launcher. It is no command for users.
pub const LAUNCH: &str = "--launch-judged-program";

/// Runs with the arguments that `wrap` gave it.
#[cfg(unix)]
pub fn launch(words: &[std::ffi::OsString]) -> Option<()> {
    use std::os::unix::process::ExitStatusExt;
    let [report, stack, seconds, program, arguments @ ..] = words else { return None };
    let stack = stack.to_str()?.parse().ok()?;
    let seconds = seconds.to_str()?.parse().ok()?;
    let limited = crate::system::limit_children(stack, seconds)
        .map_err(|cause| io::Error::other(format!("its limits cannot be set: {cause}")));
    let text = match limited.and_then(|()| Command::new(program).args(arguments).status()) {
        Ok(status) => {
            let Usage { cpu, writes, memory } = crate::system::usage_of_children();
            format!("{} {} {writes} {memory}", status.into_raw(), cpu.as_micros())
        }
        Err(cause) => cause.to_string(),
    };
    std::fs::write(report, text).ok()
}

/// Puts the launcher in front of a program.
#[cfg(unix)]
pub fn wrap(program: &std::ffi::OsStr, limits: &Limits, report: &Path) -> io::Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    // This bound only matters if the judge itself is killed, or cannot watch the program.
    let seconds = limits.time.0.ceil() as u64 + 1;
    command.arg(LAUNCH).arg(report).arg(limits.stack.bytes().to_string());
    command.arg(seconds.to_string()).arg(program);
    Ok(command)
}

/// The program's own status and usage. `None` if the launcher did not live to report them.
#[cfg(unix)]
pub fn read_report(report: &Path) -> Option<io::Result<(ExitStatus, Usage)>> {
    use std::os::unix::process::ExitStatusExt;
    use std::time::Duration;
    let text = std::fs::read_to_string(report).ok().filter(|text| !text.is_empty())?;
    let numbers: Option<Vec<u64>> = text.split(' ').map(|word| word.parse().ok()).collect();
    let Some(&[status, cpu, writes, memory]) = numbers.as_deref() else {
        return Some(Err(io::Error::other(text)));
    };
    let usage = Usage { cpu: Duration::from_micros(cpu), writes, memory };
    Some(Ok((ExitStatus::from_raw(status as i32), usage)))
}

#[cfg(not(unix))]
pub fn launch(_: &[std::ffi::OsString]) -> Option<()> {
    None
}

#[cfg(not(unix))]
pub fn wrap(program: &std::ffi::OsStr, _: &Limits, _: &Path) -> io::Result<Command> {
    // As cmd does, look in the current folder first.
    let here = std::env::current_dir()?.join(program);
    let mut with_extension = here.clone().into_os_string();
    with_extension.push(".exe");
    let is_program = |path: &std::path::PathBuf| crate::files::is_executable(path).unwrap_or(false);
    let found = [here, with_extension.into()].into_iter().find(is_program);
    Ok(Command::new(found.unwrap_or(program.into())))
}

#[cfg(not(unix))]
pub fn read_report(_: &Path) -> Option<io::Result<(ExitStatus, Usage)>> {
    None
}
