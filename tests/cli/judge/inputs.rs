//! The user's own inputs, and the smallest one that fails.

use super::judge;
use crate::programs::build_wrong;
use crate::support::{binary, one_line, scratch, stdout};
use predicates::prelude::*;
use predicates::str::contains;
use std::fs;

#[cfg(unix)]
#[test]
fn the_smallest_failing_input_is_saved_and_its_command_runs_it_again() {
    let report =
        stdout(judge("uva-254", &[], &[&build_wrong("uva-254", "step_in_64_bits")]).code(1));
    assert!(report.contains("\n  65 18446744073709551616\n  0 0\n"), "{report}");
    let again = report.lines().find_map(|line| line.strip_prefix("  hanoi ")).unwrap();
    let mut shell = crate::support::command("sh");
    let done = shell
        .args(["-c", &format!("\"$0\" {again}")])
        .arg(binary("hanoi"))
        .env("TMPDIR", scratch("again"))
        .assert();
    done.code(1).stdout(contains("65 18446744073709551616").and(contains("on test 1 of 1.")));
}

#[test]
fn one_test_own_inputs_and_more_random_ones_can_be_chosen() {
    let folder = scratch("own-inputs");
    let double = build_wrong("hdu-2064", "double");
    let program = [&double[..]];
    let own = |name: &str, text: &str| {
        fs::write(folder.join(name), text).unwrap();
        judge("hdu-2064", &["--input", folder.join(name).to_str().unwrap()], &program)
    };
    judge("hdu-2064", &["--test", "2"], &program).success().stdout(contains("1 of 1 accepted"));
    judge("hdu-2064", &["--test", "999"], &program).code(2).stderr(one_line());
    own("1.in", "\u{feff}5\r\n6").success();
    own("2.in", "7\n35\n").code(1).stdout(contains("Input: 34\n"));
    judge("hdu-2064", &["--input", folder.to_str().unwrap()], &program)
        .code(1)
        .stdout(contains("It fails on 2.in.").and(contains("test 2 of 2.")));
    for (text, cause) in [("36", "1 to 35"), ("x", "expected the number of disks"), ("", "no case")]
    {
        own("bad.txt", text).code(2).stdout("").stderr(contains(cause).and(one_line()));
    }
    let stress = |seed| {
        stdout(judge("hdu-2064", &["--test=1", "--stress=200", "--seed", seed], &program).code(1))
    };
    let place = |seed| stress(seed).lines().last().unwrap().to_string();
    assert!(place("5").ends_with("of 200, with seed 5.") && place("5") == place("5"));
}

#[test]
fn an_input_that_the_judge_cannot_send_is_never_a_verdict() {
    let file = scratch("invalid-inputs").join("a.in");
    for (problem, text, cause) in [
        ("cses-2165", "60", "expected n (1 to 16), found \"60\""),
        ("cses-2165", "3 4", "more text"),
        ("cses-2165", "0", "expected n (1 to 16)"),
        ("sgu-202", "3 66", "expected m (4 to 65), found \"66\""),
        ("luogu-p1242", "40", "the end of the input"),
        ("poj-3601", "1 5\n1\n2 5\n1 100001\n", "case 2, line 2: expected a(2) (1 to 100000)"),
        ("lanqiao-algo46", "2 3", "expected m (0 to 2)"),
        ("nyoj-88", &format!("20{}", " 1".repeat(20)), "it has 20 cases, but 19 are the most"),
    ] {
        fs::write(&file, text).unwrap();
        judge(problem, &["--input", file.to_str().unwrap()], &["never-started"])
            .code(2)
            .stdout("")
            .stderr(contains(cause).and(one_line()));
    }
}

#[test]
fn an_input_at_the_edge_of_the_limits_is_judged_however_it_was_saved() {
    let file = scratch("valid-inputs").join("a.in");
    let program = binary("lanqiao-algo46");
    for text in ["0 0", "8 8\r\n\x1a\r\nleft over", "5\r2\r"] {
        fs::write(&file, text).unwrap();
        let flags = ["--input", file.to_str().unwrap()];
        judge("lanqiao-algo46", &flags, &[program.to_str().unwrap()]).success();
    }
}
