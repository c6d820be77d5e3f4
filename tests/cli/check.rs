//! `hanoi check` and `hanoi tests`.

use crate::support::{binary, entries, hanoi, own_scratch, run, scratch, stdout};
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::fs;
use std::process::Stdio;

pub fn check(problem: &str, input: &str, output: &str, flags: &[&str]) -> Assert {
    let file = own_scratch("check").join("input");
    fs::write(&file, input).unwrap();
    hanoi(&["check", problem])
        .arg(file)
        .arg("-")
        .args(flags)
        .write_stdin(output)
        .assert()
        .stdout("")
}

#[test]
fn each_kind_of_mistake_is_told_apart() {
    let sgu = "3\nmove 1 from 1 to 2\nmove 2 from 1 to 4\nmove 1 from 2 to 4";
    let sgu_long = "2\nmove 1 from 1 to 2\nmove 1 from 2 to 4\n";
    for (problem, input, output, exit, message) in [
        ("classic", "2", "1 A->C\n2 A-->B\n", 2, "line 2: this is not a move: at column 5"),
        ("classic", "2", "1 A->D\n", 2, "column 6, expected a peg (A, B or C)"),
        ("classic", "2", "01 A->C\n", 2, "column 1, expected a number"),
        ("classic", "2", "1 A->C\n\n2 A->B\n1 C->B\n", 2, "line 2: this is not a move"),
        ("classic-targets", "1", "1—─>C\n", 2, "at column 3, expected `—>`"),
        ("classic", "2", "1 B->C\n", 1, "line 1: move 1 takes a disk from peg B, which is empty"),
        ("classic", "2", "2 A->B\n", 1, "disk 2, which is not on top of peg A; disk 1 is"),
        ("classic-targets", "2", "2——>B\n", 1, "disk 2, which is not on top"),
        ("classic-targets", "2", "3——>B\n", 1, "disk 3, which does not exist"),
        ("classic", "2", "1 A->A\n", 1, "back on peg A"),
        ("classic", "2", "1 A->B\n2 A->B\n", 1, "line 2: move 2 puts disk 2 on the smaller disk 1"),
        ("eolymp-2170", "1", "1 1 3\n", 1, "may move only to a neighbouring peg"),
        ("classic-steps", "2", "1: a---->b\n3: a---->c\n", 1, "this is move 2, but it says 3"),
        ("classic", "2", "1 A->C\n", 1, "stops early, after 1 move"),
        ("classic", "2", "1 A->C\n2 A-", 1, "stops early, after 1 move"),
        ("classic", "1", "1 A->B\n1 B->C\n", 1, "line 2: the list goes on after the end"),
        ("ybt-1205", "1 x y z", "x->1->z\n", 1, "perfect solution to z, but the goal is y"),
        ("classic", "2", "1 A->C\n2 A->B\n1 C->A\n1 A->B\n", 1, "line 3: legal but too long"),
        ("eolymp-2170", "1", "1 1 2\n1 2 1\n1 1 2\n1 2 3\n", 1, "line 2: legal but too long"),
        ("cses-2165", "1", "2\n1 2\n2 3\n", 1, "line 2: legal but too long"),
        ("cses-2165", "1", "2\n1 3\n", 1, "line 1: the count disagrees"),
        ("cses-2165", "1", "5\n2 3\n", 1, "Further on, line 2: move 1 takes a disk from peg 2"),
        ("luogu-p1242", "1 1 1 0 0 0 0 1 1", "move 1 from A to C\n2\n", 1, "line 2: the count"),
        ("luogu-p1242", "1 1 1 0 0 0 0 1 1", "0\n", 1, "stops early"),
        ("code360-981323", "1", "[[1,2]]\n", 0, "ok "),
        ("code360-981323", "1", "[]\n", 1, "stops early"),
        ("codeforces-2232d", "1 2 0 1", "YES\n2\n2 1 3\n1 1 3\n", 0, "ok "),
        ("codeforces-2232d", "2 1 0 1 1", "YES\n2\n1 1 2\n1 2 3\nNO\n", 0, "ok "),
        ("codeforces-2232d", "1 2 0 1", "YES\n2\n1 1 2\n2 1 3\n", 1, "with 0 disks above it"),
        ("codeforces-2232d", "1 2 0 0", "YES\n2\n2 1 3\n1 1 3\n", 1, "with 1 disk above it"),
        ("codeforces-2232d", "1 2 0 1", "YES\n1\n2 2 3\n", 1, "peg 2, which is empty"),
        ("codeforces-2232d", "1 1 0", "YES\n3\n1 1 2\n1 2 1\n1 1 3\n", 1, "at most 2 are"),
        ("codeforces-2232d", "1 1 0", "YES\n2\n1 1 3\n", 1, "the count"),
        ("codeforces-2232d", "1 1 0", "NO\n", 1, "this case can be solved"),
        ("codeforces-2232d", "1 1 1", "YES\n1\n1 1 3\n", 1, "this case cannot be solved"),
        ("sgu-202", "2 4", sgu, 1, "must say `atop 2`"),
        ("sgu-202", "1 4", sgu_long, 1, "2 moves where 1 suffices"),
        ("cses-2165", "2", "1 2\n1 3\n2 3\n3\n", 2, "the count must be the first line"),
        ("cses-2165", "2", "3\n1 2\n2 3\n3 1\n", 1, "after 3 moves the puzzle is not solved"),
        ("hdu-1996", "2\n1\n2\n", "3\n8\n", 1, "line 2: the output differs in case 2"),
        ("hdu-1996", "2\n1\n2\n", "3\n", 1, "the output stops early in case 2"),
        ("beecrowd-2251", "1\n5\n0\n", "Teste 1\n1\n\nTeste 2\n3\n\n", 1, "Case 2 is:\n  5\n"),
    ] {
        let word = ["ok ", "wrong answer ", "wrong output format "][exit as usize];
        check(problem, input, output, &[])
            .code(exit)
            .stderr(starts_with(word).and(contains(message)));
    }
}

