use super::check::strictness;
use super::tests::max_disks;
use super::{Command, Exit};
use crate::arguments::{number, Arguments};
use crate::judge::{interruption, Judge, Program};
use crate::subject::Subject;
use crate::trouble::Result;
use std::time::Duration;

pub const COMMAND: Command = Command {
    name: "judge",
    summary: "test your own program, and explain its first mistake",
    help: "Usage: hanoi judge PROBLEM SOURCE [OPTIONS]
       hanoi judge PROBLEM [OPTIONS] -- COMMAND...

Runs your program on the built-in tests, from small to large, and stops at the
first failure. SOURCE is a .rs, .c, .cpp or .py file. COMMAND runs as given,
without a shell. Memory is not limited.

  --time-limit SECONDS   for each test, in place of the judge's limit
  --exact                do not forgive CRLF, or white space at the ends
  --max-disks N          for a folder of samples: test up to N disks, not 10

Exits with 0 if accepted, 1 if rejected, and 2 if it could not judge.

Examples:
  hanoi judge cses-2165 mine.cpp
  hanoi judge ./test mine.py --max-disks 15
  hanoi judge boj-1914 --time-limit 10 -- java Main
",
    run,
};

fn run(mut arguments: Arguments) -> Result<Exit> {
    let strictness = strictness(&mut arguments);
    let seconds = arguments.option("--time-limit")?;
    let seconds = seconds.map(|word| number("the time limit in seconds", &word, 0.001..=86_400.0));
    let max_disks = max_disks(&mut arguments)?;
    let command = arguments.after_dashes();
    let name = arguments.operand("PROBLEM")?;
    let program = match command.as_deref() {
        None => Program::Source(arguments.operand("SOURCE or `-- COMMAND`")?.into()),
        Some([]) => return Err(arguments.misuse("COMMAND is missing")),
        Some([program, words @ ..]) => {
            let mut command = std::process::Command::new(program);
            command.args(words);
            Program::Command(command.into())
        }
    };
    arguments.finish()?;
    let subject = Subject::named(&name)?;
    let time_limit = seconds.transpose()?.map_or(subject.time_limit(), Duration::from_secs_f64);
    let inputs = subject.test_inputs(max_disks)?;
    let accepted = Judge { subject, inputs, time_limit, strictness }.run(program);
    interruption().map_or(accepted.map(|accepted| Exit::from(!accepted)), Ok)
}
