//! Mistakes that people really make, each with its verdict and what the judge must say.

use crate::support::{command, hanoi, in_parallel, root, scratch, stdout};
use std::sync::LazyLock;

/// The path of `learner.rs`, compiled.
pub static LEARNER: LazyLock<String> = LazyLock::new(|| {
    let (source, program) =
        (root().join("tests/cli/learner.rs"), scratch("learner").join("learner.exe"));
    command("rustc")
        .args(["-O", "--edition=2021"])
        .arg(source)
        .arg("-o")
        .arg(&program)
        .assert()
        .success();
    program.to_str().unwrap().to_string()
});

const WRONG: &str = "wrong answer";
const SLOW: &str = "time limit";

/// The mistake, the problem, the verdict, and parts of the report.
const FAULTS: &[(&str, &str, &str, &[&str])] = &[
    (
        "float",
        "boj-11729",
        WRONG,
        &["Input: 20\n", "rounded floating-point number; expected 1048575"],
    ),
    ("32-bits", "boj-1914", WRONG, &["Input: 32\n", "32-bit overflow"]),
    ("64-bits", "boj-1914", WRONG, &["Input: 65\n", "64-bit overflow"]),
    ("no-minus-one", "cses-2165", WRONG, &["Input: 2\n", "announces 4 moves but lists 3"]),
    (
        "always-lists",
        "boj-1914",
        WRONG,
        &["Input: 21\n", "count is right, and the output must end"],
    ),
    ("counts-by-moving", "boj-1914", SLOW, &["no output yet"]),
    ("flushes", "boj-11729", SLOW, &["right so far", "buffer the output"]),
    ("stalls-in-a-line", "uva-10017", SLOW, &["right so far"]),
    ("joins-strings", "boj-11729", SLOW, &["no output yet"]),
    (
        "never-swaps",
        "cses-2165",
        WRONG,
        &["Input: 2\n", "move 2 puts disk 2 on the smaller disk 1"],
    ),
    (
        "spare-is-two",
        "cses-2165",
        WRONG,
        &["Input: 3\n", "line 3: move 2 puts disk 2 on the smaller"],
    ),
    ("total-inside", "cses-2165", WRONG, &["line 3: this is not a move", "looks like `1 3`"]),
    (
        "ignores-parity",
        "cses-2165",
        WRONG,
        &["Input: 2\n", "legal, but the tower ends on the wrong peg"],
    ),
    (
        "no-base-case",
        "uva-10254",
        "runtime error",
        &["Input: 0\n", "crashed with", "overflowed its stack"],
    ),
    ("endless-from-four", "cses-2165", SLOW, &["Input: 4\n"]),
    ("third-peg", "classic", WRONG, &["perfect solution to C, but the goal is B"]),
    ("prompt", "cses-2165", WRONG, &["line 1: there is text before the answer: a prompt?"]),
    ("prompt-line", "boj-1914", WRONG, &["line 1: there is text before the answer: a prompt?"]),
    ("greedy", "luogu-p1242", WRONG, &["7 moves where 5 suffice", "takes disk 3 from A to B"]),
    (
        "stale",
        "hdu-1997",
        WRONG,
        &["in case 2", "expected | false", "found | true", "is:\n  1\n  0\n"],
    ),
    (
        "step-for-disk",
        "lanqiao-1512",
        WRONG,
        &["Input: 2 3\n", "expected | #1: B", "found | #3: B"],
    ),
];

#[test]
fn each_mistake_gets_its_verdict_and_its_explanation() {
    let temporary = scratch("faults");
    let judge = |&(fault, problem, verdict, parts): &(&str, &str, &str, &[&str])| {
        // The slow programs stall for good, so any limit that the small tests meet will do.
        let seconds = if verdict == SLOW { "3" } else { "100" };
        let mut judge = hanoi(&["judge", problem, "--time-limit", seconds, "--", &LEARNER, fault]);
        let report = stdout(judge.env("TMPDIR", &temporary).assert().code(1).stderr(""));
        for part in [&format!("Rejected: {verdict} on test")[..]].iter().chain(parts) {
            assert!(report.contains(part), "{fault}: no {part:?} in\n{report}");
        }
    };
    in_parallel(FAULTS, judge);
}
