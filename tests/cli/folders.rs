//! A folder of samples in the place of a problem's name.

use crate::bundle::bundle;
use crate::check::check;
use crate::programs::{build, WRONG};
use crate::support::{binary, command, entries, hanoi, in_parallel, one_line, scratch, stdout};
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;
use std::fs;

const ABC: [&str; 3] = ["A", "B", "C"];

fn carry(disks: u32, from: usize, to: usize) -> Vec<(u32, usize, usize)> {
    match (disks, 6 - from - to) {
        (0, _) => Vec::new(),
        (_, via) => {
            [carry(disks - 1, from, via), vec![(disks, from, to)], carry(disks - 1, via, to)]
                .concat()
        }
    }
}

/// From the first peg to the third. `<s>`, `<d>`, `<f>` and `<t>` are step, disk, from and to.
fn moves(disks: u32, line: &str, pegs: [&str; 3]) -> Vec<String> {
    let fill = |(step, (disk, from, to)): (u32, (u32, usize, usize))| {
        let line = line
            .replace("<s>", &step.to_string())
            .replace("<s3>", &format!("{step:3}"))
            .replace("<s4>", &format!("{step:4}"));
        line.replace("<d>", &disk.to_string())
            .replace("<f>", pegs[from - 1])
            .replace("<t>", pegs[to - 1])
    };
    (1..).zip(carry(disks, 1, 3)).map(fill).collect()
}

fn list(disks: u32, line: &str) -> String {
    moves(disks, line, ABC).concat()
}

pub fn folder<T: AsRef<[u8]>>(samples: &[(T, T)]) -> String {
    let folder = scratch(&format!("samples-{:?}", std::thread::current().id()));
    for (number, (input, output)) in (1..).zip(samples) {
        fs::write(folder.join(format!("{number}.in")), input).unwrap();
        fs::write(folder.join(format!("{number}.out")), output).unwrap();
    }
    folder.to_str().unwrap().to_string()
}

fn solve(folder: &str, input: &str) -> Assert {
    hanoi(&["solve", folder]).write_stdin(input).assert()
}

/// The size of the sample, and the judge's input and output for any size.
pub type Judge = (u32, fn(u32) -> (String, String));

