use super::arguments::Arguments;
use super::{options, Command, Exit};
use crate::console::print;
use crate::error::Result;
use crate::submit::{advised, judge_languages, languages};

pub const COMMAND: Command = Command {
    name: "info",
    summary: "explain a problem and its solution",
    help: "Usage: hanoi info PROBLEM

Shows the task, the idea of the solution, the traps, and what to submit. To read
the task alone, without the solution, use `hanoi task`.

For a folder of samples, it shows the inferred format and what was assumed, so
that you can compare them with the statement.

Example:
  hanoi info P1242
",
    run,
};

fn run(mut arguments: Arguments) -> Result<Exit> {
    let name = arguments.operand("PROBLEM")?;
    arguments.finish()?;
    let problem = options::problem(&name, None)?;
    let known: Vec<_> = languages(&problem).iter().map(|language| language.name()).collect();
    let submit = format!(
        "- Submit: {}. We have this solution in {}.\n",
        advised(&problem).name(),
        known.join(", ")
    );
    let statement = problem.statement(&judge_languages(&problem));
    print(&format!("{statement}{submit}{}", problem.header().explanation)).map(|()| 0)
}
