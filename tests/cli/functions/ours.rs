//! Our own functions. `tests/internal/submissions` runs the files that are whole programs.

use crate::support::{
    entries, function_problems, hanoi, in_parallel, root, samples, scratch, stem, template,
};
use std::fs;
use std::path::{Path, PathBuf};

#[test]
#[ignore = "needs gcc, g++, javac, node and python3"]
fn our_functions_pass_every_test_and_every_sample() {
    let mut functions = Vec::new();
    for problem in function_problems() {
        let samples = samples_within_the_limits(&problem);
        for file in entries(&root().join("src/bin").join(&problem)) {
            let extension = file.extension().unwrap_or_default().to_str().unwrap();
            if stem(&file) == "solution" && template(&problem, extension).is_some() {
                functions.push((problem.clone(), file, samples.clone()));
            }
        }
    }
    in_parallel(&functions, |(problem, file, samples)| {
        judge(problem, file).assert().success();
        judge(problem, file).arg("--input").arg(samples).assert().success();
    });
}

/// It uses the judge's oldest compiler, if `.ci/run` has installed that.
fn judge(problem: &str, file: &Path) -> assert_cmd::Command {
    let mut path = std::env::var("PATH").unwrap();
    if let Ok(folder) = std::env::var("TOOLCHAINS") {
        let strict = root().join(".ci/strict").display().to_string();
        path = format!("{strict}:{folder}/java-8/bin:{folder}/python-3.6/bin:{path}");
    }
    let mut judge = hanoi(&["judge", problem, "--exact", "--time-limit=100"]);
    judge.arg(file).env("PATH", path);
    judge
}

/// A new folder with those inputs in `samples/` that the judge could send.
fn samples_within_the_limits(problem: &str) -> PathBuf {
    let folder = scratch(&format!("function-samples-{problem}"));
    for input in samples(problem) {
        if stem(&input) != "beyond-limits" {
            fs::copy(&input, folder.join(input.file_name().unwrap())).unwrap();
        }
    }
    folder
}
