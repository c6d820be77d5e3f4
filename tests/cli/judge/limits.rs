//! Programs that misbehave, or pass a limit.

use super::{judge, temporary};
use crate::programs::MISBEHAVING;
use crate::support::{entries, in_parallel, stdout};
use predicates::prelude::*;
use predicates::str::contains;

#[test]
fn misbehaving_programs_get_a_verdict_and_leave_no_file() {
    let cases = [
        ("endless-line", "100", "output limit", "16 MB.\nWhat it printed is wrong too"),
        ("error-flood", "0.1", "time limit", "no output yet"),
        ("bad-bytes", "100", "wrong answer", r"\xff\u{1b}[2J\u{7}"),
        (
            "exit-code",
            "100",
            "runtime error",
            "exit code 7.\nIts last lines on standard error:\n  oh \\u{1b}[2J no",
        ),
    ];
    in_parallel(&cases, |&(kind, seconds, verdict, shown)| {
        let folder = temporary();
        let report = stdout(
            judge("classic", &["--time-limit", seconds], &[&MISBEHAVING, kind]).code(1).stderr(""),
        );
        assert!(report.contains(verdict) && report.contains(shown), "{report}");
        assert!(report.len() < 2000 && !report.contains('\x1b'), "{report}");
        // The input is one number, so it is not saved.
        assert!(entries(&folder).is_empty() && !report.contains("--input"), "{report}");
    });
}

#[test]
#[ignore = "slow"]
fn endless_legal_moves_reach_the_output_limit() {
    let done = judge("classic", &[], &[&MISBEHAVING, "endless-output"]).code(1);
    // The first test has two disks, so only the search for a smaller input can find this one.
    let smaller = contains("Input: 1\n");
    done.stdout(
        smaller.and(contains("stopped after printing 16 MB")).and(contains("output limit")),
    );
}

#[cfg(target_os = "linux")]
#[test]
fn cpu_time_memory_and_the_stack_are_limited() {
    let cases: [(&str, &[&str], &str); 7] = [
        ("nap", &["--time-limit=0.3", "--test=1"], "1 of 1 accepted;"),
        ("forty-megabytes", &["--memory-limit=64", "--test=1"], " MB.\n1 of 1 accepted;"),
        ("forty-megabytes", &["--memory-limit=32"], "Rejected: memory limit"),
        ("endless-memory", &["--memory-limit=32"], "Rejected: memory limit"),
        ("deep-stack", &["--test=1"], "1 of 1 accepted;"),
        ("deep-stack", &["--memory-limit=16"], "reaches its base case"),
        ("right-but-exit-code", &[], "The output is right, but"),
    ];
    in_parallel(&cases, |(kind, flags, text)| {
        let done = judge("mccme-3050", flags, &[&MISBEHAVING, kind]);
        done.code(super::exit_code(&[text])).stdout(contains(*text));
    });
}
