//! `hanoi list`, `info`, `solve` and `bundle`, and what all commands share.

use crate::support::{
    binary, hanoi, listed, one_line, problems, run, samples, scratch, stdout, CLASSIC_TWO,
};
use assert_cmd::assert::OutputAssertExt;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::fs;

#[test]
fn list_filters_by_name_title_and_other_ids() {
    assert_eq!(listed(&["UVa"]), ["uva-10017", "uva-254", "uva-10795", "uva-10254"]);
    assert_eq!(listed(&["新汉诺塔"]), ["luogu-p1242", "luogu-b4579"]);
    assert_eq!(listed(&["POJ 1958"]), ["acwing-96"]);
    hanoi(&["list", "cses"]).assert().stdout(contains("Tower of Hanoi").and(contains("yes\n")));
    hanoi(&["list", "nothing-like-it"]).assert().code(2).stdout("").stderr(one_line());
}

#[test]
fn names_are_matched_as_people_type_them() {
    for (typed, title) in [
        ("CSES2165", "CSES 2165"),
        ("cses_2165", "CSES 2165"),
        ("P1242", "Luogu P1242"),
        ("baekjoon 1914", "Baekjoon 1914"),
        ("CF392B", "Codeforces 392B"),
        ("boj-15075", "Kattis"),
    ] {
        hanoi(&["info", typed])
            .assert()
            .success()
            .stdout(starts_with(title).and(contains("Idea:")));
    }
    for (typed, nearest) in [("cses-2156", "nearest: cses-2165"), ("hdu-19", "hdu-1996, hdu-1995")]
    {
        hanoi(&["info", typed])
            .assert()
            .code(2)
            .stdout("")
            .stderr(contains(nearest).and(one_line()));
    }
}

#[test]
fn solve_is_the_problems_own_binary() {
    hanoi(&["solve"]).write_stdin("2\n").assert().success().stdout(CLASSIC_TWO);
    for problem in problems() {
        for input in [fs::read(&samples(&problem)[0]).unwrap(), b"abc".to_vec()] {
            let through_hanoi = hanoi(&["solve", &problem]).write_stdin(input.clone()).output();
            assert_eq!(&through_hanoi.unwrap(), run(&problem, input).get_output());
        }
    }
}

#[test]
fn bundle_keeps_a_file_with_other_contents_unless_forced() {
    let folder = scratch("overwrite");
    let file = folder.join("main.rs");
    let bundle = |more: &[&str]| {
        hanoi(&["bundle", "classic", "-o", "main.rs"]).args(more).current_dir(&folder).assert()
    };
    let expected = stdout(hanoi(&["bundle", "classic"]).assert());
    for _ in 0..2 {
        bundle(&[]).success().stdout("");
        assert_eq!(fs::read_to_string(&file).unwrap(), expected);
    }
    fs::write(&file, "my own work").unwrap();
    bundle(&[]).code(2).stderr(contains("--force").and(one_line()));
    assert_eq!(fs::read_to_string(&file).unwrap(), "my own work");
    bundle(&["--force"]).success();
    assert_eq!(fs::read_to_string(&file).unwrap(), expected);
    assert_eq!(crate::support::entries(&folder), [file]);
}

#[test]
fn every_command_has_help_with_an_example() {
    let overview = stdout(hanoi(&["--help"]).assert().success());
    let rows = overview.split("\n\n").nth(2).unwrap().lines();
    let names: Vec<_> = rows.filter_map(|row| row.split_whitespace().next()).collect();
    assert!(names.contains(&"bundle"));
    for name in names {
        let example = contains("Example").and(contains(format!(" hanoi {name} ")));
        hanoi(&[name, "--help"]).assert().success().stdout(example);
    }
    hanoi(&["--version"]).assert().stdout(format!("hanoi {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_wrong_call_gets_one_line() {
    let calls: [&[&str]; 6] = [
        &["bundel"],
        &["bundle"],
        &["bundle", "classic", "-o"],
        &["info", "classic", "extra"],
        &["list", "--all"],
        &["info", "\x1b[2J\n"],
    ];
    for call in calls {
        hanoi(call).assert().code(2).stdout("").stderr(one_line());
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for call in [&["list"][..], &["bundle", "classic"], &["--help"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(binary("hanoi"));
        command.args(call).stdout(writer).assert().success().stderr("");
    }
}
