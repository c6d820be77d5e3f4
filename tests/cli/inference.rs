//! What is inferred from samples, and what is refused.

use crate::formats::{list, moves, ABC};
use crate::support::{folder, hanoi, in_parallel, one_line, scratch, solve};
use predicates::prelude::*;
use predicates::str::contains;
use std::fs;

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
#[ignore = "slow"]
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
#[ignore = "slow"]
fn the_tests_of_a_built_in_problem_are_recognised() {
    let problems = ["hdu-2064", "beecrowd-2251", "acwing-96", "hdu-1207", "sgu-202", "boj-1914"];
    in_parallel(&problems, |problem| {
        let folder = scratch(&format!("copy-{problem}"));
        hanoi(&["tests", problem]).arg(&folder).assert().success();
        for input in crate::support::samples(problem) {
            let (input, output) = (
                fs::read_to_string(&input).unwrap(),
                fs::read(input.with_extension("out")).unwrap(),
            );
            solve(folder.to_str().unwrap(), &input).success().stdout(output);
        }
    });
}

#[test]
fn a_copy_of_a_built_in_problem_is_recognised() {
    let copy = folder(&[("2\n5\n", "8\n242\n")]);
    hanoi(&["bundle", &copy, "--lang=c"])
        .assert()
        .success()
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
fn a_further_sample_corrects_an_assumption() {
    let sample = |n| (format!("{n}\n"), format!("Level 3\n{}", list(n, "<f> <t>\n")));
    hanoi(&["info", &folder(&[sample(3)])])
        .assert()
        .success()
        .stdout(contains(r#"we print "Level 2", but it could be "Level 3""#));
    solve(&folder(&[sample(3), sample(1)]), "5").success().stdout(sample(5).1);
}

#[test]
#[ignore = "slow"]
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
        ("3 1 3 2\n", moves(3, "<f> <t>\n", ["1", "2", "3"]).concat(), "the input may be"),
        ("3\n", String::new(), "1.out is empty"),
        ("2\n", format!("Sample Output 1:\n{}", list(2, "<f> <t>\n")), "\"Sample Output 1:\""),
        ("2\n", format!("样例输出\n复制\n{}", list(2, "<f> <t>\n")), "\"样例输出\""),
        ("2\n", list(2, "<f> <t>\n") + "Copy\n", "\"Copy\", which seems to be a part of the page"),
        ("2\n", format!("```text\n{}```\n", list(2, "<f> <t>\n")), "\"```text\""),
        ("Input\n2\n", "3\n".into(), "\"Input\""),
        (
            "2\n",
            format!("Expected Output\n{}", list(2, "<f> <t>\n")),
            "\"Expected Output\", which may",
        ),
        ("2\n", list(2, "<f> <t>\n") + "\n提示\n", "really prints it, add a second sample"),
        ("3\n", "Your Answer\n7\n".into(), "\"Your Answer\""),
        ("Stdin:\n2\n", list(2, "<f> <t>\n"), "really sends it"),
        ("Input: n = 3\n", "Output: 7\n".into(), "delete \"Input:\" and \"Output:\", and keep"),
        ("3\n", "输出 7\n".into(), "delete \"输出\", and keep"),
        ("2\n", format!("Output: {}", list(2, "<f> <t>\n")), "delete \"Output:\", and keep"),
        ("2\n", "3\nA B\nA D\nB D\n".into(), "the pegs are A, B and D"),
        ("2\n", "1 2\n1 4\n2 4\n".into(), "add a sample with three disks"),
        ("2\n", list(2, "go <f> to <t>"), "seem to be lost: \"go A to Bgo A to C"),
        ("3\n", list(3, "Move <d> from <f> to <t>."), "seem to be lost"),
        ("3\n", list(3, "Move from peg <f> to the <t> peg"), "seem to be lost"),
        ("2\n", list(3, "<f> <t>\n"), "line 4 does not fit"),
        ("2\n", "A->B\nA->C\nB->A\n".into(), "copy the sample again, or add a sample with 3 disks"),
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
        ("3\n", "x\ny\nz\n".into(), "does not look like the usual puzzle"),
        (
            "3\n",
            list(3, "<d> <f> <t>\n").replace("3 A", "3 B"),
            "in docs/problems.md, edit its output line, and check that its tower ends on your goal",
        ),
        ("three\n", list(3, "<f> <t>\n"), "is not understood"),
    ] {
        solve(&folder(&[(input, &output)]), "1")
            .code(2)
            .stdout("")
            .stderr(contains(cause).and(one_line()));
    }
}

#[test]
fn the_likelier_reading_wins() {
    let with_pegs = |n| moves(n, "<f> <t>\n", ["1", "2", "3"]).concat();
    for (sample, input, output) in [
        (("2\n", "3\n".to_string()), "20", "1048575\n".to_string()),
        (("1 2\n", "1\n3\n".into()), "3", "7\n".into()),
        (("2\n1\n2\n", "1\n3\n".into()), "1 20", "1048575\n".into()),
        (("1\n2\n3\n", "Case 1: 1\nCase 2: 3\nCase 3: 7\n".into()), "5", "Case 1: 31\n".into()),
        (("3 1 3\n", with_pegs(3)), "2 1 3", with_pegs(2)),
    ] {
        solve(&folder(&[(sample.0, &sample.1)]), input).success().stdout(output);
    }
}

#[test]
fn another_puzzle_is_refused_without_blame_or_advice_to_edit() {
    let cyclic = "1 3\n1 2\n3 1\n2 3\n1 3\n1 2\n3 1\n3 2\n1 3\n2 1\n3 1\n2 3\n1 3\n1 2\n3 1\n";
    for (input, output) in [("3\n", cyclic), ("1\n", "A to B\nB to C\nsteps: 2\n"), ("3\n", "77\n")]
    {
        let blames = contains("does not fit").or(contains("edit")).or(contains("spare peg"));
        let message = contains("not look like the usual puzzle").and(contains("hanoi list"));
        solve(&folder(&[(input, output)]), "1").code(2).stderr(message.and(blames.not()));
    }
}

#[test]
fn every_command_says_which_copy_it_uses_and_names_its_modulus() {
    let folder = folder(&[("1\n30\n", "741823\n")]);
    let notice =
        || contains("nyoj-88").and(predicate::str::is_match(r"taken\s+modulo\s+1000000").unwrap());
    solve(&folder, "1 3").success().stdout("7\n").stderr(notice().and(contains("- Input:")));
    hanoi(&["task", &folder]).assert().success().stdout(notice());
    hanoi(&["bundle", &folder]).assert().success().stderr(notice());
    let mut check = hanoi(&["check", &folder]);
    check.args(["1.in", "1.out"]).current_dir(&folder).assert().success().stderr(notice());
}

#[test]
fn a_copy_whose_samples_show_one_case_gets_tests_with_one_case() {
    let folder = folder(&[("3\n", "26\n"), ("5\n", "242\n")]);
    let tests = scratch("one-case");
    hanoi(&["tests", &folder]).arg(&tests).assert().success();
    let files = crate::support::entries(&tests);
    let has_one_line = |path| fs::read_to_string(path).unwrap().lines().count() == 1;
    assert!(files.len() > 10 && files.iter().all(has_one_line));
}

#[cfg(unix)]
#[test]
fn a_program_that_fails_a_sample_is_never_said_to_be_right() {
    let folder = folder(&[("3\n", &list(3, "<f> -> <t>\n")[..])]);
    for program in ["true", "echo 'A => C'", "echo 'Enter n:'"] {
        let mut judge = hanoi(&["judge", &folder, "--time-limit=100", "--", "sh", "-c", program]);
        let done = judge.env("TMPDIR", scratch("never-right")).assert();
        done.code(1).stdout(contains("may be right").not());
    }
}

#[test]
fn a_line_or_a_whole_output_that_was_pasted_twice_is_refused() {
    let mut samples = Vec::new();
    for (disks, wording) in [(2, "<f>-><t>\n"), (2, "<f> <t>\n"), (3, "Move <d> from <f> to <t>\n")]
    {
        let lines = moves(disks, wording, ABC);
        let doubled = |at| [&lines[..=at], &lines[at..]].concat().concat();
        let outputs = (0..lines.len()).map(doubled).chain([lines.concat().repeat(2)]);
        samples.extend(outputs.map(|output| (disks.to_string(), output)));
    }
    in_parallel(&samples, |(input, output)| {
        let done = solve(&folder(&[(input, output)]), "3").append_context("sample", output.clone());
        done.code(2).stdout("").stderr(one_line());
    });
}

#[test]
fn a_move_may_take_several_lines() {
    let output = |disks| moves(disks, "take <d> from <f>\nput it on <t>\n", ABC).concat();
    solve(&folder(&[("2\n", &output(2)[..])]), "4").success().stdout(output(4));
}

#[test]
fn a_reading_that_nobody_would_choose_is_not_listed() {
    for wording in ["Move disk <d> from <f> to <t>\n", "<d> <f> <t>\n"] {
        let output = "7\n".to_string() + &moves(3, wording, ABC).concat();
        let done = hanoi(&["info", &folder(&[("3\n", &output[..])])]).assert().success();
        done.stdout(contains("Assumed:").and(contains("could be").not()));
    }
}

#[test]
fn a_further_sample_settles_a_fixed_line_and_a_skipped_peg() {
    let titled = |n| format!("The steps are:\n{}", list(n, "<f> <t>\n"));
    let two = folder(&[("2\n", &titled(2)[..]), ("3\n", &titled(3))]);
    solve(&two, "1\n").success().stdout("The steps are:\nA C\n");

    let skipping = moves(3, "<f> <t>\n", ["A", "B", "D"]).concat();
    solve(&folder(&[("3\n", &skipping[..])]), "1\n").success().stdout("A D\n");
    // These are initials, so no name is skipped.
    solve(&folder(&[("2\n", "S A\nS T\nA T\n")]), "1\n").success().stdout("S T\n");
}

#[test]
fn a_move_whose_pegs_touch_its_words_is_no_label() {
    solve(&folder(&[("2\n", "AtoB\nAtoC\nBtoC\n")]), "1\n").success().stdout("AtoC\n");
    solve(&folder(&[("2\n", "AB AC BC\n")]), "1\n").success().stdout("AC\n");
}
