//! Every submission, on the judges' compilers. `cargo test` ignores these, and `.ci/run` runs them.
//!
//! `.ci/run` names the extra compilers in the environment.

use crate::bundle::bundle;
use crate::formats::{folder, FORMATS};
use crate::support::*;
use predicates::prelude::*;
use predicates::str::contains;
use std::fs;
use std::path::{Path, PathBuf};

const STRICT: &str = "-Wall -Wextra -pedantic -Wno-long-long -Werror";
const SANITIZERS: &str = "-O1 -fsanitize=address,undefined -fno-sanitize-recover=all";

struct Submission {
    /// A problem's name, or a folder of samples.
    problem: String,
    source: PathBuf,
}

impl Submission {
    fn is_for_samples(&self) -> bool {
        Path::new(&self.problem).is_absolute()
    }

    fn is_on(&self, judge: &str) -> bool {
        let task = stdout(hanoi(&["task", &self.problem]).assert().success());
        let is_other_id = |line: &str| line.starts_with("- Also: ") && line.contains(judge);
        task.starts_with(judge) || task.lines().any(is_other_id)
    }

    fn judge(&self) -> assert_cmd::Command {
        let mut judge = hanoi(&["judge", &self.problem, "--exact", "--time-limit=100"]);
        if self.is_for_samples() {
            // Enough to reach the cache of small towers.
            judge.arg("--max-disks=14");
        }
        judge
    }

    /// `tools` is a folder that goes before the others in `PATH`.
    fn assert_accepted(&self, tools: Option<String>) {
        let path = std::env::var("PATH").unwrap();
        let path = tools.map_or(path.clone(), |tools| format!("{tools}:{path}"));
        let done = self.judge().arg(&self.source).env("PATH", path).assert();
        done.success().stdout(contains("`long`").not().and(contains("not build").not()));
    }

    fn is_function(&self) -> bool {
        has_driver(&self.problem, self.source.extension().unwrap().to_str().unwrap())
    }

    /// The source, or else the driver that includes it.
    fn whole_program(&self) -> PathBuf {
        if !self.is_function() {
            return self.source.clone();
        }
        let named = |stem: &str| Path::new(stem).with_extension(self.source.extension().unwrap());
        let driver = self.source.with_file_name(named("driver"));
        fs::copy(&self.source, self.source.with_file_name(named("solution"))).unwrap();
        fs::copy(root().join("src/bin").join(&self.problem).join(named("driver")), &driver)
            .unwrap();
        driver
    }

    /// Judges what `compile` has built.
    fn judge_program(&self, program: PathBuf) -> assert_cmd::Command {
        let mut judge = self.judge();
        judge.args(["--memory-limit=1000", "--"]).arg(program);
        if self.is_function() {
            judge.env("OUTPUT_PATH", "/dev/stdout");
        }
        judge
    }

    fn compile(&self, compiler: &str, flags: &str) -> PathBuf {
        let program = self.source.with_extension("exe");
        let mut compiler = command(compiler);
        compiler.args(flags.split_whitespace()).arg(self.whole_program()).arg("-o").arg(&program);
        compiler.assert().append_context("problem", self.problem.clone()).success().stderr("");
        program
    }

    /// The sanitizers find an array that is too small, or an overflow that happens to work.
    fn assert_accepted_with_sanitizers(&self, compiler: &str, standard: &str) {
        let program = self.compile(compiler, &format!("{STRICT} {SANITIZERS} {standard}"));
        self.judge_program(program).env("ASAN_OPTIONS", "detect_leaks=0").assert().success();
    }
}

fn tool(name: &str) -> String {
    std::env::var(name).unwrap_or_else(|_| panic!("{name} is not set; run .ci/run"))
}

/// Runs `work` on the submission of every problem that has this language, and of every test format.
fn each_submission(language: &str, file: &str, work: impl Fn(&Submission) + Sync) {
    let save = |problem: &str| {
        let Some(text) = bundle(problem, language) else { return };
        let source = own_scratch("submission").join(file);
        fs::write(&source, text).unwrap();
        work(&Submission { problem: problem.to_string(), source });
    };
    in_parallel(&problems(), |problem| save(problem));
    in_parallel(FORMATS, |&(size, judge)| save(&folder(&[judge(size)])));
}

