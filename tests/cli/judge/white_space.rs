//! What each judge forgives in white space.

use super::{exit_code, judge, temporary};
use crate::programs::MISBEHAVING;
use crate::support::{binary, hanoi, in_parallel};
use predicates::prelude::*;
use predicates::str::contains;

#[test]
fn line_ends_are_forgiven_with_a_remark_unless_exact() {
    let crlf = |flags| judge("mccme-3050", flags, &[&MISBEHAVING, "crlf"]);
    crlf(&[]).success().stdout(contains("CRLF line ends, spaces at line ends"));
    crlf(&["--exact"])
        .code(1)
        .stdout(contains(r"1·1·3·\r\n").and(contains("Rejected: wrong answer")));
}

#[test]
fn a_judge_with_presentation_errors_forgives_crlf_alone() {
    for (filter, verdict) in [
        (r#"{ printf "%s\r\n", $0 }"#, "accepted;"),
        (r#"{ print $0 " " }"#, "Rejected: presentation error"),
        (r#"{ print $0 "0 " }"#, "Rejected: wrong answer"),
    ] {
        let mut judge = hanoi(&[
            "judge",
            "hdu-2064",
            "--time-limit=100",
            "--",
            "sh",
            "-c",
            r#""$0" | awk "$1""#,
        ]);
        judge
            .arg(binary("hdu-2064"))
            .arg(filter)
            .env("TMPDIR", temporary())
            .assert()
            .code(exit_code(&[verdict]))
            .stdout(contains(verdict));
    }
}

/// Judges our own binary, with its output changed by a command of the shell.
fn judge_changed(problem: &str, flags: &[&str], filter: &str) -> assert_cmd::assert::Assert {
    let program = binary(problem);
    judge(problem, flags, &["sh", "-c", &format!("\"$0\" | {filter}"), program.to_str().unwrap()])
}

#[test]
fn a_judge_that_reads_words_takes_any_white_space_between_them() {
    let problems = ["sgu-202", "codeforces-98d", "codeforces-2232d", "codeforces-gym102297g"];
    in_parallel(&problems, |problem| {
        let change = |filter| judge_changed(problem, &["--test=1"], filter);
        for filter in [r"tr '\n' ' '", r"tr ' ' '\n'", r"tr ' ' '\t'", "sed 's/^/ /; s/ /  /g; G'"]
        {
            change(filter).success().stdout(contains("reads only the words"));
            judge_changed(problem, &["--test=1", "--exact"], filter).code(1);
        }
        change("cat").success().stdout(contains("Note").not());
        change("tr -d ' '").code(1);
        change(r"tr -d '\n'").code(1);
        change("sed 's/[0-9]/& 0/'").code(1);
    });
    judge_changed("kattis-endoftheworld", &[], r"tr '\n' ' '").success();
    judge_changed("cses-2165", &[], r"tr '\n' ' '").code(1);
}

#[test]
fn yes_and_no_may_have_any_letter_case_with_a_remark() {
    let change = |filter| judge_changed("codeforces-2232d", &["--test=2"], filter);
    change("sed 's/YES/Yes/; s/NO/no/'").success().stdout(contains("not seen whether the judge"));
    change("sed 's/NO/yes/'").code(1).stdout(contains("cannot be solved"));
    change("sed 's/YES/Yess/'").code(1);
}
