//! The Python submissions: their lints, and the surroundings in which people run them.

use super::folders::each_format;
use super::toolchains::{python, tool, Source, Versions};
use super::{assert_right, small_input};
use crate::catalog::{built_in, Problem};
use crate::judge::scratch::Scratch;
use crate::language::Language;
use crate::submit::submission;
use assert_cmd::Command;
use std::fs;

/// DMOJ opens the streams anew. Wrapping their `.buffer` again closes them.
const DMOJ: &str = "import os, runpy, sys
sys.stdin, sys.stdout = os.fdopen(0), os.fdopen(1, 'w')
runpy.run_path('Main.py', run_name='__main__')";

/// IDLE's streams are text only, with no `.buffer` and no `reconfigure`.
const IDLE: &str = "import io, runpy, sys
sys.stdin, sys.stdout = io.StringIO(sys.stdin.read()), io.StringIO()
runpy.run_path('Main.py', run_name='__main__')
sys.__stdout__.write(sys.stdout.getvalue())";

pub fn assert_right_everywhere(problem: &Problem, source: &Source, versions: Versions) {
    let input = small_input(problem);
    let untidy = input.replace('\n', "\r\n\r\n");
    for (surroundings, typed) in [(DMOJ, &input), (IDLE, &untidy)] {
        let program = source.run_with(python(versions), &["-S", "-c", surroundings]);
        assert_right(problem, Language::Python, &input, &program.answer(typed));
    }
}

#[test]
#[ignore = "needs ruff and mypy"]
fn all_python_passes_ruff_and_mypy() {
    let folder = Scratch::new().unwrap();
    // mypy wants a different name for each file.
    let save = |name: &str, text: &str| {
        fs::write(folder.0.join(format!("{}.py", name.replace('-', "_"))), text).unwrap();
    };
    save("hanoi_harness", include_str!("../../../src/cli/judge/function/harness/harness.py"));
    save("check_version", include_str!("../../../src/cli/judge/build/check_version.py"));
    for problem in built_in() {
        save(&problem.name, &submission(&problem, Language::Python).unwrap());
    }
    for (number, (problem, _)) in each_format().enumerate() {
        save(&format!("format-{number}"), &submission(&problem, Language::Python).unwrap());
    }
    let mut ruff = Command::new(tool("python-linters", "ruff"));
    ruff.args(["check", "--no-cache", "--config=.ruff.toml"]).arg(&folder.0).assert().success();
    let mut mypy = Command::new(tool("python-linters", "mypy"));
    mypy.args(["--strict", "--cache-dir=/dev/null"]).arg(&folder.0).assert().success();
}
