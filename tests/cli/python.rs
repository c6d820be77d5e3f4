//! The Python submissions, in the surroundings where people run them.

use crate::bundle::bundle;
use crate::check::check;
use crate::formats::{folder, FORMATS};
use crate::support::*;
use std::fs;

/// DMOJ opens the streams anew. Wrapping their `.buffer` again closes them.
const DMOJ: &str = "import os, runpy, sys
sys.stdin, sys.stdout = os.fdopen(0), os.fdopen(1, 'w')
runpy.run_path(sys.argv[1], run_name='__main__')";

/// IDLE's streams are text only, with no `.buffer` and no `reconfigure`.
const IDLE: &str = "import io, runpy, sys
sys.stdin, sys.stdout = io.StringIO(sys.stdin.read()), io.StringIO()
runpy.run_path(sys.argv[1], run_name='__main__')
sys.__stdout__.write(sys.stdout.getvalue())";

fn assert_right_everywhere(python: &str, problem: &str, input: &str) {
    let source = own_scratch("python-surroundings").join("main.py");
    fs::write(&source, bundle(problem, "python").unwrap()).unwrap();
    let with_empty_lines = input.replace('\n', "\r\n\r\n");
    for (surroundings, typed) in [(DMOJ, input), (IDLE, &with_empty_lines)] {
        let mut run = command(python);
        run.args(["-S", "-X", "utf8", "-c", surroundings]).arg(&source).write_stdin(typed);
        let done = run.assert().append_context("problem", problem.to_string());
        check(problem, input, &stdout(done.success().stderr("")), &["--exact"]).success();
    }
}

/// Of the statement's samples and our small ones, the input with the most lines.
fn longest_small_input(problem: &str) -> String {
    let is_small = |path: &std::path::PathBuf| stem(path) != "large";
    let inputs = samples(problem).into_iter().filter(is_small);
    let inputs = inputs.map(|path| fs::read_to_string(path).unwrap());
    inputs.max_by_key(|input| input.lines().count()).unwrap()
}

#[test]
#[ignore = "needs python3"]
fn every_file_runs_on_dmoj_and_in_idle_and_skips_empty_lines() {
    // The real interpreter, because a wrapper such as pyenv is slow to start.
    let found = command("python3").args(["-c", "import sys; print(sys.executable)"]).assert();
    let python = stdout(found.success()).trim().to_string();
    in_parallel(&problems(), |problem| {
        if !has_driver(problem, "py") {
            assert_right_everywhere(&python, problem, &longest_small_input(problem));
        }
    });
    in_parallel(FORMATS, |&(size, judge)| {
        assert_right_everywhere(&python, &folder(&[judge(size)]), &judge(5).0);
    });
}
