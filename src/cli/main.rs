//! The `hanoi` command.
//!
//! A module may use only those in the rows below its own, and the library. A test checks this.
//!
//! | Modules | Job |
//! | --- | --- |
//! | `commands` | arguments and printing |
//! | `judge` `infer` | run a program; find a format from samples |
//! | `check` `submit` | check one output against one input; make the file to submit |
//! | `show` | pictures |
//! | `catalog` | what we know: problems, judges, and finding by name |
//! | `testgen` | test plans, generators and validators |
//! | `rules` | the board, the games, and the formats of listings |
//! | `language` | one row for each programming language |
//! | `console` `files` `shell` | the terminal, the user's files, and commands to paste |
//! | `error` | why a command failed |
//! | `system` `text` | the operating system, and text for a terminal |

// Each `problem.rs` and `brute.rs` lies beside its solution, but is compiled into this program.
// There, this name is clearer than `crate`.
extern crate self as hanoi_command;

mod catalog;
mod check;
mod commands;
mod console;
mod error;
mod files;
mod infer;
mod judge;
mod language;
mod rules;
mod shell;
mod show;
mod submit;
mod system;
mod testgen;
mod text;

// The tests that need the command's insides, such as a problem's facts.
#[cfg(test)]
#[path = "../../tests/internal/mod.rs"]
mod internal_tests;
#[cfg(test)]
use internal_tests::twins;

fn main() -> std::process::ExitCode {
    commands::run(std::env::args_os().skip(1).collect()).into()
}