pub const JUDGES: &[Judge] = &[
    // With three moves, part of a name could pass for wording, and wording for part of a name.
    (2, |n| (format!("{n}\n"), moves(n, "peg<t> <d> <f>\n", ["1", "2", "3"]).concat())),
    (2, |n| (format!("{n}\n"), moves(n, "<t> <- <f>\n", ["start", "via", "end"]).concat())),
    (2, |n| (format!("{n}\n"), list(n, "<f><t>\n"))),
    (3, |n| {
        (
            format!("{n}\n"),
            moves(n, "第<s>步：<d>号盘从<f>柱移至<t>柱 \n", ["甲", "丙", "乙"]).concat(),
        )
    }),
    (7, |n| {
        (
            format!("{n}\n"),
            format!("{n} disks\n{}Total: {}\n", list(n, "<s3>. <d> to <t>\n"), (1 << n) - 1),
        )
    }),
    (2, |n| {
        (format!("n = {n}\n"), format!("[{}]\n", moves(n, "[<f>,<t>]", ["1", "2", "3"]).join(", ")))
    }),
    (2, |n| {
        (
            format!("{n}\n"),
            list(n, "<f> \"\\n\\\" {disk} {} */ /* \u{202e} % %d ??/ \\u0022 ' \x07 <t>\n"),
        )
    }),
    (3, |n| {
        let [start, spare, goal] = if n == 3 { ABC } else { ["north", "7", "x"] };
        let output = format!(
            "{start} to {goal}:\n{}",
            moves(n, "<f>=><t>\n", [start, spare, goal]).concat()
        );
        (format!("\"{goal}\", {n}, \"{start}\", \"{spare}\"\n"), output)
    }),
    (4, |n| {
        let pegs = if n == 4 { ["1", "3", "2"] } else { ["3", "2", "1"] };
        (format!("{n} {} {}\n", pegs[0], pegs[2]), moves(n, "<d> <f> <t>\n", pegs).concat())
    }),
    (3, |n| (format!("2\n{n}\n1\n"), format!("Case 1:\n{}\nCase 2:\nA C\n", list(n, "<f> <t>\n")))),
    (2, |n| {
        (
            format!("1\n{n}\n0\n"),
            format!("1 A C\n1\n{}{}\n", list(n, "<s> <f> <t>\n"), (1 << n) - 1),
        )
    }),
    (2, |n| (format!("{n}\n{n}\n"), list(n, "take <d> from <f>\nput it on <t>\n").repeat(2))),
    (3, |n| {
        (
            format!("{n}\n"),
            format!("total: {:4}\n{}", (1 << n) - 1, list(n, "[STEP<s4>] <f>-><t>\n")),
        )
    }),
    (3, |n| {
        (
            format!("{n}\n"),
            list(
                n,
                &format!(
                    "Move <s> of {}: disk <d> of {n} goes from the tower <f> to the tower <t>\n",
                    (1 << n) - 1
                ),
            ),
        )
    }),
    (3, |n| {
        let pegs = if n == 3 { ["a", "b", "c"] } else { ["P", "Q", "R"] };
        let closing =
            format!("It takes a total of {} moves from {} to {}\n", (1 << n) - 1, pegs[0], pegs[2]);
        (format!("{n} {}\n", pegs.join(" ")), moves(n, "<f> <t>\n", pegs).concat() + &closing)
    }),
    (3, |n| {
        (
            format!("{n}\n"),
            moves(n, "<f> <t>\n", ["1", "2", "3"]).concat()
                + &format!("All {n} disks are on peg 3\n"),
        )
    }),
    (4, |n| {
        let pegs = if n == 4 { ["L", "M", "R"] } else { ["R", "L", "M"] };
        (
            format!("n = {n}, from = {}, to = {}\n", pegs[0], pegs[2]),
            format!("[{}]\n", moves(n, "(<f>,<t>)", pegs).join(", ")),
        )
    }),
    // The count alone.
    (3, |n| (format!("{n}\n"), format!("{}\n", (1u128 << n) - 1))),
    (3, |n| {
        (format!("2\n1\n{n}\n"), format!("Case #1: 1 步\n\nCase #2: {} 步\n", (1u128 << n) - 1))
    }),
];

#[test]
fn solve_and_the_rust_submission_print_other_sizes() {
    let (sources, mut programs) = (scratch("inferred"), Vec::new());
    for (index, &(size, judge)) in JUDGES.iter().enumerate() {
        let (folder, path) = (folder(&[judge(size)]), sources.join(format!("{index}.rs")));
        for (input, output) in [1, 5, 14].map(judge) {
            assert!(stdout(solve(&folder, &input).success()) == output, "{index}: {input}");
        }
        let said = hanoi(&["bundle", &folder]).assert().success();
        let text = stdout(
            said.stderr(contains("Understood").and(contains("a further sample corrects it"))),
        );
        let is_one_case = !text.contains(".peek()") && !text.contains("tests");
        for (language, most) in [("rust", 60), ("c", 40), ("java", 40), ("python", 40)] {
            assert!(
                bundle(&folder, language).unwrap().lines().count() <= most || !is_one_case,
                "{index} in {language}"
            );
        }
        fs::write(&path, text.replace("\nfn main()", "\npub fn main()")).unwrap();
        programs.push((index.to_string(), path));
    }
    let program = build(&sources, "", &programs, &[]);
    for (index, &(_, judge)) in JUDGES.iter().enumerate() {
        for (input, output) in [1, 5, 14].map(judge) {
            let done = command(&program).arg(index.to_string()).write_stdin(&*input).assert();
            assert!(stdout(done) == output, "{index}: {input}");
        }
    }
}

#[test]
fn a_count_is_exact_up_to_64_disks_and_points_further() {
    let folder = folder(&[("3\n", "7\n")]);
    solve(&folder, "64").success().stdout("18446744073709551615\n");
    solve(&folder, "65").code(2).stderr(contains("luogu-p1760").and(one_line()));
    hanoi(&["task", &folder])
        .assert()
        .success()
        .stdout(contains("three pegs").and(contains("2^n").not()));
}