#[test]
fn a_report_has_the_line_the_rule_and_the_pegs() {
    check("classic", "2", "1 A->B\n2 A->B\n", &[]).stderr(
        "wrong answer line 2: move 2 puts disk 2 on the smaller disk 1
  2 | 2 A->B

The pegs before this move:
     |      |      |
   ==2==   =1=     |
  ---A------B------C---
",
    );
}

#[test]
fn every_shortest_answer_is_accepted() {
    let tie = "2\n1 1\n1 2\n0\n1 2\n1 1\n0\n";
    for (problem, input, output) in [
        ("luogu-p1242", tie, "move 1 from A to C\nmove 2 from B to A\nmove 1 from C to B\n3\n"),
        ("luogu-p1242", tie, "move 2 from B to C\nmove 1 from A to B\nmove 2 from C to A\n3\n"),
        (
            "sgu-202",
            "2 4",
            "3\nmove 1 from 1 to 2\nmove 2 from 1 to 4\nmove 1 from 2 to 4 atop 2\n",
        ),
        (
            "sgu-202",
            "2 12",
            "3\nmove 1 from 1 to 11\nmove 2 from 1 to 12\nmove 1 from 11 to 12 atop 2\n",
        ),
    ] {
        check(problem, input, output, &["answer-is-not-read", "--exact"]).success().stderr("ok \n");
    }
}

#[test]
fn white_space_at_the_ends_is_forgiven_unless_exact() {
    for (problem, input) in
        [("classic-trace", "14"), ("beecrowd-2251", "1 2 0"), ("sgu-202", "9 4")]
    {
        let right = stdout(run(problem, input));
        for output in [
            right.replace('\n', "\r\n"),
            right.replace('\n', " \t\n"),
            right.trim_end().into(),
            right.clone() + "\n \n",
        ] {
            check(problem, input, &output, &[]).success().stderr(starts_with("ok (forgiven"));
            check(problem, input, &output, &["--exact"]).code(predicate::in_iter([1, 2]));
        }
        for output in [
            format!(" {right}"),
            format!("\n{right}"),
            right.replacen(' ', "  ", 1),
            right + "\n\nx",
        ] {
            check(problem, input, &output, &[]).code(predicate::in_iter([1, 2]));
        }
    }
}

#[test]
fn a_late_mistake_is_placed_exactly() {
    let right = stdout(run("classic-steps", "18"));
    let output = right.replace("\n200000: ", "\n200000; ");
    check("classic-steps", "18", &output, &[])
        .code(2)
        .stderr(contains("line 200000: this is not a move: at column 7"));
}

#[test]
fn a_wrong_step_number_is_found_wherever_it_is() {
    let right = stdout(run("classic-steps", "14"));
    for step in [2, 99, 100, 1000, 16383] {
        let output = right.replace(&format!("\n{step}: "), &format!("\n{}: ", step + 1));
        let said = format!("this is move {step}, but it says {}", step + 1);
        check("classic-steps", "14", &output, &[]).code(1).stderr(contains(said));
    }
}

