use super::about::About;
use super::arguments::{number, Arguments};
use super::{options, Command, Exit};
use crate::catalog::units::{Megabytes, Seconds};
use crate::catalog::Problem;
use crate::error::{Error, Result};
use crate::judge::{Judging, Overrides, Rerun, Stress, Submission};
use crate::shell::shell_word;
use crate::testgen::TestPlan;
use crate::{files, system};
use std::path::Path;

pub const COMMAND: Command = Command {
    name: "judge",
    summary: "test your own program, and explain its first mistake",
    help: "Usage: hanoi judge PROBLEM SOURCE [OPTIONS]
       hanoi judge PROBLEM [OPTIONS] -- COMMAND...

Runs your program on our tests, from small to large, and then on random inputs.
If it fails, you get a small input on which it fails.

SOURCE is a .c, .cpp, .java, .js, .py or .rs file, or an executable. Where the
site takes a function, SOURCE holds the text of the site's editor.
COMMAND runs a whole program as you give it, without a shell.

  --test N               run only test N
  --input PATH           run your own input file, or a folder of .in files
  --stress N             also try N more random inputs
  --seed S               use other random inputs for --stress (the default is 1)
  --time-limit SECONDS   CPU time for each test, in place of the judge's limit
  --memory-limit MB      memory for each test, in place of the judge's limit
  --exact                do not forgive CRLF, or white space at the ends of lines
  --max-disks N          for a folder of samples: test up to N disks. The
                         default is 10, or 30 if the answer is a count.

The exit code is 0 if the program is accepted, 1 if it is rejected, and 2 if it
could not be judged.

Examples:
  hanoi judge cses-2165 mine.cpp
  hanoi judge hdu-1997 mine.c --stress 1000
  hanoi judge boj-1914 -- pypy3 mine.py
",
    run,
};

fn run(mut arguments: Arguments) -> Result<Exit> {
    let is_exact = arguments.flag("--exact");
    let time = arguments.number("--time-limit", "the time limit in seconds", 0.001..=86_400.0)?;
    let memory = arguments.number("--memory-limit", "the memory limit in MB", 1..=1_000_000)?;
    let max_disks = options::max_disks(&mut arguments)?;
    let only = arguments.option("--test")?;
    let own = arguments.option("--input")?;
    let stress =
        arguments.number("--stress", "the number of random inputs", 1..=u64::from(u32::MAX))?;
    let seed = arguments.number("--seed", "the seed", 0..=u64::MAX)?;
    if seed.is_some() && stress.is_none() {
        return Err(arguments.misuse("--seed needs --stress"));
    }
    let command = arguments.after_dashes();
    let name = arguments.operand("PROBLEM")?;
    let mut rerun =
        Rerun { start: vec!["hanoi".into(), "judge".into(), name.clone()], end: Vec::new() };
    let source = match &command {
        None => Some(arguments.operand("SOURCE or `-- COMMAND`")?),
        Some(words) if words.is_empty() => return Err(arguments.misuse("COMMAND is missing")),
        Some(words) => {
            rerun.end = [&["--".into()], &words[..]].concat();
            None
        }
    };
    rerun.start.extend(source.clone());
    if is_exact {
        rerun.start.push("--exact".into());
    }
    if let Some(seconds) = time {
        rerun.start.extend(["--time-limit".into(), f64::to_string(&seconds).into()]);
    }
    if let Some(megabytes) = memory {
        rerun.start.extend(["--memory-limit".into(), u32::to_string(&megabytes).into()]);
    }
    if let Some(disks) = max_disks {
        rerun.start.extend(["--max-disks".into(), disks.to_string().into()]);
    }
    arguments.finish()?;

    let problem = options::problem(&name, max_disks)?;
    let submission = match source {
        Some(source) => Submission::of_file(source.into(), &problem, &shell_word(&name))?,
        None => Submission::Command(command.unwrap_or_default()),
    };
    let plan = problem.plan();
    let runs_all = only.is_none() && own.is_none();
    let (names, tests) = match own {
        Some(path) => own_tests(&problem, &plan, path.as_ref())?.into_iter().unzip(),
        None => (Vec::new(), problem.tests(&plan)),
    };
    let only = only.map(|word| number("the number of a test", &word, 1..=tests.len()));
    let about = About::of(&problem);
    let judge = Judging {
        problem: &problem,
        plan: &plan,
        only: only.transpose()?,
        tests,
        stress: Stress { count: stress.unwrap_or(0), seed: seed.unwrap_or(1) },
        overrides: Overrides { time: time.map(Seconds), memory: memory.map(Megabytes) },
        is_exact,
        rerun,
        names,
        hint: format!("For a hint: hanoi task {} --hint\n", shell_word(&name)),
        opening: about.recognition_and_task() + &about.other_id(&problem),
        closing: if runs_all { about.after_acceptance } else { String::new() },
    };
    let accepted = judge.run(submission);
    system::interruption().map_or(accepted.map(|accepted| Exit::from(!accepted)), Ok)
}

/// The name of each of the user's files, and its input as a judge would send it.
fn own_tests(problem: &Problem, plan: &TestPlan, path: &Path) -> Result<Vec<(String, String)>> {
    let mut paths = if path.is_dir() { files::list(path)? } else { vec![path.into()] };
    paths.retain(|file| file == path || files::extension(file) == "in");
    paths.sort_by_key(|file| file.as_os_str().len());
    if paths.is_empty() {
        return Err(Error::new(format!("{} has no .in files", path.display())));
    }
    let read = |path: &std::path::PathBuf| {
        let cases = problem.valid_cases(plan, &files::read(path)?);
        let cases = cases.map_err(|error| {
            Error::new(format!("{} is not a valid input: {}", path.display(), error.line()))
        })?;
        Ok((files::name(path), problem.input_of(&cases)))
    };
    paths.iter().map(read).collect()
}
