use super::{Command, Exit};
use crate::arguments::Arguments;
use crate::subject::Subject;
use crate::trouble::Result;

pub const COMMAND: Command = Command {
    name: "solve",
    summary: "run a solution on standard input",
    help: "Usage: hanoi solve [PROBLEM]

Runs the solution on standard input, exactly as its own binary does. PROBLEM is
`classic` unless given.

Example:
  echo 2 | hanoi solve cses-2165
",
    run,
};

fn run(mut arguments: Arguments) -> Result<Exit> {
    let name = arguments.optional_operand()?.unwrap_or("classic".into());
    arguments.finish()?;
    let subject = Subject::named(&name)?;
    hanoi::solution::run(|input, out| subject.solve(input, out));
    Ok(0)
}