#[test]
fn a_bad_input_or_call_is_a_fail() {
    check("classic", "abc", "", &[]).code(3).stderr(starts_with("FAIL "));
    check("hdu-1996", "2\n1\n", "wrong\n", &[]).code(3).stderr(contains("line 3"));
    for call in [
        &["check"][..],
        &["check", "nothing", "-", "a"],
        &["check", "classic", "-", "-"],
        &["check", "classic", "-", "missing"],
    ] {
        hanoi(call).write_stdin("1").assert().code(3).stderr(starts_with("FAIL "));
    }
}

#[test]
fn a_hint_needs_strong_evidence() {
    let says = |problem, input, output, text| {
        let rejected = check(problem, input, output, &[]).code(predicate::in_iter([1, 2]));
        String::from_utf8_lossy(&rejected.get_output().stderr).contains(text)
    };
    assert!(says("hdu-2064", "21", "1870418610\n", "too large for a 32-bit integer"));
    assert!(!says("hdu-2064", "21", "10460353203\n", "too large"));
    assert!(!says("nyoj-93", "1\n2 1\n1 2\n", "illegal\n", "before the answer"));
    assert!(says("cses-2165", "1", "1\n1 3\n\n3 1\n", "goes on after the end"));
    assert!(!says("classic-arrows", "2", "Move A --> B\nMove A --> C\nMove B --> C\n", "prompt"));
    assert!(
        !says("hdu-2064", "3", "Total: 26\n", "prompt")
            && says("hdu-2064", "3", "Enter n: 26\n", "prompt")
    );
}

#[test]
fn both_answers_to_a_disputed_case_are_accepted_with_a_remark() {
    let answer =
        |moves: u32| check("uva-10795", "3\n3 3 1\n1 1 3\n0\n", &format!("Case 1: {moves}\n"), &[]);
    answer(5).success().stderr(starts_with("ok (it gives the true minimum"));
    answer(7).success().stderr(starts_with("ok (it moves the largest misplaced disk only once"));
    answer(6).code(1);
}

#[test]
fn testlibs_further_arguments_are_taken_and_a_wrong_answer_file_is_a_warning() {
    let folder = scratch("testlib");
    for (name, text) in [("in", "3\n"), ("right", "26\n"), ("wrong", "<25>\n")] {
        fs::write(folder.join(name), text).unwrap();
    }
    let call = |files: &[&str]| {
        hanoi(&["check", "hdu-2064", "--testset", "a", "--group", "1", "in"])
            .args(files)
            .current_dir(&folder)
            .assert()
    };
    let report = || fs::read_to_string(folder.join("report")).unwrap();
    call(&["wrong", "right", "report"]).code(1).stderr(contains("HUSTOJ").not());
    assert!(report().starts_with("line 1: the output differs"));
    call(&["wrong", "right", "report", "-appes"]).code(1);
    assert!(
        report().contains("<result outcome = \"wrong-answer\">") && report().contains("&lt;25&gt;")
    );
    call(&["right", "wrong"])
        .success()
        .stderr(starts_with("ok \nwarning: ").and(contains("HUSTOJ")));
    call(&["wrong", "right", "right"]).code(3);
}

#[test]
fn tests_are_written_once_with_advice() {
    let folder = scratch("export");
    let export = |problem| hanoi(&["tests", problem]).arg(folder.join(problem)).assert();
    export("sgu-202").success().stdout(contains("needs the checker"));
    export("mccme-3050").success().stdout(contains("10 tests").and(contains("exact comparison")));
    let tests = folder.join("mccme-3050");
    assert_eq!(fs::read_to_string(tests.join("02.out")).unwrap(), "1 1 3\n");
    entries(&tests).iter().for_each(|file| fs::remove_file(file).unwrap());
    fs::write(tests.join("07.out"), "mine").unwrap();
    export("mccme-3050").code(2).stderr(contains("07.out exists"));
    assert_eq!(entries(&tests), [tests.join("07.out")]);
}

