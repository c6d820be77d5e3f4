//! A folder of samples in the place of a problem's name.

use crate::bundles::compile;
use crate::check::check;
use crate::faults::LEARNER;
use crate::learner::carry;
use crate::support::{binary, command, entries, hanoi, in_parallel, one_line, scratch, stdout};
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;
use std::fs;

const ABC: [&str; 3] = ["A", "B", "C"];

/// From the first peg to the third. `<s>`, `<d>`, `<f>` and `<t>` are step, disk, from and to.
fn moves(disks: u32, line: &str, pegs: [&str; 3]) -> Vec<String> {
    let fill = |(step, (disk, from, to)): (u32, (u32, usize, usize))| {
        let line = line.replace("<s>", &step.to_string()).replace("<s3>", &format!("{step:3}"));
        line.replace("<d>", &disk.to_string())
            .replace("<f>", pegs[from - 1])
            .replace("<t>", pegs[to - 1])
    };
    (1..).zip(carry(disks, 1, 3)).map(fill).collect()
}

fn list(disks: u32, line: &str) -> String {
    moves(disks, line, ABC).concat()
}

fn folder<T: AsRef<[u8]>>(samples: &[(T, T)]) -> String {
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
type Judge = (u32, fn(u32) -> (String, String));

const JUDGES: &[Judge] = &[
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
            list(n, "<f> \"\\n\\\" {disk} {} */ /* \u{202e} use hanoi::piles; <t>\n"),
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
];

#[test]
fn solve_and_the_compiled_bundle_print_other_sizes() {
    in_parallel(JUDGES, |&(sample, judge)| {
        let folder = folder(&[judge(sample)]);
        let source = std::path::Path::new(&folder).join("main.rs");
        let said = hanoi(&["bundle", &folder, "-o"]).arg(&source).assert().success();
        let is_large = source.metadata().unwrap().len() > 16_000;
        let said =
            said.stderr(contains("Understood").and(contains("a further sample corrects it")));
        said.stderr(predicate::function(|said: &str| said.contains("16,000") == is_large));
        assert!(source.metadata().unwrap().len() <= 32_000);
        let program = compile(&source);
        for (input, output) in [1, 5, 14].map(judge) {
            assert!(stdout(solve(&folder, &input).success()) == output, "{input}");
            assert!(stdout(command(&program).write_stdin(&*input).assert()) == output, "{input}");
        }
    });
}

#[test]
fn judge_check_and_tests_follow_the_samples() {
    in_parallel(JUDGES, |&(sample, judge)| {
        let (folder, (input, output)) = (folder(&[judge(sample)]), judge(6));
        let ours = binary("hanoi");
        let mut call =
            hanoi(&["judge", &folder, "--exact", "--max-disks=4", "--time-limit=100", "--"]);
        call.arg(ours).args(["solve", &folder]).assert().success();
        check(&folder, &input, &output, &["--exact"]).success();
        check(&folder, &input, &output.chars().take(40).collect::<String>(), &[])
            .code(predicate::in_iter([1, 2]));
    });
    let folder = folder(&[("2\n", "1 A->C\n2 A->B\n1 C->B\n")]);
    let report = hanoi(&["judge", &folder, "--time-limit=100", "--", &LEARNER, "third-peg"])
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
    let sample = |n| (format!("{n}\n"), format!("3 pegs\n{}", list(n, "<f> <t>\n")));
    hanoi(&["info", &folder(&[sample(3)])])
        .assert()
        .stdout(contains("{n} pegs").and(contains("not a constant")));
    solve(&folder(&[sample(3), sample(1)]), "5").stdout(sample(5).1);
}

#[test]
fn a_slip_is_refused_with_its_line() {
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
        ("4\n", list(4, "<s3>: <f> <t>\n"), "a sample with 7 disks would settle it"),
        ("3 1 3\n", moves(3, "<f> <t>\n", ["1", "2", "3"]).concat(), "the input may be"),
        ("2\n", list(3, "<f> <t>\n"), "line 4 does not fit"),
        ("2\n", "A->B\nA->C\nB->A\n".into(), "line 3 does not fit"),
        ("3\n", format!("8\n{}", list(3, "<f> <t>\n")), "neither n nor the number of moves"),
        ("2\n3\n", counted(2) + &list(3, "<f> <t>\n"), "not all set apart in the same way"),
        ("2\n", piles.into(), "prints the pegs' contents"),
        ("3\n", "7\n".into(), "another puzzle"),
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
