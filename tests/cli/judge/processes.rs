//! Signals, and the processes that a program leaves behind.

use super::{judge, temporary};
use crate::programs::MISBEHAVING;
use crate::support::{binary, entries, own_scratch, scratch};
use predicates::str::contains;

#[test]
#[ignore = "slow"]
fn a_program_that_sleeps_is_stopped_with_its_child() {
    let done = judge("mccme-3050", &["--time-limit=0.1", "--test=2"], &[&MISBEHAVING, "sleep"]);
    done.code(1).stdout(contains("sleeps or waits"));
    assert_no_child_is_left("sleep-with-child", "2", 1);
}

#[test]
fn no_child_outlives_an_exit_or_ctrl_c() {
    assert_no_child_is_left("leave-child", "100", 1);
    assert_no_child_is_left("sleep-with-child", "100", 130);
}

fn assert_no_child_is_left(kind: &str, seconds: &str, exit: i32) {
    use std::process::{Command, Stdio};
    let temporary = temporary();
    let ready = own_scratch("children-ready").join("ready");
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

#[test]
fn a_hang_up_that_is_ignored_stays_ignored() {
    // After `exec`, the shell's id is the judge's.
    let script = r#"trap '' HUP; exec "$0" judge classic --test 1 --time-limit 100 -- sh -c "kill -HUP $$; exec '$1'""#;
    let mut shell = crate::support::command("sh");
    shell.args(["-c", script]).arg(binary("hanoi")).arg(binary("classic")).assert().success();
}

#[test]
fn ctrl_c_while_tests_are_written_leaves_no_file() {
    use std::process::Command;
    let folder = scratch("interrupted-tests");
    let mut writer = Command::new(binary("hanoi"));
    let mut writer = writer.args(["tests", "codeforces-2073d"]).arg(&folder).spawn().unwrap();
    while entries(&folder).is_empty() && writer.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    Command::new("sh").args(["-c", "kill -INT $0", &writer.id().to_string()]).status().unwrap();
    assert_eq!(writer.wait().unwrap().code(), Some(130));
    assert_eq!(entries(&folder), Vec::<std::path::PathBuf>::new());
}
