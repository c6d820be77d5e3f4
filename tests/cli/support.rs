//! Finding the binaries and the samples.

use assert_cmd::assert::Assert;
use assert_cmd::Command;
use predicates::prelude::*;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Only there so that a hang fails the test; nothing is timed.
pub const PATIENCE: Duration = Duration::from_secs(900);

pub const CLASSIC_TWO: &str = "1 A->C\n2 A->B\n1 C->B\n";

/// Cargo runs the tests in the project's folder.
pub fn root() -> PathBuf {
    std::env::current_dir().unwrap()
}

/// A path from compile time. The checkout may have been copied or moved since then.
fn in_this_checkout(path: &str) -> PathBuf {
    let path = Path::new(path);
    root().join(path.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap_or(path))
}

pub fn binary(name: &str) -> PathBuf {
    let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    in_this_checkout(env!("CARGO_BIN_EXE_classic")).with_file_name(file)
}

pub fn command(program: impl AsRef<Path>) -> Command {
    let mut command = Command::new(program.as_ref());
    command.timeout(PATIENCE);
    command
}

pub fn run(name: &str, input: impl Into<Vec<u8>>) -> Assert {
    command(binary(name)).write_stdin(input).assert()
}

pub fn hanoi(arguments: &[&str]) -> Command {
    let mut command = command(binary("hanoi"));
    command.args(arguments);
    command
}

pub fn stdout(done: Assert) -> String {
    String::from_utf8(done.get_output().stdout.clone()).unwrap()
}

/// The names that `hanoi list` prints for these words.
pub fn listed(words: &[&str]) -> Vec<String> {
    let table = stdout(hanoi(&["list"]).args(words).assert().success());
    table.lines().skip(1).map(|row| row.split(' ').next().unwrap().to_string()).collect()
}

/// A new, empty folder.
pub fn scratch(name: &str) -> PathBuf {
    let folder = in_this_checkout(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// The same, for code that runs on several threads at once.
pub fn own_scratch(name: &str) -> PathBuf {
    let thread = format!("{:?}", std::thread::current().id());
    scratch(&format!("{name}-{}", thread.trim_matches(|c: char| !c.is_ascii_digit())))
}

/// Calls `work` on every item, on all cores.
pub fn in_parallel<T: Sync>(items: &[T], work: impl Fn(&T) + Sync) {
    assert!(!items.is_empty(), "there is nothing to test");
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        for core in 0..cores {
            let work = &work;
            scope.spawn(move || items.iter().skip(core).step_by(cores).for_each(work));
        }
    });
}

pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let listed = fs::read_dir(folder).unwrap_or_else(|e| panic!("{}: {e}", folder.display()));
    let mut paths: Vec<_> = listed.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap().to_str().unwrap().to_string()
}

/// The names of the solutions in `src/bin`.
pub fn problems() -> Vec<String> {
    let sources = entries(&root().join("src/bin"));
    let mut names: Vec<_> = sources.iter().map(|path| stem(path)).collect();
    names.sort();
    names
}

/// The function that the site calls in this language, if it calls one.
pub fn template(problem: &str, language: &str) -> Option<String> {
    let done = hanoi(&["task", problem, "--lang", language]).output().unwrap();
    done.status.success().then(|| String::from_utf8(done.stdout).unwrap())
}

/// Every site that takes a function takes it in Python.
pub fn function_problems() -> Vec<String> {
    problems().into_iter().filter(|problem| template(problem, "python").is_some()).collect()
}

/// The `.in` files of a problem: at least one.
pub fn samples(problem: &str) -> Vec<PathBuf> {
    let mut inputs = entries(&root().join("samples").join(problem));
    inputs.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
    assert!(!inputs.is_empty(), "{problem} has no samples");
    inputs
}

/// The text of a problem's facts. These tests cannot see the values inside the command.
pub fn facts(problem: &str) -> String {
    fs::read_to_string(root().join("src/bin").join(problem).join("problem.rs")).unwrap()
}

pub fn assert_passes_samples(program: &[&str], problem: &str) {
    let has_many_answers = facts(problem).contains("Checker::ReplayAny");
    for input in samples(problem) {
        let expected = fs::read_to_string(input.with_extension("out")).unwrap();
        let done = command(program[0]).args(&program[1..]).pipe_stdin(&input).unwrap().assert();
        let done = done.append_context("sample", input.display().to_string());
        let printed = stdout(done.success().stderr(""));
        if has_many_answers {
            for output in [&printed, &expected] {
                let mut check = hanoi(&["check", problem, "--exact"]);
                check.arg(&input).arg("-").write_stdin(&output[..]).assert().success();
            }
        }
        // The statement may then show another right list than ours.
        if !(has_many_answers && stem(&input).starts_with("sample")) {
            assert_eq!(printed, expected, "{}", input.display());
        }
    }
}

/// A new folder with these inputs and outputs as its samples.
pub fn folder<T: AsRef<[u8]>>(samples: &[(T, T)]) -> String {
    let folder = own_scratch("samples");
    for (number, (input, output)) in (1..).zip(samples) {
        fs::write(folder.join(format!("{number}.in")), input).unwrap();
        fs::write(folder.join(format!("{number}.out")), output).unwrap();
    }
    folder.to_str().unwrap().to_string()
}

pub fn solve(folder: &str, input: &str) -> Assert {
    hanoi(&["solve", folder]).write_stdin(input).assert()
}

pub fn one_line() -> impl Predicate<str> {
    predicate::str::is_match(r"\A[^\x00-\x1f]+\n\z").unwrap()
}
