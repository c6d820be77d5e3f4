//! What the report of an accepted program holds.

use super::judge;
use crate::support::{binary, hanoi, stdout};
use predicates::str::contains;

#[test]
fn an_executable_is_judged_and_long_runs_of_tests_are_summed_up() {
    let mut judge = hanoi(&["judge", "lanqiao-1512", "--time-limit=100"]);
    let report = stdout(judge.arg(binary("lanqiao-1512")).assert().success());
    assert!(report.lines().count() < 30 && report.contains("\ntests "), "{report}");
}

#[test]
fn an_accepted_step_of_the_ladder_names_the_next_one() {
    let program = binary("hdu-2064");
    judge("hdu-2064", &[], &[program.to_str().unwrap()])
        .success()
        .stdout(contains("hanoi task hdu-2175\n"));
}
