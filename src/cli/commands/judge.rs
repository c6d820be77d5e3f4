use super::arguments::Arguments;
use super::{options, Command, Exit};
use crate::catalog::facts::{Megabytes, Seconds};
use crate::catalog::tests::Tests;
use crate::catalog::Problem;
use crate::error::{Error, Result};
use crate::judge::{Judge, Overrides, Submission};
use crate::text::shell_word;
use crate::{files, system};
use std::ffi::OsString;
use std::path::Path;

pub const COMMAND: Command = Command {
    name: "judge",
    summary: "test your own program, and explain its first mistake",
    help: "Usage: hanoi judge PROBLEM SOURCE [OPTIONS]
       hanoi judge PROBLEM [OPTIONS] -- COMMAND...

Runs your program on our tests, from small to large, and then on random inputs.
If it fails, you get the smallest failing input that we can find.

SOURCE is a .rs, .c, .cpp, .java or .py file. COMMAND runs as you give it,
without a shell.

  --test N               run only test N
  --input PATH           run your own input file, or a folder of .in files
  --stress N             also try N more random inputs
  --seed S               use other random inputs for --stress (the default is 1)
  --time-limit SECONDS   CPU time for each test, in place of the judge's limit
  --memory-limit MB      memory for each test, in place of the judge's limit
  --exact                do not forgive CRLF, or white space at the ends of lines
  --max-disks N          for a folder of samples: test up to N disks, not 10

The exit code is 0 if the program is accepted, 1 if it is rejected, and 2 if it
could not be judged.

Examples:
  hanoi judge cses-2165 mine.cpp
  hanoi judge hdu-1997 mine.c --stress 1000
  hanoi judge boj-1914 -- node mine.js
",
    run,
};

fn run(mut arguments: Arguments) -> Result<Exit> {
    let is_exact = arguments.flag("--exact");
    let time = arguments.number("--time-limit", "the time limit in seconds", 0.001..=86_400.0)?;
    let memory = arguments.number("--memory-limit", "the memory limit in MB", 1..=1_000_000)?;
    let max_disks = options::max_disks(&mut arguments)?;
    let (only, own) = (arguments.option("--test")?, arguments.option("--input")?);
    let stress =
        arguments.number("--stress", "the number of random inputs", 1..=u64::from(u32::MAX))?;
    let seed = arguments.number("--seed", "the seed", 0..=u64::MAX)?;
    if seed.is_some() && stress.is_none() {
        return Err(arguments.misuse("--seed needs --stress"));
    }
    let command = arguments.after_dashes();
    let name = arguments.operand("PROBLEM")?;
    let mut rerun = [format!("hanoi judge {}", shell_word(&name)), String::new()];
    let submission = match command {
        None => {
            let source = arguments.operand("SOURCE or `-- COMMAND`")?;
            rerun[0] += &format!(" {}", shell_word(&source));
            Submission::Source(source.into())
        }
        Some(words) if words.is_empty() => return Err(arguments.misuse("COMMAND is missing")),
        Some(words) => {
            rerun[1] = words
                .iter()
                .fold(" --".into(), |text, word| format!("{text} {}", shell_word(word)));
            Submission::Command(words)
        }
    };
    rerun[0].extend(is_exact.then_some(" --exact"));
    rerun[0].extend(time.map(|seconds| format!(" --time-limit {seconds}")));
    rerun[0].extend(memory.map(|megabytes| format!(" --memory-limit {megabytes}")));
    arguments.finish()?;

    let problem = options::problem(&name, max_disks)?;
    let tests = (problem.tests)();
    let caveat =
        caveat(&problem, &tests).filter(|_| only.is_none() && own.is_none()).unwrap_or_default();
    let (inputs, count) = chosen_inputs(&problem, &tests, own, only)?;
    let judge = Judge {
        problem: &problem,
        tests: &tests,
        inputs,
        count,
        stress: (stress.unwrap_or(0), seed.unwrap_or(1)),
        overrides: Overrides { time: time.map(Seconds), memory: memory.map(Megabytes) },
        is_exact,
        rerun,
        caveat,
    };
    let accepted = judge.run(submission);
    system::interruption().map_or(accepted.map(|accepted| Exit::from(!accepted)), Ok)
}

/// Samples show no limits, so an acceptance says how far it holds.
fn caveat(problem: &Problem, tests: &Tests) -> Option<String> {
    let (format, most) =
        (problem.format.as_ref().filter(|_| problem.is_inferred())?, tests.largest);
    let more = match most {
        ..=63 if format.is_count() => {
            " If the statement allows more, add --max-disks 64.".to_string()
        }
        ..=19 => format!(
            " If the statement allows more, add --max-disks 20:\n\
             a program that is fast enough for {most} disks may be too slow for 20."
        ),
        _ => " --max-disks changes that.".to_string(),
    };
    Some(format!("Up to {most} disks were tried.{more}\n"))
}

/// The inputs to run with their numbers, and how many there were to choose from.
fn chosen_inputs(
    problem: &Problem,
    tests: &Tests,
    own: Option<OsString>,
    only: Option<OsString>,
) -> Result<(Vec<(usize, String)>, usize)> {
    let inputs = match own {
        Some(path) => own_inputs(problem, tests, path.as_ref())?,
        None => problem.inputs(tests),
    };
    let count = inputs.len();
    let only = only
        .map(|word| super::arguments::number("the number of a test", &word, 1..=count))
        .transpose()?;
    Ok((
        (1..).zip(inputs).filter(|(number, _)| only.unwrap_or(*number) == *number).collect(),
        count,
    ))
}

/// The user's inputs, written as a judge would send them.
fn own_inputs(problem: &Problem, tests: &Tests, path: &Path) -> Result<Vec<String>> {
    let mut paths = if path.is_dir() { files::list(path)? } else { vec![path.into()] };
    paths.retain(|file| file == path || files::extension(file) == "in");
    paths.sort_by_key(|file| file.as_os_str().len());
    if paths.is_empty() {
        return Err(Error::new(format!("{} has no .in files", path.display())));
    }
    let read = |path: &std::path::PathBuf| {
        let cases = problem.valid_cases(tests, &files::read(path)?);
        let cases = cases.map_err(|error| {
            Error::new(format!("{} is not a valid input: {}", path.display(), error.line()))
        })?;
        Ok(problem.facts.layout.join(&cases))
    };
    paths.iter().map(read).collect()
}
