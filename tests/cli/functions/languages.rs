//! Which languages can be called, and their templates.

use super::*;
use crate::support::{facts, function_problems, one_line, problems, template};
use predicates::prelude::*;
use predicates::str::contains;

struct Template {
    problem: String,
    extension: &'static str,
    text: String,
}

fn templates() -> Vec<Template> {
    let mut templates = Vec::new();
    for problem in function_problems() {
        for extension in ["c", "cpp", "java", "js", "py", "rs"] {
            if let Some(text) = template(&problem, extension) {
                templates.push(Template { problem: problem.clone(), extension, text });
            }
        }
    }
    templates
}

#[test]
fn every_template_is_within_80_columns() {
    let templates = templates();
    let signatures = |problem: &String| facts(problem).matches("signature(Language::").count();
    assert_eq!(templates.len(), problems().iter().map(signatures).sum());
    for Template { text, .. } in templates {
        assert!(text.lines().all(|line| line.len() <= 80), "{text}");
    }
}

#[test]
fn the_task_names_the_languages_once_and_a_command_for_the_template() {
    for problem in function_problems() {
        let task = stdout(hanoi(&["task", &problem]).assert().success());
        assert!(!task.contains("Your code"), "{task}");
        let command = task.lines().find_map(|line| line.strip_prefix("  hanoi ")).unwrap();
        let words = Vec::from_iter(command.split(' '));
        hanoi(&words).assert().success().stdout(contains("Your code goes here"));
    }
    for (problem, said) in [
        ("hdu-2064", "- Languages: HDU takes C, C++ and Java.\n"),
        ("cses-2165", "- Languages: CSES takes C++, Java, Python and Rust.\n"),
        ("nowcoder-nc67", "- Languages: Nowcoder takes C++, Java and Python.\n"),
    ] {
        hanoi(&["task", problem]).assert().success().stdout(contains(said));
    }
}

#[test]
fn one_template_can_be_printed_alone() {
    let python = "def hanoi(disks):\n    # Your code goes here.\n    return 0\n";
    hanoi(&["task", CODEWARS, "--lang", "python"]).assert().success().stdout(python);
    let rust = "fn hanoi(disks: u8) -> u128 {\n    // Your code goes here.\n    0\n}\n";
    hanoi(&["task", CODEWARS, "--lang", "rust"]).assert().success().stdout(rust);
    for (problem, said) in
        [(CODEWARS, "C++, JavaScript, Python, Rust"), ("classic", "whole program")]
    {
        let done = hanoi(&["task", problem, "--lang", "java"]).assert();
        done.code(2).stdout("").stderr(one_line().and(contains(said)));
    }
}

#[test]
#[ignore = "needs gcc, g++, javac, node and python3"]
fn a_pasted_template_runs_and_only_its_answer_is_wrong() {
    in_parallel(&templates(), |Template { problem, extension, text }| {
        let name = format!("template-{problem}.{extension}");
        let done = judge_source(problem, &name, text.as_bytes(), &["--time-limit=100"]);
        done.code(1).stdout(contains("Rejected: wrong answer on test 1 "));
    });
}

#[test]
fn a_function_that_we_cannot_call_gets_no_verdict() {
    let files = [
        ("nowcoder-nc67", "uncallable.rs", "impl Solution { pub fn getSolution(n: i32) {} }"),
        ("nowcoder-nc67", "whole.c", "int main(void) { return 0; }"),
        ("nowcoder-nc67", "uncallable.js", "function getSolution(n) { return []; }"),
        ("nowcoder-nc67", "uncallable.go", "func getSolution(n int) []string { return nil }"),
        ("lintcode-169", "uncallable.c", "char **towerOfHanoi(int n); /* main() */"),
    ];
    for (problem, name, text) in files {
        let said = one_line().and(contains("we can call one in: C++, Java, Python"));
        judge_source(problem, name, text.as_bytes(), &[]).code(2).stdout("").stderr(said);
    }
}

#[test]
fn bundle_says_when_the_site_takes_no_rust() {
    let done = hanoi(&["bundle", "nowcoder-nc67", "--lang", "rust"]).assert().success();
    done.stdout(contains("fn main()")).stderr(contains("no Rust for this problem, as far as"));
}

#[test]
fn a_rust_function_is_called_as_its_site_calls_it() {
    let prints = hanota_in_rust("hanota", "println!(\"x\"); c.append(a);");
    let panics = hanota_in_rust("hanota", "c[9] = a[0];");
    let misnamed = hanota_in_rust("hanoi", "c.append(a);");
    let gated = "#![feature(never_type)]\n".to_string() + &hanota_in_rust("hanota", "c.append(a);");
    let chain = "while let Some(disk) = a.pop() && disk >= 0 { c.insert(0, disk); }";
    let free = "fn hanoi(disks: u8) -> u128 { (1 << disks) - 1 }";
    assert_reports(&[
        (LEETCODE, "prints.rs", &prints, &["accepted;", "!Warning"]),
        (LEETCODE, "panics.rs", &panics, &["panics.rs:3:", "runtime error"]),
        (LEETCODE, "misnamed.rs", &misnamed, &["pub fn hanota(", "compile error"]),
        (LEETCODE, "gated.rs", &gated, &["gated.rs:1:", "E0554", "compile error"]),
        (LEETCODE, "chain.rs", &hanota_in_rust("hanota", chain), &["accepted;"]),
        (CODEWARS, "free.rs", free, &["accepted;", "!Warning"]),
    ]);
}

#[test]
#[ignore = "needs gcc and node"]
fn a_file_is_a_function_even_if_it_could_run_as_a_whole_program() {
    let c = "#include <stdio.h>\nint towerOfHanoi(int n, int a, int b, int c) { return 0; }\n\
        int main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", (1 << n) - 1); }";
    let js = "console.log(2 ** Number(require('fs').readFileSync(0, 'utf8')) - 1);";
    assert_reports(&[
        (GFG, "whole.c", c, &["wrong answer", "found | 0"]),
        (GFG, "whole.js", js, &["runtime error", "No class is named `Solution`"]),
    ]);
}

#[test]
fn rust_is_a_whole_program_where_we_know_no_signature() {
    let rust = stdout(hanoi(&["bundle", GFG, "--lang", "rust"]).assert().success());
    assert_reports(&[(GFG, "whole.rs", &rust, &["accepted;"])]);
}

#[test]
#[ignore = "needs python3"]
fn python_that_is_too_new_for_the_site_gets_a_warning() {
    let file = |heading: &str| format!("{heading}:\n    return [[1, 2], [1, 3], [2, 3]]\n");
    let new = file("def solution(n: int) -> list[list[int]]");
    let postponed = format!("from __future__ import annotations\n{new}");
    let warned = &["accepted;", "Warning", "line 1: list[...] needs Python 3.9"];
    assert_reports(&[
        (PROGRAMMERS, "new.py", &new, warned),
        (PROGRAMMERS, "postponed.py", &postponed, &["accepted;", "!Warning"]),
    ]);
}
