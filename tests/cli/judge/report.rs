//! What the report of an accepted program holds.

use super::judge;
use crate::support::{binary, hanoi, stdout};
use predicates::str::contains;

#[test]
fn an_executable_is_judged_and_its_tests_are_summed_up() {
    let mut judge = hanoi(&["judge", "lanqiao-1512", "--time-limit=100"]);
    let report = stdout(judge.arg(binary("lanqiao-1512")).assert().success());
    assert!(report.lines().count() < 6 && report.contains("\n74 of 74 accepted"), "{report}");
}

#[test]
fn an_accepted_step_of_the_ladder_names_the_next_one() {
    let program = binary("hdu-2064");
    judge("hdu-2064", &[], &[program.to_str().unwrap()])
        .success()
        .stdout(contains("hanoi task hdu-2175\n"));
}

#[test]
fn a_guess_at_the_limits_is_named_once() {
    for (problem, said) in
        [("classic", "Both are our guess"), ("code360-981323", "The memory is our guess")]
    {
        let mut judge = hanoi(&["judge", problem, "--test=1"]);
        let judged =
            String::from_utf8(judge.arg(binary(problem)).output().unwrap().stdout).unwrap();
        for text in [judged, stdout(hanoi(&["task", problem]).assert())] {
            assert!(text.contains(said) && text.matches("guess").count() == 1, "{text}");
        }
    }
}
