//! `hanoi judge` on problems where a function is submitted.

use crate::judge::judge_source;
use crate::support::{hanoi, in_parallel, stdout};
use predicates::str::contains;
use std::path::Path;

/// The file's name and text, and parts of the report. A part after `!` must be absent.
pub type Case<'a> = (&'a str, &'a str, &'a str, &'a [&'a str]);

pub fn assert_reports(cases: &[Case]) {
    in_parallel(cases, |(problem, name, text, parts)| {
        let done = judge_source(problem, name, text.as_bytes(), &["--time-limit=100"]);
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
        path = format!("{folder}/java-8/bin:{folder}/python-3.6/bin:{path}");
    }
    let mut judge = hanoi(&["judge", problem, "--exact", "--time-limit=100"]);
    judge.arg(file).env("PATH", path).assert().success();
}

#[test]
fn a_task_shows_the_signatures_and_bundle_says_when_there_is_no_rust() {
    hanoi(&["task", "programmers-12946"]).assert().stdout(contains("def solution(n)"));
    let done = hanoi(&["bundle", "nowcoder-nc67", "--lang", "rust"]).assert().success();
    done.stdout(contains("fn main()")).stderr(contains("no Rust for this problem, as far as"));
}

#[test]
fn a_rust_function_is_called_by_its_driver() {
    let function = |name: &str, body: &str| {
        format!("impl Solution {{\npub fn {name}(a: &mut Vec<i32>, _: &mut Vec<i32>, c: &mut Vec<i32>) {{\n{body}\n}}\n}}")
    };
    assert_reports(&[
        (
            "leetcode-0806",
            "prints.rs",
            &function("hanota", "println!(\"x\"); c.append(a);"),
            &["accepted;"],
        ),
        (
            "leetcode-0806",
            "panics.rs",
            &function("hanota", "c[9] = a[0];"),
            &["panics.rs:3:", "runtime error"],
        ),
        (
            "leetcode-0806",
            "misnamed.rs",
            &function("hanoi", "c.append(a);"),
            &["pub fn hanota(", "compile error"],
        ),
    ]);
}

#[test]
#[ignore = "needs g++, javac and python3"]
fn errors_in_a_function_have_its_own_lines_and_a_wrong_name_gets_the_signature() {
    let gfg = "gfg-tower-of-hanoi";
    let programmers = "programmers-12946";
    let cpp = |body: &str| {
        format!("class Solution {{ public:\nint towerOfHanoi(int n, int, int, int) {{\n{body}\n}} }};\nint main() {{}}")
    };
    let java = |name: &str, body: &str| {
        format!(
            "class Solution {{\npublic int {name}(int n, int a, int b, int c) {{\n{body}\n}} }}"
        )
    };
    assert_reports(&[
        (gfg, "f1.cpp", &cpp("cout << n; return (1 << n) - 1;"), &["accepted;"]),
        (gfg, "f2.cpp", &cpp("return nothing;"), &["f2.cpp:3:", "!driver", "!The site calls"]),
        (
            gfg,
            "f3.cpp",
            "int hanoi(int n) { return n; }",
            &["int towerOfHanoi(int n, int from", "compile error"],
        ),
        (
            gfg,
            "f4.java",
            &java("towerOfHanoi", "new ArrayList<>(); return (1 << n) - 1;"),
            &["accepted;"],
        ),
        (gfg, "f5.java", &java("towerOfHanoi", "return 1 / (n - n);"), &["(f5.java:3)", "!Driver"]),
        (gfg, "f6.java", &java("toh", "return 1;"), &["public int towerOfHanoi(", "compile error"]),
        (
            programmers,
            "f7.py",
            "def solution(n):\n    return 1 // 0\n",
            &["f7.py\", line 2", "!driver", "!The site calls"],
        ),
        (
            programmers,
            "f8.py",
            "def hanoi(n):\n    return []\n",
            &["def solution(n)", "runtime error"],
        ),
        (
            programmers,
            "f9.py",
            "def solution(n):\n    return [[1, 2], [1, 2]]\n",
            &["which is empty", "The pegs before"],
        ),
        (
            "leetcode-0806",
            "f10.py",
            "class Solution:\n    def hanota(self, A: List[int], B, C):\n        C = A\n",
            &["C is still empty"],
        ),
    ]);
}
