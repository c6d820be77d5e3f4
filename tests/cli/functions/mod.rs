//! `hanoi judge` on problems where a function is submitted.

mod harness;
mod languages;
mod ours;
mod reasons;
mod saved_files;
mod sites;

use crate::judge::{exit_code, judge_source};
use crate::support::{hanoi, in_parallel, stdout};

const CODEWARS: &str = "codewars-hanoi-record";
const GFG: &str = "gfg-tower-of-hanoi";
const LEETCODE: &str = "leetcode-0806";
const PROGRAMMERS: &str = "programmers-12946";

/// The problem, the file's name and text, and parts of the report. A part after `!` must be absent.
/// If one part is `accepted;`, the exit code must be 0. Otherwise it must be 1.
pub type Case<'a> = (&'a str, &'a str, &'a str, &'a [&'a str]);

/// Judges each file on the first test, which is the statement's sample.
pub fn assert_reports(cases: &[Case]) {
    assert_reports_with(&["--test=1"], cases);
}

pub fn assert_reports_with(flags: &[&str], cases: &[Case]) {
    in_parallel(cases, |(problem, name, text, parts)| {
        let done =
            judge_source(problem, name, text.as_bytes(), &[&["--time-limit=100"], flags].concat());
        let report = stdout(done.append_context("file", name.to_string()).code(exit_code(parts)));
        for part in *parts {
            let holds = match part.strip_prefix('!') {
                Some(absent) => !report.contains(absent),
                None => report.contains(part),
            };
            assert!(holds, "{name}: {part:?} does not hold for\n{report}");
        }
    });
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
