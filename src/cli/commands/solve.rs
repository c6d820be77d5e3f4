use super::about::About;
use super::arguments::Arguments;
use super::{options, Command, Exit};
use crate::console::remark;
use crate::error::Result;
use std::io::IsTerminal;

pub const COMMAND: Command = Command {
    name: "solve",
    summary: "run a solution on standard input",
    help: "Usage: hanoi solve [PROBLEM]

Reads an input from standard input and prints the answer, exactly as the
problem's own binary does. Without PROBLEM, it solves `classic`.

Example:
  echo 2 | hanoi solve cses-2165
",
    run,
};

fn run(mut arguments: Arguments) -> Result<Exit> {
    let name = arguments.optional_operand()?.unwrap_or("classic".into());
    arguments.finish()?;
    let problem = options::problem(&name, None)?;
    let about = About::of(&problem);
    let is_terminal = std::io::stderr().is_terminal();
    let assumed = if is_terminal { about.assumed(&problem) } else { about.recognition_and_task() };
    if !assumed.is_empty() {
        remark(assumed.trim_end());
    }
    hanoi::solution::run(|input, out| problem.solve(input, out));
    Ok(0)
}
