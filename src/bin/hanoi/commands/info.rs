use super::{Command, Exit};
use crate::arguments::Arguments;
use crate::subject::Subject;
use crate::text::print;
use crate::trouble::Result;

pub const COMMAND: Command = Command {
    name: "info",
    summary: "explain a problem and its solution",
    help: "Usage: hanoi info PROBLEM

Shows the link, the task, its formats and limits, the idea of the solution, and
what is not confirmed. For a folder of samples, shows what was understood from
them and what was assumed.

Example:
  hanoi info P1242
",
    run,
};

fn run(mut arguments: Arguments) -> Result<Exit> {
    let name = arguments.operand("PROBLEM")?;
    arguments.finish()?;
    let text = match Subject::named(&name)? {
        Subject::BuiltIn(problem) => {
            let lines = problem.header().filter(|line| !line.starts_with("```"));
            lines.flat_map(|line| [line, "\n"]).collect()
        }
        Subject::Fitted(fitted) => fitted.description(),
    };
    print(&text).map(|()| 0)
}
