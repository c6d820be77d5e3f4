//! Output that is cut short or cannot be written.

use crate::support::binary;
use assert_cmd::assert::OutputAssertExt;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

fn start(name: &str, input: &str, stdout: Stdio) -> Child {
    let mut command = Command::new(binary(name));
    command.stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

#[test]
fn a_reader_that_leaves_early_ends_the_program_quietly() {
    for (name, expected) in [
        ("classic", ["1 A->C", "2 A->B", "1 C->B"]),
        ("classic-steps", ["1: a---->b", "2: a---->c", "3: b---->c"]),
        ("classic-iterative", ["1 A->B", "2 A->C", "1 B->C"]),
    ] {
        let mut child = start(name, "64\n", Stdio::piped());
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().take(3);
        assert_eq!(lines.map(Result::unwrap).collect::<Vec<_>>(), expected);
        child.wait_with_output().unwrap().assert().success().stderr("");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    use predicates::prelude::*;
    for (name, input) in [("classic", "2"), ("classic", "64"), ("classic-trace", "64")] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let done = start(name, input, full.into()).wait_with_output().unwrap().assert();
        let message = predicate::str::contains("cannot write the output: No space left");
        done.code(1).stderr(message.and(crate::support::one_line()));
    }
}