#[test]
fn a_report_replaces_only_an_earlier_report() {
    let folder = crate::support::scratch("reports");
    for (name, text) in [("1.in", "1\n"), ("1.out", "1\n1 3\n"), ("2.in", "2\n"), ("2.out", "3\n")]
    {
        std::fs::write(folder.join(name), text).unwrap();
    }
    let check =
        |files: [&str; 4]| hanoi(&["check", "cses-2165"]).args(files).current_dir(&folder).assert();
    check(["1.in", "1.out", "2.in", "2.out"]).code(3).stderr(predicates::str::contains("2.out"));
    assert_eq!(std::fs::read_to_string(folder.join("2.out")).unwrap(), "3\n");
    for (output, exit) in [("2.out", 1), ("missing", 3), ("1.out", 0), ("2.out", 1)] {
        check(["1.in", output, "1.out", "report"]).code(exit);
    }
}

#[test]
fn every_kind_of_report_can_be_replaced() {
    let recognised = crate::support::folder(&[("1\n3\n12\n", "2\n26\n531440\n")]);
    let twice = "3\n1 1 3\n3 3 1\n0\n";
    let right = "1\n1 3\n".as_bytes();
    let calls: [(_, _, &[u8], &[u8], _); 7] = [
        ("cses-2165", "1", b"1\r\n1 3", right, "(forgiven"),
        ("cses-2165", "1", right, b"0", "warning: ANSWER"),
        ("cses-2165", "1", b"\xEF\xBB\xBF1", right, "byte-order mark"),
        ("cses-2165", "1", b"\xB2\xBE\n", right, "not UTF-8"),
        ("uva-10795", twice, b"Case 1: 5\n", b"Case 1: 5\n", "(it gives the true minimum"),
        ("uva-10795", twice, b"Case 1: 7\n", b"Case 1: 7\n", "(it moves the largest"),
        (&recognised, "1", b"2\n", b"2\n", "note: The samples fit"),
    ];
    for (problem, input, output, answer, said) in calls {
        let folder = scratch("kinds-of-report");
        for (name, text) in [("in", input.as_bytes()), ("out", output), ("ans", answer)] {
            fs::write(folder.join(name), text).unwrap();
        }
        for flags in [&[][..], &["-appes"], &[]] {
            let mut check = hanoi(&["check", problem, "in", "out", "ans", "report"]);
            let done = check.args(flags).current_dir(&folder).assert();
            done.stderr(contains("would replace").not());
            assert!(fs::read_to_string(folder.join("report")).unwrap().contains(said), "{said}");
        }
    }
}

#[test]
fn an_output_is_read_as_utf_16_and_other_encodings_are_named_first() {
    let input = crate::support::scratch("encodings").join("1.in");
    std::fs::write(&input, "1\n").unwrap();
    let check = |output: Vec<u8>| {
        hanoi(&["check", "cses-2165"]).arg(&input).arg("-").write_stdin(output).assert()
    };
    check("\u{feff}1\r\n1 3\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect()).success();
    check("\u{feff}1\n1 3\n".into()).failure().stderr(predicates::str::contains("byte-order mark"));
    let big5 = check(b"\xB2\xBE\xB0\x4A\n".into()).failure();
    big5.stderr(predicates::str::contains(" The output is not UTF-8"));
}

#[test]
fn a_count_with_no_moves_after_it_is_told_that_they_are_missing() {
    check("boj-15500", "3\n2 3 1\n", "3\n", &[])
        .code(1)
        .stderr(contains("but the moves are missing"));
}

#[test]
fn of_two_runs_into_one_folder_only_one_writes_its_tests() {
    let problems = ["hdu-2064", "hdu-1996"];
    let files = |folder: &std::path::Path| {
        Vec::from_iter(entries(folder).iter().map(|path| fs::read(path).unwrap()))
    };
    let alone = problems.map(|problem| {
        let folder = scratch(&format!("alone-{problem}"));
        hanoi(&["tests", problem]).arg(&folder).assert().success();
        files(&folder)
    });
    for _ in 0..10 {
        let folder = scratch("together");
        let runs = problems.map(|problem| {
            let mut run = std::process::Command::new(binary("hanoi"));
            run.args(["tests", problem]).arg(&folder).stdout(Stdio::null()).stderr(Stdio::null());
            run.spawn().unwrap()
        });
        let codes = runs.map(|mut run| run.wait().unwrap().code());
        let winner = match codes {
            [Some(0), Some(2)] => 0,
            [Some(2), Some(0)] => 1,
            _ => panic!("the exit codes are {codes:?}"),
        };
        assert!(files(&folder) == alone[winner], "the files are mixed");
    }
}
