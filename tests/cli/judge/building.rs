//! Building a source, with nothing but Rust installed.

use super::judge_source;
use crate::support::{hanoi, one_line, scratch, stdout};
use predicates::prelude::*;
use predicates::str::contains;
use std::fs;

#[test]
fn a_rust_source_is_built_or_its_errors_are_shown() {
    let bundle = stdout(hanoi(&["bundle", "luogu-b4579"]).assert().success());
    let judge = |name, text: &str| {
        judge_source("luogu-b4579", name, text.as_bytes(), &["--time-limit=100"])
    };
    judge("my answer.v2.RS", &bundle).success().stdout(contains("20 of 20 accepted"));
    let words = contains("cannot find value `nothing`").and(contains("Rejected: compile error"));
    judge("broken.rs", "fn main() { nothing }").code(1).stdout(words);
    let copied = include_str!("../../../src/bin/luogu-b4579/main.rs");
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
        (&["main.go"], "build it yourself and judge the executable"),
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
fn a_missing_crate_is_no_compile_error() {
    let done = judge_source("classic", "crate.rs", b"use proconio::input;\nfn main() {}", &[]);
    done.code(2).stderr(contains("crate proconio").and(contains("only this file")).and(one_line()));
    judge_source("classic", "typo.rs", b"use std::nothing;\nfn main() { io::stdin(); }", &[])
        .code(1);
}
