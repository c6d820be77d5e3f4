//! How the commands read and use a folder of samples, in the place of a problem's name.

use crate::check::check;
use crate::formats::{list, moves, JudgeFormat, FEW_FORMATS, FORMATS};
use crate::programs::{build_submission, build_wrong};
use crate::support::{
    binary, command, entries, folder, hanoi, in_parallel, one_line, own_scratch, scratch, solve,
    stdout,
};
use predicates::prelude::*;
use predicates::str::contains;
use std::fs;

#[test]
fn a_few_formats_work_in_every_command() {
    solve_and_the_rust_submission_print_other_sizes(FEW_FORMATS);
    judge_and_check_follow_the_samples(FEW_FORMATS);
}

#[test]
#[ignore = "slow"]
fn all_formats_work_in_every_command() {
    in_parallel(FORMATS, |&(size, judge)| {
        let folder = folder(&[judge(size)]);
        for (input, output) in [1, 5, 14].map(judge) {
            assert!(stdout(solve(&folder, &input).success()) == output, "solve on {input}");
        }
    });
    judge_and_check_follow_the_samples(FORMATS);
}

fn solve_and_the_rust_submission_print_other_sizes(formats: &[JudgeFormat]) {
    in_parallel(formats, |&(size, judge)| {
        let folder = folder(&[judge(size)]);
        let said = hanoi(&["bundle", &folder]).assert().success();
        let text = stdout(
            said.stderr(contains("Understood").and(contains("a further sample corrects it"))),
        );
        let program = build_submission(&own_scratch("inferred"), &text);
        for (input, output) in [1, 5, 14].map(judge) {
            assert!(stdout(solve(&folder, &input).success()) == output, "solve on {input}");
            let done = command(&program).write_stdin(&*input).assert().success();
            assert!(stdout(done) == output, "on {input}: {text}");
        }
    });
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
        .stdout(contains("Assumed:").not().and(contains("Up to 10 disks were tried. If")));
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

fn judge_and_check_follow_the_samples(formats: &[JudgeFormat]) {
    in_parallel(formats, |&(sample, judge)| {
        let folder = folder(&[judge(sample)]);
        let (input, output) = judge(6);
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
}

#[test]
fn a_folder_has_its_own_goal_and_its_own_tests() {
    let folder = folder(&[("2\n", "1 A->C\n2 A->B\n1 C->B\n")]);
    let report =
        hanoi(&["judge", &folder, "--time-limit=100", "--", &build_wrong("classic", "third_peg")])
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
fn max_disks_sets_the_largest_test() {
    // A program that is right up to three disks, since only step 10 shows the padding.
    let line = "  <s> <f> <t>\n";
    let indented = scratch("max-disks-program");
    fs::write(indented.join("1.in"), "4\n").unwrap();
    fs::write(indented.join("1.out"), list(4, line)).unwrap();
    let padded = folder(&[("3\n", &list(3, line)[..])]);
    let judge = |most: &str| {
        let mut call = hanoi(&["judge", &padded, "--max-disks", most, "--time-limit=100", "--"]);
        call.arg(binary("hanoi")).arg("solve").arg(&indented);
        call.env("TMPDIR", scratch("max-disks")).assert()
    };
    judge("3").success().stdout(contains("Up to 3 disks were tried"));
    judge("4").code(1).stdout(contains("Input: 4"));
    judge("26").code(2).stderr(contains("at most 25").and(one_line()));
}

#[test]
fn pasted_samples_give_what_clean_ones_do() {
    let pastes: [fn(&str) -> Vec<u8>; 12] = [
        |text| format!("\n{text}").into(),
        |text| format!(" {text}").into(),
        |text| text.replacen('\n', "\u{3000}\u{200b}\n", 1).into(),
        |text| format!("{text}\x1a\r\n").into(),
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

#[test]
fn samples_may_have_the_names_that_notepad_gives_and_other_files_are_named() {
    let saved = |names: [&str; 2]| {
        let folder = scratch("sample-names");
        std::fs::write(folder.join(names[0]), "3\n").unwrap();
        std::fs::write(folder.join(names[1]), "7\n").unwrap();
        folder.to_str().unwrap().to_string()
    };
    for names in [["1.in.txt", "1.out.txt"], ["input.txt", "Output.txt"]] {
        solve(&saved(names), "4").success().stdout("15\n");
    }
    let folder = saved(["a.txt", "b.doc"]);
    solve(&folder, "4").code(2).stderr(contains("only a.txt, b.doc"));
    solve(&format!("{folder}/a.txt"), "4").code(2).stderr(contains("is a file").and(one_line()));
}

#[test]
fn a_space_before_a_single_line_is_padding_if_another_sample_shows_that() {
    let line = " <f> <t>\n";
    let folder = folder(&[("1\n", &list(1, line)[..]), ("3\n", &list(3, line))]);
    solve(&folder, "2").success().stdout(list(2, line));
}
