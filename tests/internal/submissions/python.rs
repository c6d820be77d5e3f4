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

/// Runs the file afresh on `0.in`, `1.in` and so on. It names each one, to show where a crash was.
const EACH_INPUT: &str = "import runpy, sys
for index in range(int(sys.argv[1])):
    print('input', index, file=sys.__stdout__)
    with open('%d.in' % index) as sys.stdin, open('%d.out' % index, 'w') as sys.stdout:
        runpy.run_path('Main.py', run_name='__main__')";

/// Starting Python takes longer than most tests do.
pub fn answers_from_one_process(
    source: &Source,
    versions: Versions,
    inputs: &[String],
) -> Vec<Vec<u8>> {
    for (index, input) in inputs.iter().enumerate() {
        fs::write(source.beside(&format!("{index}.in")), input).unwrap();
    }
    let count = inputs.len().to_string();
    let program = source.run_with(python(versions), &["-S", "-c", EACH_INPUT, &count]);
    program.run("").success().stderr("");
    let output = |index| fs::read(source.beside(&format!("{index}.out"))).unwrap();
    (0..inputs.len()).map(output).collect()
}

pub fn assert_right_everywhere(problem: &Problem, source: &Source, versions: Versions) {
    let input = small_input(problem);
    let mut untidy = input.replace('\n', "\r\n\r\n");
    // Where the input says how long it is, what follows must not matter.
    if !problem.facts.reads_to_end() {
        untidy += "\r\n\x1a";
    }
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
    for problem in built_in() {
        save(&problem.name, &submission(&problem, Language::Python).unwrap());
        if let Some(driver) = problem.file("driver.py") {
            save(&format!("{}-driver", problem.name), driver);
        }
    }
    for (number, (problem, _)) in each_format().enumerate() {
        save(&format!("format-{number}"), &submission(&problem, Language::Python).unwrap());
    }
    let mut ruff = Command::new(tool("python-linters", "ruff"));
    ruff.args(["check", "--no-cache", "--config=.ruff.toml"]).arg(&folder.0).assert().success();
    let mut mypy = Command::new(tool("python-linters", "mypy"));
    mypy.args(["--strict", "--cache-dir=/dev/null"]).arg(&folder.0).assert().success();
}
