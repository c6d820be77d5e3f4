//! What a report holds besides the reason for its verdict.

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

#[cfg(unix)]
#[test]
fn the_hint_is_offered_for_a_wrong_value_and_not_for_a_slip_in_the_format() {
    for (problem, change, is_offered) in [
        ("uva-10444", "s/: /: 1/", true),
        ("uva-10444", "s/Case/case/", false),
        ("hdu-1997", "s/true/false/", true),
        ("hdu-1997", "s/true/True/", false),
        ("classic", "y/BC/CB/", true),
        ("classic", "s/->/ to /", false),
        ("classic", "d", false),
    ] {
        let program = binary(problem);
        let words = ["sh", "-c", r#""$0" | sed "$1""#, program.to_str().unwrap(), change];
        let report = stdout(judge(problem, &[], &words).code(1));
        assert_eq!(report.contains("For a hint"), is_offered, "{report}");
    }
}

#[test]
fn the_limits_are_said_once() {
    let program = binary("classic");
    let done =
        judge("classic", &["--time-limit=77", "--memory-limit=99"], &[program.to_str().unwrap()]);
    let report = stdout(done.success());
    assert_eq!([" 77 s", " 99 MB"].map(|limit| report.matches(limit).count()), [1, 1], "{report}");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs gcc"]
fn a_slow_program_that_flushes_every_line_is_told_so_although_it_is_accepted() {
    // It waits on its own CPU clock, so its time is the same on every machine.
    let file = |after_move: &str, seconds: f64| {
        format!(
            "#include <stdio.h>\n#include <time.h>\nvoid go(int n, int a, int b) {{ if (n == 0) return;\n\
             go(n - 1, a, 6 - a - b); printf(\"%d %d\\n\", a, b); {after_move} go(n - 1, 6 - a - b, b); }}\n\
             int main() {{ int n; scanf(\"%d\", &n); printf(\"%d\\n\", (1 << n) - 1); go(n, 1, 3);\n\
             while (clock() < {seconds} * CLOCKS_PER_SEC) for (volatile int i = 0; i < 99999; i++); }}"
        )
    };
    for (name, text, is_told) in [
        ("flushes.c", file("fflush(stdout);", 1.1), true),
        ("quick.c", file("fflush(stdout);", 0.0), false),
        ("buffers.c", file("", 1.1), false),
        ("logs.c", file("fputs(\"a line for the log\\n\", stderr);", 1.1), false),
    ] {
        let flags = ["--test=12", "--time-limit=2"];
        let report =
            stdout(super::judge_source("boj-11729", name, text.as_bytes(), &flags).success());
        assert_eq!(report.contains("flushes every line"), is_told, "{name}: {report}");
    }
}
