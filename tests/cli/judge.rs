//! `hanoi judge`: limits, options, sources, and programs that misbehave.

use crate::programs::{build_wrong, MISBEHAVING};
use crate::support::{binary, entries, hanoi, in_parallel, one_line, own_scratch, scratch, stdout};
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;
use std::fs;
use std::path::PathBuf;

fn temporary() -> PathBuf {
    own_scratch("judge")
}

/// Judges one of the test programs. A later `--time-limit` is not needed unless it is the subject.
fn judge(problem: &str, flags: &[&str], program: &[&str]) -> Assert {
    let has_limit = flags.iter().any(|flag| flag.starts_with("--time-limit"));
    let mut judge = hanoi(&["judge", problem]);
    judge.args(flags).args((!has_limit).then_some("--time-limit=100")).arg("--").args(program);
    judge.env("TMPDIR", temporary()).assert()
}

#[test]
fn line_ends_are_forgiven_with_a_remark_unless_exact() {
    let crlf = |flags| judge("mccme-3050", flags, &[&MISBEHAVING, "crlf"]);
    crlf(&[]).success().stdout(contains("CRLF line ends, spaces at line ends"));
    crlf(&["--exact"])
        .code(1)
        .stdout(contains(r"1·1·3·\r\n").and(contains("Rejected: wrong answer")));
}

#[cfg(unix)]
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
            .stdout(contains(verdict));
    }
}

#[test]
fn misbehaving_programs_get_a_verdict_and_leave_only_their_input() {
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
        let [saved] = &entries(&folder)[..] else { panic!("one file must be left") };
        assert!(report.contains(saved.to_str().unwrap()), "{report}");
    });
}

