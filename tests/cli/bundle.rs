//! `hanoi bundle`: the languages, the sizes, and the file that it writes.

use crate::support::*;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::fs;

pub fn bundle(problem: &str, language: &str) -> Option<String> {
    let output = hanoi(&["bundle", problem, "--lang", language]).output().unwrap();
    output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
}

#[test]
fn submissions_are_short_and_safe() {
    let mut lengths = Vec::new();
    for problem in problems() {
        let rust = bundle(&problem, "rust").unwrap();
        assert!(!rust.contains("unsafe") && !rust.contains("allow("), "{problem}");
        lengths.push(rust.lines().count());
        let is_one_listing =
            bundle(&problem, "python").is_some_and(|text| !text.contains(" first in "));
        assert!(rust.lines().count() <= if is_one_listing { 60 } else { 200 }, "{problem}");
        for language in ["c", "java", "python"].into_iter().filter(|_| is_one_listing) {
            assert!(
                bundle(&problem, language).unwrap().lines().count() <= 40,
                "{problem} in {language}"
            );
        }
    }
    lengths.sort();
    assert!(lengths[lengths.len() / 2] <= 90, "{lengths:?}");
}

#[test]
fn the_language_comes_from_the_flag_or_else_the_extension() {
    let folder = scratch("languages");
    for (file, flags, mark) in [
        ("a.c", &[][..], "#include"),
        ("a.CPP", &[], "#include"),
        ("Main.java", &[], "public class Main"),
        ("a.py", &[], "def carry"),
        ("a.txt", &[], "fn main"),
        ("b.c", &["--lang", "python"], "def carry"),
    ] {
        hanoi(&["bundle", "cses-2165", "-o", file])
            .args(flags)
            .current_dir(&folder)
            .assert()
            .success()
            .stderr("");
        assert!(fs::read_to_string(folder.join(file)).unwrap().contains(mark), "{file}");
    }
}

#[test]
fn a_missing_language_names_the_others_and_rust_for_a_c_judge_gets_a_note() {
    let refused = |call: &[&str], text| {
        hanoi(call).assert().code(2).stdout("").stderr(contains(text).and(one_line()))
    };
    refused(&["bundle", "hdu-2064", "--lang=java"], "we have it in: rust, c, cpp");
    refused(&["bundle", "hdu-2064", "--lang=cobol"], "rust, c, cpp, java or python");
    let done =
        hanoi(&["bundle", "hdu-2064"]).assert().success().stdout(starts_with("//! HDU 2064"));
    done.stderr("note: HDU takes no Rust. For C, run: hanoi bundle hdu-2064 -o main.c\n");
}

#[test]
fn a_file_with_other_contents_is_kept_unless_forced() {
    let folder = scratch("overwrite");
    let (file, expected) = (folder.join("main.rs"), bundle("classic", "rust").unwrap());
    let write = |more: &[&str]| {
        hanoi(&["bundle", "classic", "-o", "main.rs"]).args(more).current_dir(&folder).assert()
    };
    for _ in 0..2 {
        write(&[]).success().stdout("");
        assert_eq!(fs::read_to_string(&file).unwrap(), expected);
    }
    fs::write(&file, "my own work").unwrap();
    write(&[]).code(2).stderr(contains("--force").and(one_line()));
    assert_eq!(fs::read_to_string(&file).unwrap(), "my own work");
    write(&["--force"]).success();
    assert_eq!(fs::read_to_string(&file).unwrap(), expected);
    assert_eq!(entries(&folder), [file]);
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_no_file() {
    for call in [["bundle", "hdu-1997", "-o", "main.rs"].as_slice(), &["tests", "cses-2165", "."]] {
        let folder = scratch("failed-write");
        let mut limited = command("sh");
        limited.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$@\"", "sh"]).arg(binary("hanoi"));
        limited
            .args(call)
            .current_dir(&folder)
            .assert()
            .code(2)
            .stderr(contains("cannot write").and(one_line()));
        assert!(entries(&folder).is_empty());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_submission_ends_quietly_on_a_closed_pipe_and_reports_a_full_disk() {
    use assert_cmd::assert::OutputAssertExt;
    for problem in ["classic", "hdu-2064"] {
        let run = |stdout: std::process::Stdio| {
            let input =
                fs::File::open(root().join("samples").join(problem).join("sample.in")).unwrap();
            std::process::Command::new(&*crate::programs::SUBMISSIONS)
                .arg(problem)
                .stdin(input)
                .stdout(stdout)
                .assert()
        };
        run(std::io::pipe().unwrap().1.into()).success().stderr("");
        run(fs::File::create("/dev/full").unwrap().into()).code(1).stderr(one_line());
    }
}
