use super::{Command, Exit};
use crate::arguments::Arguments;
use crate::catalog::PROBLEMS;
use crate::lookup::mentions;
use crate::text::{padded, print, width};
use crate::trouble::{Result, Trouble};

pub const COMMAND: Command = Command {
    name: "list",
    summary: "list the problems",
    help: "Usage: hanoi list [WORD]

Lists the problems, and whether each one's judge takes Rust. WORD keeps those
that have it in their name, title, task or id on another judge.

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
    let mut rows = vec![["NAME", "TITLE", "TASK", "RUST"]];
    let found = PROBLEMS.iter().filter(|problem| mentions(problem, &word));
    rows.extend(found.map(|p| [p.name(), p.id_and_title().1, p.task, p.rust()]));
    if rows.len() == 1 {
        return Err(Trouble::new(format!("no problem mentions {word:?}; `hanoi list` shows all")));
    }
    let widths = [0, 1, 2].map(|at| rows.iter().map(|row| width(row[at])).max().unwrap_or(0));
    let line = |row: &[&str; 4]| {
        let cells: String = row.iter().zip(widths).map(|(cell, w)| padded(cell, w + 2)).collect();
        cells + row[3] + "\n"
    };
    print(&rows.iter().map(line).collect::<String>()).map(|()| 0)
}