#[test]
#[ignore = "slow"]
fn endless_legal_moves_reach_the_output_limit() {
    let done = judge("classic", &[], &[&MISBEHAVING, "endless-output"]);
    done.code(1).stdout(contains("stopped after printing 16 MB").and(contains("output limit")));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn a_program_that_sleeps_is_stopped_with_its_child() {
    let done = judge("mccme-3050", &["--time-limit=0.1", "--test=2"], &[&MISBEHAVING, "sleep"]);
    done.code(1).stdout(contains("sleeps or waits"));
    assert_no_child_is_left("sleep-with-child", "2", 1);
}

#[cfg(target_os = "linux")]
#[test]
fn cpu_time_memory_and_the_stack_are_limited() {
    let cases: [(&str, &[&str], &str); 7] = [
        ("nap", &["--time-limit=0.3", "--test=1"], "1 of 1 accepted"),
        ("forty-megabytes", &["--memory-limit=64", "--test=1"], " of 64 MB.\n1 of 1 accepted"),
        ("forty-megabytes", &["--memory-limit=32"], "Rejected: memory limit"),
        ("endless-memory", &["--memory-limit=32"], "Rejected: memory limit"),
        ("deep-stack", &["--test=1"], "1 of 1 accepted"),
        ("deep-stack", &["--memory-limit=16"], "overflowed its stack"),
        ("right-but-exit-code", &[], "The output is right, but"),
    ];
    in_parallel(&cases, |(kind, flags, text)| {
        drop(judge("mccme-3050", flags, &[&MISBEHAVING, kind]).stdout(contains(*text)))
    });
}

#[cfg(unix)]
#[test]
fn the_smallest_failing_input_is_saved_and_its_command_runs_it_again() {
    let report =
        stdout(judge("uva-254", &[], &[&build_wrong("uva-254", "step_in_64_bits")]).code(1));
    assert!(
        report.contains("A smaller input fails")
            && report.contains("\n  65 18446744073709551616\n  0 0\n"),
        "{report}"
    );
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
    let (folder, double) = (scratch("own-inputs"), build_wrong("hdu-2064", "double"));
    let program = [&double[..]];
    let own = |name: &str, text: &str| {
        fs::write(folder.join(name), text).unwrap();
        judge("hdu-2064", &["--input", folder.join(name).to_str().unwrap()], &program)
    };
    judge("hdu-2064", &["--test", "2"], &program)
        .success()
        .stdout(contains("test  2  accepted").and(contains("1 of 1")));
    judge("hdu-2064", &["--test", "999"], &program).code(2).stderr(one_line());
    own("1.in", "\u{feff}5\r\n6").success();
    own("2.in", "7\n35\n").code(1).stdout(contains("Input: 34\n"));
    judge("hdu-2064", &["--input", folder.to_str().unwrap()], &program)
        .code(1)
        .stdout(contains("test 2 of 2"));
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
    let (file, program) = (scratch("valid-inputs").join("a.in"), binary("lanqiao-algo46"));
    for text in ["0 0", "8 8\r\n\x1a\r\nleft over", "5\r2\r"] {
        fs::write(&file, text).unwrap();
        let flags = ["--input", file.to_str().unwrap()];
        judge("lanqiao-algo46", &flags, &[program.to_str().unwrap()]).success();
    }
}

#[cfg(unix)]
#[test]
fn no_child_outlives_an_exit_or_ctrl_c() {
    assert_no_child_is_left("leave-child", "100", 1);
    assert_no_child_is_left("sleep-with-child", "100", 130);
}

#[cfg(unix)]
fn assert_no_child_is_left(kind: &str, seconds: &str, exit: i32) {
    use std::process::{Command, Stdio};
    let (temporary, ready) = (temporary(), own_scratch("children-ready").join("ready"));
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let mut judge = Command::new(binary("hanoi"));
    // This problem has no smaller input, so the program runs once.
    judge.args(["judge", "acwing-96", "--time-limit", seconds, "--", &MISBEHAVING, kind]);
    judge.arg(listener.local_addr().unwrap().to_string()).arg(ready);
    let mut judge = judge.env("TMPDIR", &temporary).stdout(Stdio::null()).spawn().unwrap();
    let (mut child, _) = listener.accept().unwrap();
    if exit == 130 {
        Command::new("sh").args(["-c", "kill -INT $0", &judge.id().to_string()]).status().unwrap();
    }
    assert_eq!(judge.wait().unwrap().code(), Some(exit));
    child.set_read_timeout(Some(crate::support::PATIENCE)).unwrap();
    assert_eq!(std::io::Read::read(&mut child, &mut [0]).unwrap(), 0, "the child is gone");
    assert!(entries(&temporary).iter().all(|path| path.is_file()));
}

pub fn judge_source(problem: &str, name: &str, text: &[u8], flags: &[&str]) -> Assert {
    let folder = scratch(&format!("source-{name}"));
    fs::write(folder.join(name), text).unwrap();
    let mut judge = hanoi(&["judge", problem, name]);
    let done = judge
        .args(flags)
        .current_dir(&folder)
        .env("TMPDIR", temporary())
        .env("PYTHONUNBUFFERED", "1")
        .assert();
    assert_eq!(entries(&folder), [folder.join(name)]);
    done
}

#[test]
fn a_rust_source_is_built_or_its_errors_are_shown() {
    let bundle = stdout(hanoi(&["bundle", "luogu-b4579"]).assert());
    let judge = |name, text: &str| {
        judge_source("luogu-b4579", name, text.as_bytes(), &["--time-limit=100"])
    };
    judge("my answer.v2.RS", &bundle).success().stdout(contains("20 of 20 accepted"));
    let words = contains("cannot find value `nothing`").and(contains("Rejected: compile error"));
    judge("broken.rs", "fn main() { nothing }").code(1).stdout(words);
    let copied = include_str!("../../src/bin/luogu-b4579/main.rs");
    judge("copied.rs", copied).code(2).stderr(contains("hanoi bundle").and(one_line()));
}

#[test]
fn our_own_trouble_is_not_blamed_on_the_program() {
    let folder = scratch("trouble");
    fs::write(folder.join("a.cpp"), "int main() {}").unwrap();
    fs::write(folder.join("main.go"), "package main").unwrap();
    let calls: [(&[&str], &str); 7] = [
        (&["--", "no-such-command; echo"], "cannot run no-such-command; echo"),
        (&["missing.rs"], "cannot read missing.rs"),
        (&["a.cpp"], "cannot run g++"),
        (&["main.go"], "hanoi judge classic -- go run main.go"),
        (&["a.cpp", "--time-limit", "nan"], "expected the time limit"),
        (&["a.cpp", "--memory-limit", "0"], "expected the memory limit"),
        (&[], "SOURCE"),
    ];
    for (call, message) in calls {
        let mut judge = hanoi(&["judge", "classic"]);
        let done = judge.args(call).current_dir(&folder).env("PATH", &folder).assert();
        done.code(2).stdout("").stderr(contains(message).and(one_line()));
    }
}

#[test]
fn an_executable_is_judged_and_long_runs_of_tests_are_summed_up() {
    let mut judge = hanoi(&["judge", "luogu-p4285", "--time-limit=100"]);
    let report = stdout(judge.arg(binary("luogu-p4285")).assert().success());
    assert!(report.lines().count() < 30 && report.contains("\ntests "), "{report}");
}

#[test]
fn an_accepted_step_of_the_ladder_names_the_next_one() {
    let program = binary("hdu-2064");
    judge("hdu-2064", &[], &[program.to_str().unwrap()]).stdout(contains("hanoi task hdu-2175\n"));
}

#[test]
fn a_missing_crate_is_no_compile_error() {
    let done = judge_source("classic", "crate.rs", b"use proconio::input;\nfn main() {}", &[]);
    done.code(2).stderr(contains("crate proconio").and(contains("`--`")).and(one_line()));
    judge_source("classic", "typo.rs", b"use std::nothing;\nfn main() { io::stdin(); }", &[])
        .code(1);
}

#[cfg(unix)]
#[test]
fn a_hang_up_that_is_ignored_stays_ignored() {
    // After `exec`, the shell's id is the judge's.
    let script = r#"trap '' HUP; exec "$0" judge classic --test 1 --time-limit 100 -- sh -c "kill -HUP $$; exec '$1'""#;
    let mut shell = crate::support::command("sh");
    shell.args(["-c", script]).arg(binary("hanoi")).arg(binary("classic")).assert().success();
}

#[cfg(unix)]
#[test]
fn ctrl_c_while_tests_are_written_leaves_no_hidden_file() {
    use std::process::Command;
    let folder = scratch("interrupted-tests");
    let mut writer = Command::new(binary("hanoi"));
    let mut writer = writer.args(["tests", "codeforces-2073d"]).arg(&folder).spawn().unwrap();
    while entries(&folder).is_empty() && writer.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    Command::new("sh").args(["-c", "kill -INT $0", &writer.id().to_string()]).status().unwrap();
    writer.wait().unwrap();
    assert!(entries(&folder).iter().all(|path| !crate::support::stem(path).starts_with('.')));
}
