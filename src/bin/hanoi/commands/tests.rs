use super::{Command, Exit};
use crate::arguments::{number, Arguments};
use crate::catalog::Rules;
use crate::subject::Subject;
use crate::text::{escaped, print};
use crate::trouble::{Result, Trouble};
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

pub const COMMAND: Command = Command {
    name: "tests",
    summary: "write a problem's tests to a folder",
    help: "Usage: hanoi tests PROBLEM DIR [--max-disks N]

Writes the built-in tests to DIR as 01.in, 01.out and so on, and says whether
comparing outputs is enough. It overwrites nothing.

  --max-disks N   for a folder of samples: go up to N disks, not 10

Example:
  hanoi tests cses-2165 test
",
    run,
};

/// One answer for this many disks can already take a gigabyte.
const MOST_TESTED_DISKS: u32 = 25;

pub fn max_disks(arguments: &mut Arguments) -> Result<Option<u32>> {
    let word = arguments.option("--max-disks")?;
    word.map(|word| number("the most disks", &word, 1..=MOST_TESTED_DISKS)).transpose()
}

fn run(mut arguments: Arguments) -> Result<Exit> {
    let max_disks = max_disks(&mut arguments)?;
    let name = arguments.operand("PROBLEM")?;
    let folder = PathBuf::from(arguments.operand("DIR")?);
    arguments.finish()?;
    let subject = Subject::named(&name)?;
    let inputs = subject.test_inputs(max_disks)?;
    let path = |number: usize, ending| folder.join(format!("{number:02}.{ending}"));
    let mut paths = (1..=inputs.len()).flat_map(|number| [path(number, "in"), path(number, "out")]);
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        return Err(Trouble::new(format!("{} exists, so nothing was written", taken.display())));
    }
    fs::create_dir_all(&folder).map_err(Trouble::with_file("create", &folder))?;
    for (number, input) in (1..).zip(&inputs) {
        let (input_path, output_path) = (path(number, "in"), path(number, "out"));
        let written =
            File::create_new(&input_path).and_then(|mut file| file.write_all(input.as_bytes()));
        written.map_err(Trouble::with_file("write", &input_path))?;
        let mut output =
            File::create_new(&output_path).map_err(Trouble::with_file("write", &output_path))?;
        subject.answer(input.as_bytes(), &mut output)?;
    }
    let advice = match subject {
        Subject::BuiltIn(problem)
            if matches!(problem.rules, Rules::AnyRoute(..) | Rules::ManyPegs(..)) =>
        {
            let call = format!("hanoi check {} INPUT OUTPUT", problem.name());
            format!("Several answers can be right, so it needs the checker: {call}")
        }
        _ => "Each has one right answer, so exact comparison is enough.".to_string(),
    };
    let (count, folder) = (inputs.len(), escaped(folder.as_os_str().as_encoded_bytes()));
    let plural = if count == 1 { "" } else { "s" };
    print(&format!("Wrote {count} test{plural} to {folder}.\n{advice}\n")).map(|()| 0)
}
