//! `hanoi judge` on problems where a function is submitted.

mod languages;
mod reasons;
mod saved_files;
mod sites;

use crate::judge::judge_source;
use crate::support::{entries, hanoi, in_parallel, is_quick, root, scratch, stdout};
use std::path::{Path, PathBuf};

const GFG: &str = "gfg-tower-of-hanoi";
const LEETCODE: &str = "leetcode-0806";
const PROGRAMMERS: &str = "programmers-12946";

/// The problem, the file's name and text, and parts of the report. A part after `!` must be absent.
pub type Case<'a> = (&'a str, &'a str, &'a str, &'a [&'a str]);

/// Judges each file on the first test, which is the statement's sample.
pub fn assert_reports(cases: &[Case]) {
    assert_reports_with(&["--test=1"], cases);
}

pub fn assert_reports_with(flags: &[&str], cases: &[Case]) {
    in_parallel(cases, |(problem, name, text, parts)| {
        let done =
            judge_source(problem, name, text.as_bytes(), &[&["--time-limit=100"], flags].concat());
        let report = stdout(done);
        for part in *parts {
            let holds = match part.strip_prefix('!') {
                Some(absent) => !report.contains(absent),
                None => report.contains(part),
            };
            assert!(holds, "{name}: {part:?} does not hold for\n{report}");
        }
    });
}

/// Judges one of our files, with its judge's oldest compiler if `.ci/run` has installed that.
pub fn assert_ours_is_accepted(problem: &str, file: &Path) {
    let mut path = std::env::var("PATH").unwrap();
    if let Ok(folder) = std::env::var("TOOLCHAINS") {
        let strict = root().join(".ci/strict").display().to_string();
        path = format!("{strict}:{folder}/java-8/bin:{folder}/python-3.6/bin:{path}");
    }
    let mut judge = hanoi(&["judge", problem, "--exact", "--time-limit=100"]);
    if is_quick() {
        judge.arg("--input").arg(first_and_last_tests(problem));
    }
    judge.arg(file).env("PATH", path).assert().success();
}

/// A folder with the sample, the smallest test and the largest one.
fn first_and_last_tests(problem: &str) -> PathBuf {
    let folder = scratch(&format!("function-tests-{problem}"));
    hanoi(&["tests", problem]).arg(&folder).assert().success();
    let files = entries(&folder);
    for file in &files[4..files.len() - 2] {
        std::fs::remove_file(file).unwrap();
    }
    folder
}

/// A file for LeetCode in Python, with these lines as the body of `hanota`.
fn hanota_in_python(body: &str) -> String {
    format!("class Solution:\n    def hanota(self, A, B, C):\n        {body}\n")
}

/// A file for LeetCode in Rust.
fn hanota_in_rust(name: &str, body: &str) -> String {
    let lists = "a: &mut Vec<i32>, _: &mut Vec<i32>, c: &mut Vec<i32>";
    format!("impl Solution {{\npub fn {name}({lists}) {{\n{body}\n}}\n}}")
}

/// A file for Programmers in C++. It builds quickly, because that site supplies no headers.
fn moves_in_cpp(body: &str) -> String {
    format!("#include <vector>\nstd::vector<std::vector<int>> solution(int n) {{\n{body}\n}}\n")
}

/// A file for GeeksforGeeks in C++.
fn count_in_cpp(body: &str) -> String {
    format!(
        "class Solution {{ public:\nint towerOfHanoi(int n, int, int, int) {{\n{body}\n}} }};\n"
    )
}

/// A file for GeeksforGeeks in Java.
fn count_in_java(name: &str, body: &str) -> String {
    format!("class Solution {{\npublic int {name}(int n, int a, int b, int c) {{\n{body}\n}} }}\n")
}
