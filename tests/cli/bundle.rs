//! `hanoi bundle`: the languages, what a submission holds, and the file that it writes.

use crate::support::*;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::fs;

pub fn bundle(problem: &str, language: &str) -> Option<String> {
    let output = hanoi(&["bundle", problem, "--lang", language]).output().unwrap();
    output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
}

#[test]
fn every_problem_has_cpp_python_and_rust_in_its_folder_and_bundle_gives_those_files() {
    for problem in problems() {
        let stored =
            |name| fs::read_to_string(root().join("src/bin").join(&problem).join(name)).ok();
        let cpp = stored("solution.cpp").or(stored("solution.c"));
        for (language, file) in
            [("cpp", cpp), ("python", stored("solution.py")), ("rust", stored("solution.rs"))]
        {
            let is_useless = problem.starts_with("freecodecamp") && language == "cpp";
            assert_eq!(file.is_some(), !is_useless, "{problem} in {language}");
            assert_eq!(bundle(&problem, language), file, "{problem}");
        }
    }
}

#[test]
fn only_the_rust_for_a_real_judges_tall_towers_has_a_second_function() {
    let tall = bundle("boj-11729", "rust").unwrap();
    assert!(tall.find("fn carry(").unwrap() < tall.find("fn carry_fast").unwrap());
    let school = folder(&[("2\n", "A B\nA C\nB C\n")]);
    for problem in ["cses-2165", "classic", &school] {
        assert!(!bundle(problem, "rust").unwrap().contains("carry_fast"), "{problem}");
    }
    for (language, signature) in [
        ("c", "void carry(int n, char from, char to, char spare) {"),
        ("cpp", "void carry(int n, char from, char to, char spare) {"),
        ("java", "void carry(int n, char from, char to, char spare) {"),
        ("python", "def carry(n: int, source: str, target: str, spare: str) -> None:"),
    ] {
        for problem in ["boj-11729", "ybt-1205"] {
            let text = bundle(problem, language).unwrap();
            // Its definition, its two calls of itself, and the first call.
            assert!(text.contains(signature) && text.matches("carry").count() == 4, "{text}");
        }
    }
}

#[test]
fn the_language_comes_from_the_flag_or_else_the_extension() {
    let folder = scratch("languages");
    for (file, flags, mark) in [
        ("a.c", &[][..], "#include"),
        ("a.CPP", &[], "#include"),
        ("Main.java", &[], "public class Main"),
        ("a.py", &[], "def carry"),
        ("b.c", &["--lang", "python"], "def carry"),
    ] {
        hanoi(&["bundle", "boj-11729", "-o", file])
            .args(flags)
            .current_dir(&folder)
            .assert()
            .success()
            .stderr("");
        assert!(fs::read_to_string(folder.join(file)).unwrap().contains(mark), "{file}");
    }
}

#[test]
fn rust_goes_into_a_file_of_another_language_only_on_request() {
    let folder = scratch("extensions");
    let write = |words: &[&str]| {
        hanoi(&["bundle", "cses-2165", "-o"]).args(words).current_dir(&folder).assert()
    };
    write(&["main.js"]).code(2).stderr(contains("no JavaScript solution").and(one_line()));
    let languages = contains(".go file").and(contains("rust, c, cpp, java, python"));
    write(&["main.go"]).code(2).stderr(languages.and(one_line()));
    assert!(entries(&folder).is_empty());
    for words in [&["main.TXT"][..], &["main"], &["main.go", "--lang", "rust"]] {
        write(words).success().stderr("");
        assert!(fs::read_to_string(folder.join(words[0])).unwrap().contains("fn main"));
    }
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_mode() {
    use std::os::unix::fs::PermissionsExt;
    let file = scratch("mode").join("main.py");
    for mode in [0o600, 0o775] {
        fs::write(&file, "my own work").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(mode)).unwrap();
        hanoi(&["bundle", "classic", "--force", "-o"]).arg(&file).assert().success();
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, mode);
    }
}

#[test]
fn a_missing_language_names_the_others_and_rust_for_a_c_judge_gets_a_note() {
    let refused = |call: &[&str], text| {
        hanoi(call).assert().code(2).stdout("").stderr(contains(text).and(one_line()))
    };
    refused(&["bundle", "hdu-2064", "--lang=java"], "we have it in: rust, c, cpp, python");
    refused(&["bundle", "hdu-2064", "--lang=cobol"], "(rust, c, cpp, java, javascript, python)");
    let done = hanoi(&["bundle", "hdu-2064"]).assert().success().stdout(starts_with("// HDU 2064"));
    done.stderr("note: HDU takes no Rust. For C++, run: hanoi bundle hdu-2064 -o main.cpp\n");
}

#[test]
fn a_file_with_other_contents_is_kept_unless_forced() {
    let folder = scratch("overwrite");
    let file = folder.join("main.rs");
    let expected = bundle("classic", "rust").unwrap();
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
