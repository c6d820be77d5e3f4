//! The commands, and the choice between them.

mod about;
mod arguments;
mod bundle;
mod check;
mod info;
mod judge;
mod list;
mod options;
mod show;
mod solve;
mod task;
mod write_tests;

use crate::console::{print, remark};
use crate::error::{Error, Result};
use arguments::Arguments;
use std::ffi::OsString;
use std::io::ErrorKind;

/// The process's exit code.
type Exit = u8;

struct Command {
    name: &'static str,
    summary: &'static str,
    help: &'static str,
    run: fn(Arguments) -> Result<Exit>,
}

const COMMANDS: &[Command] = &[
    list::COMMAND,
    task::COMMAND,
    info::COMMAND,
    solve::COMMAND,
    bundle::COMMAND,
    judge::COMMAND,
    check::COMMAND,
    write_tests::COMMAND,
    show::COMMAND,
];

pub fn run(words: Vec<OsString>) -> Exit {
    dispatch(words).unwrap_or_else(|error| {
        let exit = match &error {
            Error::Output(cause) if cause.kind() == ErrorKind::BrokenPipe => return 0,
            Error::Output(_) => 1,
            Error::Message(_) => 2,
        };
        remark(format!("error: {}", error.line()));
        exit
    })
}

fn dispatch(mut words: Vec<OsString>) -> Result<Exit> {
    if words.is_empty() {
        remark(overview().trim_end());
        return Ok(2);
    }
    let first = words.remove(0);
    let text = match (first.to_str(), words.first()) {
        (Some(crate::judge::LAUNCH), _) => {
            return Ok(crate::judge::launch(&words).map_or(2, |()| 0))
        }
        (Some("--version" | "-V"), _) => format!("hanoi {}\n", env!("CARGO_PKG_VERSION")),
        (Some("help" | "--help" | "-h"), None) => overview(),
        (Some("help" | "--help" | "-h"), Some(name)) => command(name)?.help.to_string(),
        _ => {
            let command = command(&first)?;
            let mut arguments = Arguments::new(command.name, words);
            if !arguments.flag("--help") && !arguments.flag("-h") {
                return (command.run)(arguments);
            }
            command.help.to_string()
        }
    };
    print(&text).map(|()| 0)
}

fn command(name: &OsString) -> Result<&'static Command> {
    COMMANDS.iter().find(|command| name == command.name).ok_or_else(|| {
        let names: Vec<_> = COMMANDS.iter().map(|command| command.name).collect();
        Error::new(format!("no command is named {name:?}; the commands are {}", names.join(", ")))
    })
}

fn overview() -> String {
    let rows: Vec<_> = COMMANDS.iter().map(|c| format!("  {:8}{}", c.name, c.summary)).collect();
    format!(
        "Tower of Hanoi solutions for online judges.

Usage: hanoi COMMAND [ARGUMENTS]

{}

PROBLEM is a name from `hanoi list`, a title, a link, or a folder with a judge's
samples. For more on a command, run `hanoi COMMAND --help`.
`hanoi --version` shows the version.

Example:
  hanoi bundle cses-2165 -o main.rs
",
        rows.join("\n")
    )
}
