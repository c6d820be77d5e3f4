//! `hanoi judge`: our own solutions, sources, and programs that misbehave.

use crate::faults::LEARNER;
use crate::support::{binary, entries, hanoi, in_parallel, one_line, problems, scratch, stdout};
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;
use std::fs;

fn path_of(problem: &str) -> String {
    binary(problem).to_str().unwrap().to_string()
}

#[test]
fn our_solutions_are_accepted_and_rejected_when_damaged() {
    let temporary = scratch("damaged");
    in_parallel(&problems(), |problem| {
        let (judge, ours) =
            (["judge", problem, "--exact", "--time-limit=100", "--"], path_of(problem));
        hanoi(&judge).arg(&ours).assert().success().stdout(contains("\x1b").not()).stderr("");
        for kind in ["changed", "shortened", "doubled"] {
            let mut judge = hanoi(&judge);
            let done =
                judge.args([&LEARNER, "damage", kind, &ours]).env("TMPDIR", &temporary).assert();
            done.code(1).stdout(contains("Rejected: wrong answer on test 1 "));
        }
    });
}

#[test]
fn line_ends_are_forgiven_with_a_remark_unless_exact() {
    let judge = |flag| hanoi(&["judge", "mccme-3050", flag, "--", &LEARNER, "crlf"]).assert();
    judge("--time-limit=100").success().stdout(contains("CRLF line ends, spaces at line ends"));
    judge("--exact").code(1).stdout(contains(r"1 1 2 \r"));
}

#[test]
fn misbehaving_programs_get_a_verdict_and_leave_no_files() {
    let temporary = scratch("misbehaving");
    for (fault, seconds, verdict, shown) in [
        ("endless-output", "100", "output limit", "stopped after printing 16 MB"),
        ("endless-line", "100", "output limit", "  1 | xxxxxxxx"),
        ("error-flood", "0.5", "time limit", "no output yet"),
        ("bad-bytes", "100", "wrong answer", r"\xff\u{1b}[2J\u{7}"),
        (
            "exit-code",
            "100",
            "runtime error",
            "exit code 7.\nIts last lines on standard error:\n  oh \\u{1b}[2J no",
        ),
    ] {
        let mut judge =
            hanoi(&["judge", "classic", "--time-limit", seconds, "--", &LEARNER, fault]);
        let report = stdout(judge.env("TMPDIR", &temporary).assert().code(1).stderr(""));
        assert!(report.contains(verdict) && report.contains(shown), "{report}");
        assert!(report.len() < 2000 && !report.contains('\x1b'), "{report}");
        assert!(entries(&temporary).is_empty());
    }
}

#[cfg(unix)]
#[test]
fn a_long_input_is_saved_and_need_not_be_read() {
    let temporary = scratch("saved");
    let script = r#"read n; [ $n -lt 100000 ] || exit 0; (echo $n; cat) | "$0""#;
    let mut judge = hanoi(&["judge", "poj-1920", "--time-limit=100", "--", "sh", "-c", script]);
    let report = stdout(judge.arg(path_of("poj-1920")).env("TMPDIR", &temporary).assert().code(1));
    let [saved] = &entries(&temporary)[..] else { panic!("one file must be left") };
    assert!(report.contains(saved.to_str().unwrap()), "{report}");
    assert!(fs::read_to_string(saved).unwrap().starts_with("100000\n"));
}

#[cfg(unix)]
#[test]
fn no_child_outlives_an_exit_a_time_limit_or_ctrl_c() {
    use std::process::{Command, Stdio};
    for (fault, seconds, exit) in
        [("leave-child", "100", 1), ("stall-with-child", "3", 1), ("stall-with-child", "100", 130)]
    {
        let (temporary, ready) = (scratch("children"), scratch("children-ready").join("ready"));
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let mut judge = Command::new(binary("hanoi"));
        judge.args(["judge", "classic", "--time-limit", seconds, "--", &LEARNER, fault]);
        judge.arg(listener.local_addr().unwrap().to_string()).arg(ready);
        let mut judge = judge.env("TMPDIR", &temporary).stdout(Stdio::null()).spawn().unwrap();
        let (mut child, _) = listener.accept().unwrap();
        if exit == 130 {
            Command::new("sh")
                .args(["-c", "kill -INT $0", &judge.id().to_string()])
                .status()
                .unwrap();
        }
        assert_eq!(judge.wait().unwrap().code(), Some(exit));
        child.set_read_timeout(Some(crate::support::PATIENCE)).unwrap();
        assert_eq!(std::io::Read::read(&mut child, &mut [0]).unwrap(), 0, "the child is gone");
        assert!(entries(&temporary).is_empty());
    }
}

fn judge_source(name: &str, text: &str) -> Assert {
    let folder = scratch(&format!("source-{name}"));
    fs::write(folder.join(name), text).unwrap();
    let mut judge = hanoi(&["judge", "luogu-b4579", "--time-limit=100", name]);
    let done = judge.current_dir(&folder).env("TMPDIR", &folder).assert();
    assert_eq!(entries(&folder), [folder.join(name)]);
    done
}

#[test]
fn a_rust_source_is_built_or_its_errors_are_shown() {
    let bundle = stdout(hanoi(&["bundle", "luogu-b4579"]).assert());
    judge_source("my answer.v2.rs", &bundle).success().stdout(contains("20 of 20 accepted"));
    let words = contains("cannot find value `nothing`").and(contains("Rejected: compile error"));
    judge_source("broken.rs", "fn main() { nothing }").code(1).stdout(words);
}

#[test]
#[ignore = "needs gcc, g++ and python3; .ci/run runs it"]
fn c_cpp_and_python_sources_are_built() {
    let c = "#include <stdio.h>\nint main() { int n, a = 0, b = 0, t; if (scanf(\"%d\", &n) != 1) return 1;
        while (n--) { t = 2 * b + 1; b = t + a + 1; a = t; } printf(\"%d\\n\", b); }";
    let python = "a = b = 0\nfor _ in range(int(input())): a, b = 2*b + 1, 2*b + a + 2\nprint(b)";
    for (name, text) in [("a.c", c), ("a.cpp", c), ("a.py", python)] {
        judge_source(name, text).success();
        judge_source(name, "(").code(1).stdout(contains(name).and(contains("compile error")));
    }
}

#[test]
fn our_own_trouble_is_not_blamed_on_the_program() {
    let folder = scratch("trouble");
    fs::write(folder.join("a.cpp"), "int main() {}").unwrap();
    let calls: [(&[&str], &str); 6] = [
        (&["--", "no-such-command; echo"], "cannot run no-such-command; echo"),
        (&["missing.rs"], "cannot read missing.rs"),
        (&["a.cpp"], "cannot run g++"),
        (&["Main.java"], "after `--`"),
        (&["a.cpp", "--time-limit", "nan"], "expected the time limit"),
        (&[], "SOURCE"),
    ];
    for (call, message) in calls {
        let mut judge = hanoi(&["judge", "classic"]);
        let done = judge.args(call).current_dir(&folder).env("PATH", &folder).assert();
        done.code(2).stdout("").stderr(contains(message).and(one_line()));
    }
}
