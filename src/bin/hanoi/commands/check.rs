use super::{Command, Exit};
use crate::arguments::Arguments;
use crate::check::{check, Kind, Outcome, Strictness};
use crate::subject::Subject;
use crate::text::remark;
use crate::trouble::{Result, Trouble};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Far more than any judge sends, and a bound on our memory.
const LARGEST_INPUT: usize = 64 << 20;

pub const COMMAND: Command = Command {
    name: "check",
    summary: "check an output file, as a testlib checker",
    help: "Usage: hanoi check PROBLEM INPUT OUTPUT [ANSWER] [--exact]

Checks OUTPUT as the answer to INPUT. Either may be - for standard input. ANSWER
is accepted and not read. The message is on standard error:

  ok (exit 0), wrong answer (1), wrong output format (2), FAIL (3)

FAIL is an invalid INPUT or a wrong call.

  --exact   do not forgive CRLF, or white space at the ends

Example:
  ./mine < 01.in | hanoi check sgu-202 01.in -
",
    run,
};

pub fn strictness(arguments: &mut Arguments) -> Strictness {
    match arguments.flag("--exact") {
        true => Strictness::Exact,
        false => Strictness::Forgiving,
    }
}

fn run(arguments: Arguments) -> Result<Exit> {
    let (exit, message) = match outcome(arguments) {
        Ok(Ok(forgiven)) => {
            (0, forgiven.remark().map_or("ok".into(), |remark| format!("ok ({remark})")))
        }
        Ok(Err(finding)) => match finding.kind {
            Kind::WrongFormat => (2, format!("wrong output format {}", finding.text())),
            Kind::WrongAnswer | Kind::Unfinished => (1, format!("wrong answer {}", finding.text())),
        },
        Err(trouble) => (3, format!("FAIL {}", trouble.line())),
    };
    remark(message.trim_end());
    Ok(exit)
}

fn outcome(mut arguments: Arguments) -> Result<Outcome> {
    let strictness = strictness(&mut arguments);
    let name = arguments.operand("PROBLEM")?;
    let (input_path, output_path) = (arguments.operand("INPUT")?, arguments.operand("OUTPUT")?);
    arguments.optional_operand()?;
    if input_path == "-" && output_path == "-" {
        return Err(arguments.misuse("INPUT and OUTPUT cannot both be standard input"));
    }
    arguments.finish()?;
    let (subject, input_path) = (Subject::named(&name)?, Path::new(&input_path));
    let mut input = Vec::new();
    let read = open(input_path)?.take(LARGEST_INPUT as u64 + 1).read_to_end(&mut input);
    if read.map_err(Trouble::with_file("read", input_path))? > LARGEST_INPUT {
        return Err(Trouble::new(format!("{} is over 64 MB", input_path.display())));
    }
    check(&subject, &input, &mut open(Path::new(&output_path))?, strictness)
}

fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path.as_os_str() == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(Trouble::with_file("read", path))?))
}