#[test]
fn a_count_may_have_small_numbers_in_its_wording_and_a_sample_with_no_disks() {
    let one = ("4\n", "With 3 pegs: 15\n");
    for samples in [&[one][..], &[one, ("0\n", "With 3 pegs: 0\n")]] {
        solve(&folder(samples), "5").success().stdout("With 3 pegs: 31\n");
    }
    // These may be further answers, which a single size cannot explain.
    for output in ["15 8\n", "15 moves, 8 of disk 1\n"] {
        solve(&folder(&[("4\n", output)]), "5").code(2).stdout("");
    }
}

#[test]
fn many_numbers_in_several_cases_do_not_exhaust_the_search() {
    let case = |n| moves(n, "Move disk <d> from <f> to <t>.\n", ["1", "2", "3"]).concat();
    let folder = folder(&[("3\n2\n3\n".to_string(), [3, 2, 3].map(case).concat())]);
    solve(&folder, "5\n1\n").success().stdout(case(5) + &case(1));
}

#[test]
fn a_banner_does_not_exhaust_the_search() {
    let sample = |n| format!("{}\n{}", "*".repeat(300), list(n, "<f> <t>\n"));
    solve(&folder(&[("3\n".to_string(), sample(3))]), "5").success().stdout(sample(5));
}

#[test]
fn a_heading_that_looks_like_a_move_does_not_break_a_fit() {
    let sample = |n: u32| {
        (
            format!("{n}\n"),
            format!("{n} {}\n{}", (1 << n) - 1, moves(n, "<f> <t>\n", ["1", "2", "3"]).concat()),
        )
    };
    solve(&folder(&[sample(3), sample(2), sample(1)]), "5").success().stdout(sample(5).1);
}

#[test]
fn a_verdict_says_what_it_rests_on() {
    let cses = |folder: &str, flags: &[&str]| {
        let mut judge = hanoi(&["judge", folder, "--time-limit=100"]);
        judge
            .args(flags)
            .arg("--")
            .arg(binary("hanoi"))
            .args(["solve", "cses-2165"])
            .env("TMPDIR", scratch("rests"))
            .assert()
    };
    let numbered = moves(2, "<f> <t>\n", ["1", "2", "3"]).concat();
    let right = folder(&[("2\n".to_string(), format!("3\n{numbered}"))]);
    cses(&right, &[])
        .success()
        .stdout(contains("Assumed:").and(contains("Up to 10 disks were tried. If")));
    let padded = scratch("padded");
    fs::write(padded.join("1.in"), "3\n").unwrap();
    fs::write(padded.join("1.out"), list(3, "  <s> <f> <t>\n")).unwrap();
    let indented = folder(&[("4\n".to_string(), list(4, "  <s> <f> <t>\n"))]);
    let mut judge = hanoi(&["judge", padded.to_str().unwrap(), "--time-limit=100", "--"]);
    let done = judge
        .arg(binary("hanoi"))
        .args(["solve", &indented])
        .env("TMPDIR", scratch("rests"))
        .assert();
    done.code(1)
        .stdout(contains("rests on an assumption").and(contains("add a sample with 4 disks")));
}

#[test]
fn the_tests_of_a_built_in_problem_are_recognised() {
    in_parallel(
        &["hdu-2064", "hdu-1207", "beecrowd-2251", "boj-1914", "sgu-202", "acwing-96"],
        |problem| {
            let folder = scratch(&format!("copy-{problem}"));
            hanoi(&["tests", problem]).arg(&folder).assert().success();
            for input in crate::support::samples(problem) {
                let (input, output) = (
                    fs::read_to_string(&input).unwrap(),
                    fs::read(input.with_extension("out")).unwrap(),
                );
                solve(folder.to_str().unwrap(), &input).success().stdout(output);
            }
        },
    );
    let copy = folder(&[("2\n5\n", "8\n242\n")]);
    hanoi(&["bundle", &copy, "--lang=c"])
        .assert()
        .stdout(contains("HDU 2064"))
        .stderr(contains("The samples fit hdu-2064"));
}