#[test]
#[ignore = "needs rustc 1.48"]
fn rust_is_right_on_every_judges_compiler() {
    each_submission("rust", "main.rs", |submission| {
        for edition in ["2015", "2018", "2021", "2024"] {
            submission.compile("rustc", &format!("-Dwarnings --emit=metadata --edition={edition}"));
        }
        submission.compile(&tool("OLD_RUSTC"), "-Dwarnings --emit=metadata --edition=2018");
        let program = submission.compile(&tool("OLD_RUSTC"), "-Dwarnings -O");
        submission.judge_program(program).assert().success();
    });
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_is_right_and_also_builds_as_cpp() {
    each_submission("c", "main.c", |submission| {
        submission.compile("gcc", &format!("{STRICT} -O2 -std=c17"));
        submission.compile("g++", &format!("{STRICT} -fsyntax-only -x c++ -std=c++98"));
        submission.assert_accepted(None);
        submission.assert_accepted_with_sanitizers("gcc", "-ansi");
    });
}

#[test]
#[ignore = "needs g++"]
fn cpp_is_right_under_its_judges_standard() {
    each_submission("cpp", "main.cpp", |submission| {
        // A school's judge may be as old as POJ.
        let is_old = submission.is_for_samples() || submission.is_on("POJ");
        submission.compile("g++", &format!("{STRICT} -O2 -std=c++20"));
        submission.assert_accepted(None);
        let standard = if is_old { "-std=c++98" } else { "-std=c++11" };
        submission.assert_accepted_with_sanitizers("g++", standard);
    });
}

#[test]
#[ignore = "needs Java 8"]
fn java_is_right_on_java_8() {
    each_submission("java", "Main.java", |submission| {
        submission.assert_accepted(Some(tool("OLD_JAVA_BIN")))
    });
}

#[test]
#[ignore = "needs Python 3.5 and 3.6"]
fn python_is_right_on_its_judges_version() {
    each_submission("python", "main.py", |submission| {
        let tools = if submission.is_on("UVa") { "UVA_PYTHON_BIN" } else { "OLD_PYTHON_BIN" };
        submission.assert_accepted(Some(tool(tools)))
    });
}

#[test]
#[ignore = "needs ruff and mypy"]
fn python_passes_ruff_and_mypy() {
    // mypy wants a different name for each file.
    let folder = scratch("python-lints");
    let count = std::sync::atomic::AtomicUsize::new(0);
    each_submission("python", "main.py", |submission| {
        let number = count.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
        let name = if submission.is_for_samples() { "samples" } else { &submission.problem };
        let copy = folder.join(format!("{}_{number}.py", name.replace('-', "_")));
        fs::copy(&submission.source, copy).unwrap();
        if submission.is_function() {
            fs::copy(submission.whole_program(), folder.join(format!("driver_{number}.py")))
                .unwrap();
        }
    });
    let linters = PathBuf::from(tool("PYTHON_LINTERS_BIN"));
    let mut ruff = command(linters.join("ruff"));
    ruff.args(["check", "--no-cache", "--config"]).arg(root().join(".ruff.toml"));
    ruff.args(entries(&folder)).assert().success();
    let mut mypy = command(linters.join("mypy"));
    mypy.args(["--strict", "--cache-dir=/dev/null"]).arg(&folder).assert().success();
}

#[test]
#[ignore = "needs MinGW, Rust for Windows, and Wine"]
fn submissions_for_windows_judges_are_right_under_wine() {
    let assert_accepted = |submission: &Submission, compiler: &str, flags: &str| {
        let mut judge = submission.judge();
        // With random addresses, Wine fails to start about once in a thousand runs.
        // A C program's lines end in CRLF there, and the judge expects that.
        let script = "set -o pipefail; setarch -R wine \"$0\" | tr -d '\\r'";
        judge.args(["--memory-limit=2000", "--", "bash", "-c", script]);
        judge.arg(submission.compile(compiler, flags)).assert().success();
    };
    each_submission("c", "main.c", |submission| {
        if submission.problem.starts_with("hdu-") || submission.problem.starts_with("poj-") {
            let flags = "-std=gnu89 -Wall -Wextra -Werror -O2";
            assert_accepted(submission, "x86_64-w64-mingw32-gcc", flags);
        }
    });
    each_submission("rust", "main.rs", |submission| {
        if submission.problem.starts_with("codeforces-") || submission.problem.starts_with("sgu-") {
            let flags = "-O -Dwarnings --target x86_64-pc-windows-gnu";
            assert_accepted(submission, &tool("WINDOWS_RUSTC"), flags);
        }
    });
}
