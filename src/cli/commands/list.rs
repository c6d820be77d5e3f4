use super::arguments::Arguments;
use super::{Command, Exit};
use crate::catalog::built_in;
use crate::catalog::lookup::mentions;
use crate::console::print;
use crate::error::{Error, Result};
use crate::submit::advised;
use crate::text::{padded, width};

pub const COMMAND: Command = Command {
    name: "list",
    summary: "list the problems",
    help: "Usage: hanoi list [WORD]

Lists the problems. With WORD, it lists only those that have this word in their
name, title, task, or id on another judge.

RUST says whether the judge takes Rust, and SUBMIT is the language to send.
LEVEL is our own estimate: beginner, easy, medium, hard or expert.

Example:
  hanoi list luogu
",
    run,
};

fn run(mut arguments: Arguments) -> Result<Exit> {
    let mut word = String::new();
    while let Some(part) = arguments.optional_operand()? {
        word += &part.to_string_lossy();
    }
    let mut rows = vec![["NAME", "TITLE", "TASK", "RUST", "SUBMIT", "LEVEL"].map(String::from)];
    for problem in built_in().iter().filter(|problem| mentions(problem, &word)) {
        let (facts, submit) = (&problem.facts, advised(problem).name());
        rows.push(
            [
                &problem.name,
                facts.title,
                facts.summary,
                facts.judge.rust.word(),
                submit,
                &facts.level.word(),
            ]
            .map(String::from),
        );
    }
    if rows.len() == 1 {
        return Err(Error::new(format!(
            "no problem mentions {word:?}; `hanoi list` shows them all"
        )));
    }
    let widths =
        [0, 1, 2, 3, 4].map(|at| rows.iter().map(|row| width(&row[at])).max().unwrap_or(0));
    let line = |row: &[String; 6]| {
        let cells: String = row.iter().zip(widths).map(|(cell, w)| padded(cell, w + 2)).collect();
        cells + &row[5] + "\n"
    };
    print(&rows.iter().map(line).collect::<String>()).map(|()| 0)
}