#[test]
fn junk_cannot_make_a_solution_run_without_bound() {
    for input in ["40\n", "60\n62\n", "1000 1000000\n0 0\n", "4294967295\n"] {
        solve(&folder(&[(input, "junk\n")]), "1").code(2).stderr(one_line());
    }
}

#[test]
fn judge_check_and_tests_follow_the_samples() {
    in_parallel(JUDGES, |&(sample, judge)| {
        let (folder, (input, output)) = (folder(&[judge(sample)]), judge(6));
        let ours = binary("hanoi");
        let mut call = hanoi(&["judge", &folder, "--exact", "--test=4", "--time-limit=100", "--"]);
        call.arg(ours).args(["solve", &folder]).assert().success();
        check(&folder, &input, &output, &["--exact"]).success();
        check(
            &folder,
            &input,
            &output.chars().take(40.min(output.len() / 2)).collect::<String>(),
            &[],
        )
        .code(predicate::in_iter([1, 2]));
    });
    let folder = folder(&[("2\n", "1 A->C\n2 A->B\n1 C->B\n")]);
    let report = hanoi(&["judge", &folder, "--time-limit=100", "--", &WRONG, "classic/third_peg"])
        .env("TMPDIR", scratch("folder-judge"))
        .assert()
        .code(1);
    report.stdout(contains("a perfect solution to C, but the goal is B"));
    let tests = scratch("fitted-tests");
    hanoi(&["tests", &folder]).arg(&tests).assert().success();
    assert_eq!(entries(&tests).len(), 20);
    assert_eq!(fs::read_to_string(tests.join("10.in")).unwrap(), "10\n");
}

#[test]
fn pasted_samples_give_what_clean_ones_do() {
    let pastes: [fn(&str) -> Vec<u8>; 8] = [
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| text.trim_end_matches('\n').into(),
        |text| format!("{text}\n").into(),
        |text| text.replacen('\n', "  \n", 2).into(),
        |text| text.replace(' ', "\u{a0}").into(),
    ];
    for line in ["disk <d>: <f> to <t>\n", "<f> <t> \n"] {
        for paste in pastes {
            let folder = folder(&[(paste("3\n"), paste(&list(3, line)))]);
            solve(&folder, "4").success().stdout(list(4, line));
        }
    }
}

