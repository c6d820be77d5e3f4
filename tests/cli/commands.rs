//! `hanoi list`, `info`, `solve` and `bundle`, and what all commands share.

use crate::support::{
    assert_passes_samples, binary, hanoi, listed, one_line, problems, samples, stdout, stem,
    CLASSIC_TWO,
};
use assert_cmd::assert::OutputAssertExt;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

#[test]
fn list_finds_a_listing_by_a_line_of_its_output() {
    assert_eq!(listed(&["A --> B"]), ["classic-arrows"]);
    assert_eq!(listed(&["12 B->A"]), ["classic", "classic-recursive", "classic-iterative"]);
    assert!(listed(&["Move ring 5 from A to C"]).contains(&"zerojudge-a227".to_string()));
    assert!(listed(&["from A to C"]).contains(&"lintcode-169".to_string()));
    assert!(listed(&["1 3"]).contains(&"cses-2165".to_string()));
}

#[test]
fn a_line_may_differ_in_its_spacing_its_case_and_its_pegs() {
    for (line, first) in [
        ("A -> C", "pta-7-17"),
        ("A-->C", "classic-arrows"),
        ("Move 1 from A to C", "dotcpp-2056"),
        ("MOVE RING 1 FROM 1 TO 3", "zerojudge-a227"),
        // An exact match stands before the problems with digits for pegs.
        ("A C", "boj-31248"),
        ("move 1 from A to C", "luogu-p1242"),
    ] {
        assert_eq!(listed(&[line])[0], first, "{line}");
    }
    assert!(listed(&["A C"]).contains(&"cses-2165".to_string()));
    assert_eq!(listed(&["1 --> 3"]), ["classic-arrows"]);
    // These are ids, and no lines of two values.
    assert_eq!(listed(&["P1242"]), ["luogu-p1242"]);
    assert_eq!(listed(&["105537 H"]), ["codeforces-gym105537h"]);
}

#[test]
fn a_line_that_no_problem_prints_leads_to_a_folder_of_samples() {
    for line in ["Move disk 1 from A to C", "A ==> B", "1 ==> 3"] {
        let advice = one_line().and(contains("test/1.out")).and(contains("hanoi bundle ./test"));
        hanoi(&["list", line]).assert().code(2).stdout("").stderr(advice);
    }
}

