use super::about::About;
use super::arguments::Arguments;
use super::{options, Command, Exit};
use crate::catalog::facts::Checker;
use crate::console::print;
use crate::error::{Error, Result};
use crate::files::Drafts;
use crate::system;
use crate::text::{counted, escaped};
use hanoi::solution;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

pub const COMMAND: Command = Command {
    name: "tests",
    summary: "write a problem's tests to a folder",
    help: "Usage: hanoi tests PROBLEM DIR [--max-disks N]

Writes the tests of `hanoi judge` to DIR, as 01.in, 01.out and so on. It also
says whether it is enough to compare outputs. It never replaces a file.

  --max-disks N   for a folder of samples: go up to N disks. The default is 10,
                  or 30 if the answer is a count.

Example:
  hanoi tests cses-2165 test
",
    run,
};

fn run(mut arguments: Arguments) -> Result<Exit> {
    let max_disks = options::max_disks(&mut arguments)?;
    let name = arguments.operand("PROBLEM")?;
    let folder = PathBuf::from(arguments.operand("DIR")?);
    arguments.finish()?;
    let problem = options::problem(&name, max_disks)?;
    let inputs = problem.tests(&problem.plan());
    let path = |number: usize, ending| folder.join(format!("{number:02}.{ending}"));
    let mut paths = (1..=inputs.len()).flat_map(|number| [path(number, "in"), path(number, "out")]);
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        return Err(Error::new(format!("{} exists, so nothing was written", taken.display())));
    }
    fs::create_dir_all(&folder).map_err(Error::with_file("create", &folder))?;
    // So that Ctrl-C lets the drafts be removed.
    system::catch_interruptions();
    let mut drafts = Drafts::default();
    for (number, input) in (1..).zip(&inputs) {
        drafts.add(&path(number, "in"), |file| file.write_all(input.as_bytes()))?;
        drafts.add(&path(number, "out"), |file| {
            problem.answer(input, file).map_err(|error| match error {
                solution::Error::Output(cause) => cause,
                error => io::Error::other(error),
            })
        })?;
        if let Some(exit) = system::interruption() {
            return Ok(exit);
        }
    }
    drafts.commit_as_new()?;
    let advice = if problem.facts.dispute.is_some()
        || matches!(problem.facts.checker, Checker::ReplayAny(_))
    {
        format!(
            "Several answers can be right, so it needs the checker: hanoi check {} INPUT OUTPUT",
            problem.name
        )
    } else {
        "Each test has one right answer, so exact comparison is enough.".to_string()
    };
    let tests = counted(inputs.len(), "test");
    let folder = escaped(folder.as_os_str().as_encoded_bytes());
    let recognised = About::of(&problem).recognition_and_task();
    print(&format!("{recognised}Wrote {tests} to {folder}.\n{advice}\n")).map(|()| 0)
}