#[test]
fn a_further_sample_corrects_an_assumption() {
    let sample = |n| (format!("{n}\n"), format!("Level 3\n{}", list(n, "<f> <t>\n")));
    hanoi(&["info", &folder(&[sample(3)])])
        .assert()
        .stdout(contains(r#"We read "Level {n}", but "Level 3" fits too"#));
    solve(&folder(&[sample(3), sample(1)]), "5").stdout(sample(5).1);
}

#[test]
fn a_typo_is_refused_with_its_line() {
    let lines = moves(3, "Move disk <d> from <f> to <t> now\n", ABC);
    for at in 0..lines.len() {
        let typos = ["Move", "from", "now", " to "].map(|word| lines[at].replace(word, " oops "));
        for changed in typos.into_iter().chain([String::new()]) {
            let output = [&lines[..at], &[changed], &lines[at + 1..]].concat().concat();
            let message = contains(format!("1.out, line {} ", at + 1)).and(one_line());
            solve(&folder(&[("3\n", &output[..])]), "1")
                .append_context("sample", output)
                .code(2)
                .stdout("")
                .stderr(message);
        }
    }
}

#[test]
fn what_cannot_be_worked_out_is_refused_with_the_cause() {
    let piles = "[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2, 1]\n";
    let counted = |n| format!("{}{}\n", list(n, "<f> <t>\n"), (1 << n) - 1);
    for (input, output, cause) in [
        ("1\n", "A C\n".to_string(), "add a sample with two disks or more"),
        ("2\n", list(2, "<d> to <t>\n"), "add a sample with three disks or more"),
        ("2\n", "0 A B\n1 A C\n0 B C\n".into(), "counts the disks from 0"),
        ("2\n", "2 A B\n1 A C\n2 B C\n".into(), "counts the disks from the largest"),
        ("2\n", "1st A B\n2nd A C\n1st B C\n".into(), "ordinals"),
        ("2\n", "1 right\n2 left\n1 right\n".into(), "a direction"),
        ("3\n", "AC AB CB\nAC BA BC\nAC\n".into(), "several moves on a line"),
        ("3\n2\n0\n", "AC AB CB\nAC BA BC\nAC\nAB AC BC\n".into(), "several moves on a line"),
        ("3\n", list(3, "<f> <t>\n") + "C = [3, 2, 1]\n", "lists the disks of a peg"),
        ("3\n", "5\n".into(), "several problems that differ: boj-8563, hdu-1207"),
        ("3 1 3\n", moves(3, "<f> <t>\n", ["1", "2", "3"]).concat(), "the input may be"),
        ("2\n", list(3, "<f> <t>\n"), "line 4 does not fit"),
        ("2\n", "A->B\nA->C\nB->A\n".into(), "too short to tell a typo"),
        ("3\n", format!("8\n{}", list(3, "<f> <t>\n")), "neither n nor the number of moves"),
        ("2\n3\n", counted(2) + &list(3, "<f> <t>\n"), "not all set apart in the same way"),
        ("2\n2\n", format!("A B\n{}", counted(2).repeat(2)), "line 1 does not fit"),
        ("3\n3\n", counted(3).replacen('C', "X", 1) + &counted(3), "line 1 does not fit"),
        ("3\n", format!("7\n{}", &list(3, "<f> <t>\n")[4..]), "line 2 does not fit"),
        (
            "3\n",
            format!("n = 3\n{}1 1 3\n", moves(3, "<f> <d> <t>\n", ["1", "2", "3"]).concat()),
            "line 9 does not fit",
        ),
        ("2\n2\n", list(2, "<f> <t>\n") + "B C\n" + &list(2, "<f> <t>\n"), "line 4 does not fit"),
        ("2\n", piles.into(), "prints the pegs' contents"),
        ("3\n", "x\ny\nz\n".into(), "we find no list of the 7 moves"),
        ("3\n", "77\n".into(), "run `hanoi bundle classic -o main.c` and edit"),
        ("three\n", list(3, "<f> <t>\n"), "is not understood"),
    ] {
        solve(&folder(&[(input, &output)]), "1")
            .code(2)
            .stdout("")
            .stderr(contains(cause).and(one_line()));
    }
}

#[test]
fn unusable_files_are_named() {
    let refused =
        |folder: &str, cause| solve(folder, "1").code(2).stderr(contains(cause).and(one_line()));
    refused(&folder::<&str>(&[]), "holds no samples");
    refused("./no-such-folder", "cannot read the folder");
    let folder = folder(&[(&b"1\n"[..], &b"\xb4\xd3A\xb5\xbdC\n"[..])]);
    refused(&folder, "1.out is not UTF-8");
    fs::File::create(format!("{folder}/1.out")).unwrap().set_len(17 << 20).unwrap();
    refused(&folder, "over 16 MB");
    fs::remove_file(format!("{folder}/1.out")).unwrap();
    refused(&folder, "1.in has no output");
}

#[test]
fn a_bare_word_is_a_problem_first_and_a_folder_second() {
    let here = scratch("bare-words");
    for name in ["classic", "test"] {
        fs::create_dir(here.join(name)).unwrap();
        fs::write(here.join(name).join("a.in"), "2").unwrap();
        fs::write(here.join(name).join("a.ans"), list(2, "<f>~<t>\n")).unwrap();
    }
    for (word, answer) in [("classic", "1 A->B\n"), ("./classic", "A~C\n"), ("test", "A~C\n")] {
        hanoi(&["solve", word])
            .current_dir(&here)
            .write_stdin("1")
            .assert()
            .success()
            .stdout(answer);
    }
}
