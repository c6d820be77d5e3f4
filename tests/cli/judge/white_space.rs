//! What each judge forgives in white space.

use super::{exit_code, judge, temporary};
use crate::programs::MISBEHAVING;
use crate::support::{binary, hanoi};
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
