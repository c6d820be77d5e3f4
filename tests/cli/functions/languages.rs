//! Which languages can be called, and their templates.

use super::*;
use crate::support::{has_driver, one_line, problems};
use predicates::prelude::*;
use predicates::str::contains;

const EXTENSIONS: [(&str, &str); 6] = [
    ("C", "c"),
    ("C++", "cpp"),
    ("Java", "java"),
    ("JavaScript", "js"),
    ("Python", "py"),
    ("Rust", "rs"),
];

struct Template {
    problem: String,
    extension: &'static str,
    text: String,
}

/// One for each driver, as a reader would copy it from `hanoi task`.
fn templates() -> Vec<Template> {
    let mut templates = Vec::new();
    for problem in problems().into_iter().filter(|problem| has_driver(problem, "py")) {
        let task = stdout(hanoi(&["task", &problem]).assert().success());
        for (language, extension) in EXTENSIONS {
            let found = task.split_once(&format!("The function in {language}:\n\n"));
            assert_eq!(found.is_some(), has_driver(&problem, extension), "{problem}, {language}");
            let Some((_, rest)) = found else { continue };
            let ends = ["\nThe function in ", "\nSample", "\nExample"];
            let end = ends.iter().filter_map(|end| rest.find(end)).min().unwrap();
            let text = rest[..end].to_string();
            templates.push(Template { problem: problem.clone(), extension, text });
        }
    }
    templates
}

#[test]
fn every_driver_has_a_template_within_80_columns() {
    let templates = templates();
    assert_eq!(templates.len(), 21);
    for Template { text, .. } in templates {
        assert!(text.lines().all(|line| line.len() <= 80), "{text}");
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
        ("nowcoder-nc67", "uncallable.js", "function getSolution(n) { return []; }"),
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
fn a_rust_function_is_called_by_its_driver() {
    let prints = hanota_in_rust("hanota", "println!(\"x\"); c.append(a);");
    let panics = hanota_in_rust("hanota", "c[9] = a[0];");
    let misnamed = hanota_in_rust("hanoi", "c.append(a);");
    assert_reports(&[
        (LEETCODE, "prints.rs", &prints, &["accepted;", "!Warning"]),
        (LEETCODE, "panics.rs", &panics, &["panics.rs:3:", "runtime error"]),
        (LEETCODE, "misnamed.rs", &misnamed, &["pub fn hanota(", "compile error"]),
    ]);
}

#[test]
#[ignore = "needs gcc and node"]
fn a_whole_program_is_still_judged() {
    let c = "#include <stdio.h>\nint towerOfHanoi(int n) { return (1 << n) - 1; }\n\
        int main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", towerOfHanoi(n)); }";
    let js = "console.log(2 ** Number(require('fs').readFileSync(0, 'utf8')) - 1);";
    let wrong_js = js.replace("- 1", "+ 1");
    let rust = stdout(hanoi(&["bundle", GFG, "--lang", "rust"]).assert().success());
    let accepted = &["accepted;", "we ran this file as a whole program"];
    assert_reports(&[
        (GFG, "whole.c", c, accepted),
        (GFG, "whole.js", js, accepted),
        (GFG, "whole.rs", &rust, accepted),
        (GFG, "whole_wrong.js", &wrong_js, &["wrong answer", "found | 3", "!keep its name"]),
    ]);
}