#[test]
fn list_filters_by_name_title_and_other_ids() {
    assert_eq!(listed(&["UVa 102"]), ["uva-10254"]);
    assert_eq!(listed(&["新汉诺塔"]), ["luogu-p1242", "luogu-b4579"]);
    assert_eq!(listed(&["POJ 1958"]), ["acwing-96"]);
    hanoi(&["list", "cses"])
        .assert()
        .success()
        .stdout(contains("Tower of Hanoi").and(contains("  C++, Java, Python, Rust  beginner\n")));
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
fn a_title_or_an_address_finds_its_problem() {
    for (typed, title) in [
        ("汉诺塔III", "HDU 2064"),
        ("https://cses.fi/problemset/task/2165/", "CSES 2165"),
        ("acm.hdu.edu.cn/showproblem.php?pid=1997", "HDU 1997"),
        ("poj-1958", "AcWing 96"),
    ] {
        hanoi(&["info", typed]).assert().success().stdout(starts_with(title));
    }
    hanoi(&["info", "新汉诺塔"]).assert().code(2).stderr(contains("luogu-p1242, luogu-b4579"));
}

#[test]
fn solve_takes_classic_unless_told_otherwise() {
    hanoi(&["solve"]).write_stdin("2\n").assert().success().stdout(CLASSIC_TWO);
    assert_passes_samples(&[binary("hanoi").to_str().unwrap(), "solve", "hdu-1997"], "hdu-1997");
}

#[test]
fn info_has_the_doubts_that_could_change_a_verdict() {
    let doubt = || contains("- Not certain: We do not know whether the judge ever sends n = 0.");
    hanoi(&["info", "luogu-p1760"]).assert().success().stdout(doubt());
    let certain = contains("- Limits: ").and(contains("Not certain").not());
    hanoi(&["info", "hdu-1996"]).assert().success().stdout(certain);
}

#[test]
fn a_task_has_the_facts_and_the_sample_but_not_the_idea() {
    let task = stdout(hanoi(&["task", "hdu-2064"]).assert().success());
    for part in [
        "pid=2064",
        "- Input: ",
        "- Limits: 1 s, 32 MB.",
        "HDU takes C, C++ and Java",
        "Sample output:\n  2\n  26\n",
    ] {
        assert!(task.contains(part), "{task}");
    }
    let with_hint = stdout(hanoi(&["task", "hdu-2064", "--hint"]).assert().success());
    assert!(with_hint.strip_prefix(&task).unwrap().starts_with("\nHint: "));
    hanoi(&["task", "kattis-towerofnoiha"]).assert().success().stdout(contains("Sample 3 output:"));
    for problem in problems() {
        let task = stdout(hanoi(&["task", &problem, "--hint"]).assert().success());
        let has_sample = samples(&problem).iter().any(|path| stem(path) == "sample");
        assert_eq!(task.contains("\nSample "), has_sample, "{problem}");
        for spoiler in ["Idea", "Trap", "3^n", "f(n", "DP", "BFS", "Frame", "segment tree"] {
            assert!(!task.contains(spoiler), "{problem} gives away {spoiler}");
        }
    }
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
    hanoi(&["--version"])
        .assert()
        .success()
        .stdout(format!("hanoi {}\n", env!("CARGO_PKG_VERSION")));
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

#[test]
fn list_finds_by_level_judge_and_idea_and_shows_the_ladder() {
    for (word, member, stranger) in [
        ("expert", "codeforces-2073d", "cses-2165"),
        ("洛谷", "luogu-p1096", "hdu-2064"),
        ("dp", "codeforces-392b", "classic-trace"),
        ("bfs", "hackerrank-gena", "acwing-96"),
        ("recurrence", "hdu-2064", "hdu-2175"),
        ("递推", "beecrowd-2251", "cses-2165"),
        ("bigint", "luogu-p1760", "nyoj-88"),
        ("高精度", "luogu-p1096", "hdu-2064"),
        ("function", "leetcode-0806", "hdu-2064"),
    ] {
        let names = listed(&[word]);
        let has = |name| names.iter().any(|listed| listed == name);
        assert!(has(member) && !has(stranger), "{word}: {names:?}");
    }
    assert_eq!(listed(&["ladder"])[..2], ["classic-recursive", "beecrowd-2251"]);
}

#[test]
fn another_id_keeps_its_own_judge() {
    hanoi(&["bundle", "poj-3572"]).assert().success().stderr(contains("POJ takes no Rust"));
}

#[test]
fn info_says_when_a_problem_is_less_checked() {
    let says =
        |problem| stdout(hanoi(&["info", problem]).assert().success()).contains("- Less checked: ");
    assert!(says("qlu-p2541") && !says("cses-2165") && !says("hdu-2064"));
}

/// What a command prints, with its wrapped lines joined.
fn joined(call: &[&str]) -> String {
    Vec::from_iter(stdout(hanoi(call).assert().success()).split_whitespace()).join(" ")
}

#[test]
fn info_names_the_languages_that_we_have_and_the_judge_takes() {
    for (problem, advice) in [
        ("cses-2165", "our file in C++, Java, Python or Rust; CSES does not take our C."),
        ("hdu-2064", "our file in C++ or C; HDU does not take our Python or Rust."),
        ("ybt-1205", "our file in C++, C, Java or Python; ybt may not take our Rust."),
    ] {
        let info = joined(&["info", problem]);
        assert!(info.contains(&format!("- Submit: {advice}")), "{info}");
    }
}

#[test]
fn another_id_says_whose_bounds_are_used() {
    let unknown = "We do not know its bounds on the input, so we use those of SPOJ TOHMOVE2.";
    assert!(joined(&["task", "spoj-tohmove1"]).contains(unknown));
    assert!(joined(&["task", "boj-6767"]).contains("Here n is at most 4."));
    // The notice follows the whole list of facts.
    assert!(joined(&["info", "boj-6767"]).contains("Rust. This is "));
    let solution = binary("spoj-tohmove2");
    let call =
        ["judge", "spoj-tohmove1", "--test=1", "--time-limit=100", solution.to_str().unwrap()];
    assert!(joined(&call).contains(unknown));
}
