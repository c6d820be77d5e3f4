use super::{Command, Exit};
use crate::arguments::Arguments;
use crate::lookup::find;
use crate::text::print;
use crate::trouble::Result;

pub const COMMAND: Command = Command {
    name: "info",
    summary: "explain a problem and its solution",
    help: "Usage: hanoi info PROBLEM

Shows the link, the task, its formats and limits, the idea of the solution, and
what is not confirmed.

Example:
  hanoi info P1242
",
    run,
};

fn run(mut arguments: Arguments) -> Result<Exit> {
    let name = arguments.operand("PROBLEM")?;
    arguments.finish()?;
    let lines = find(&name.to_string_lossy())?.header().filter(|line| !line.starts_with("```"));
    print(&lines.flat_map(|line| [line, "\n"]).collect::<String>()).map(|()| 0)
}
