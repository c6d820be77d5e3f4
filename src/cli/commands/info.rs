use super::about::About;
use super::arguments::Arguments;
use super::{options, Command, Exit};
use crate::catalog::facts::ComparedWith;
use crate::console::print;
use crate::error::Result;
use crate::submit::what_to_submit;
use crate::text::wrapped;

pub const COMMAND: Command = Command {
    name: "info",
    summary: "explain a problem and its solution",
    help: "Usage: hanoi info PROBLEM

Shows the task, the idea of the solution, its cost, the traps, and what to
submit. To read the task alone, without the solution, use `hanoi task`.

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
    let mut items = wrapped(&format!("- Submit: {}", what_to_submit(&problem)));
    items += &problem.page.doubt();
    if problem.facts.is_on_a_judge() && problem.facts.compared_with == ComparedWith::Statement {
        items += &wrapped(
            "- Less checked: we have compared our answers only with the statement, or with a \
             solution to a similar problem. We found no test data and no other solution for it.",
        );
    }
    let about = About::of(&problem);
    print(&(about.statement(&problem, &items) + &about.explanation())).map(|()| 0)
}
