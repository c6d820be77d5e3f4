//! What a report shows as evidence, and the programs that must not be rejected without any.

use super::judge_source;
use crate::functions::assert_reports_with;
use crate::support::{hanoi, one_line, scratch};
use predicates::prelude::*;
use predicates::str::contains;
use std::fs;

/// For classic-arrows. The body of `main` is on line 7.
fn arrows(body: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\nvoid go(int n, char a, char b, char c) {{\n\
         if (n > 0) {{ go(n - 1, a, c, b); printf(\"%c --> %c\\n\", a, b); go(n - 1, c, b, a); }}\n}}\n\
         int main() {{ int n; scanf(\"%d\", &n);\n{body}\nreturn 0; }}\n"
    )
}

#[test]
#[ignore = "needs gcc and g++"]
fn the_compiler_shows_the_line() {
    const ARROWS: &str = "classic-arrows";
    let vector = "#include <vector>\nstd::vector<std::vector<int>> solution(int) {\n\
        std::vector<std::vector<int>> moves;\nmoves[0].push_back(1);\nreturn moves; }";
    let noisy = arrows("int a;\nint b;\nint c;\nint d;\nif (n = 1) go(n, 'A', 'C', 'B');");
    let input = crate::support::folder(&[("40\n", "")]) + "/1.in";
    let overflow = "#include <stdio.h>\nint main() { int n, f = 0; scanf(\"%d\", &n);\n\
        while (n--) f = 2 * f + 1;\nprintf(\"%d\\n\", f); }";
    assert_reports_with(
        &["--input", &input],
        &[(
            "luogu-p1760",
            "overflow.c",
            overflow,
            &["line 3: signed integer overflow", "3 | while (n--)"],
        )],
    );
    assert_reports_with(
        &[],
        &[
            ("programmers-12946", "empty.cpp", vector, &["line 4: ", "4 | moves[0]", "!such as"]),
            (
                ARROWS,
                "heap.c",
                &arrows("volatile char *p = malloc(n); p[n] = 0;"),
                &["line 7: heap buffer overflow"],
            ),
            (
                ARROWS,
                "assigns.c",
                &noisy,
                &["line 11: suggest parentheses", "| int c;", "!| int b;", "!sanitizers"],
            ),
            (
                ARROWS,
                "unused.c",
                &arrows("int a; go(n, 'A', 'C', 'B');"),
                &["accepted;", "!warned"],
            ),
        ],
    );
}

#[test]
#[ignore = "needs gcc"]
fn a_wrong_output_is_held_against_ours_and_against_its_others() {
    const ARROWS: &str = "classic-arrows";
    let beside = "A right output:   Your output:\n  A --> C           A --> B\n";
    let hint = "\nFor a hint: hanoi task classic-arrows --hint\nRejected";
    let pauses = arrows("go(n, 'A', 'C', 'B'); if (n < 0) system(\"PAUSE\");");
    assert_reports_with(
        &[],
        &[
            (ARROWS, "goal.c", &arrows("go(n, 'A', 'B', 'C');"), &[beside, hint, "!the same for"]),
            (
                ARROWS,
                "fixed.c",
                &arrows("go(2, 'A', 'C', 'B');"),
                &["the same for different inputs"],
            ),
            (
                ARROWS,
                "long.c",
                &arrows("go(n - n / 5, 'A', 'C', 'B');"),
                &["Input: 5", "!A right output"],
            ),
        ],
    );
    assert_reports_with(
        &["--test=1"],
        &[(ARROWS, "pauses.c", &pauses, &["accepted;", "forbid `system`"])],
    );
}

#[test]
#[ignore = "needs python3"]
fn a_program_that_keeps_every_move_is_told_that_the_answer_is_one_number() {
    let text = b"print(len([bytes(100) for _ in range(2 ** int(input()) - 1)]))\n";
    let input = crate::support::folder(&[("24\n", "")]) + "/1.in";
    let flags = ["--input", &input, "--time-limit=100", "--memory-limit=32"];
    let done = judge_source("luogu-p1760", "keeps.py", text, &flags).code(1);
    done.stdout(contains("only one number").and(contains("Rejected: memory limit")));
}

#[test]
#[ignore = "needs python3"]
fn an_endless_loop_is_not_blamed_on_making_every_move() {
    let text = b"while True:\n    pass\n";
    let flags = ["--test=1", "--time-limit=0.2"];
    judge_source("luogu-p1760", "loops.py", text, &flags).code(1).stdout(contains("endless loop"));
}

#[test]
#[ignore = "needs gcc"]
fn chinese_output_in_another_encoding_gets_no_verdict() {
    // 需要移动 and 次, in GBK.
    let [start, end]: [&[u8]; 2] = [b"\xD0\xE8\xD2\xAA\xD2\xC6\xB6\xAF", b"\xB4\xCE"];
    let file = |start: &[u8], end: &[u8]| {
        let head = b"#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"";
        [head, start, b" %d ", end, b"\\n\", (1 << n) - 1); }"].concat()
    };
    let flags = ["--test=1", "--time-limit=100"];
    let done = judge_source("classic-count", "gbk.c", &file(start, end), &flags);
    done.code(2).stdout("").stderr(one_line().and(contains("save the source as UTF-8")));
    let right = file("需要移动".as_bytes(), "次".as_bytes());
    judge_source("classic-count", "utf8.c", &right, &flags).success();
    judge_source("classic-count", "junk.c", &file(b"\\xcc", b""), &flags).code(1);
}

#[test]
#[ignore = "needs javac, node and python3"]
fn baekjoon_gives_more_memory_and_nodes_own_is_not_counted() {
    let limits = |problem: &str, runner: &str| {
        let mut judge = hanoi(&["judge", problem, "--test=1", "--", runner, "--version"]);
        String::from_utf8(judge.output().unwrap().stdout).unwrap()
    };
    for (runner, said) in [
        ("java", "13 s of CPU time, and 272 MB"),
        ("node", "20 s of CPU time, and 256 MB"),
        ("python3", "20 s of CPU time, and 288 MB"),
    ] {
        assert!(limits("boj-1914", runner).contains(said), "{runner}");
    }
    let js = "for (const n of require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/))\n\
        console.log(String(3n ** BigInt(n) - 1n));";
    let parts = &["accepted;", "and 32 MB", "HDU takes no JavaScript"];
    assert_reports_with(&["--test=1"], &[("hdu-2064", "small.js", js, parts)]);
}

#[test]
#[ignore = "needs node"]
fn a_package_json_changes_nothing() {
    let folder = scratch("package-json");
    fs::write(folder.join("package.json"), r#"{"type": "module"}"#).unwrap();
    let js = "console.log(2 ** Number(require('fs').readFileSync(0, 'utf8')) - 1);";
    fs::write(folder.join("a.js"), js).unwrap();
    let mut judge = hanoi(&["judge", "luogu-p1760", "a.js", "--test=1", "--time-limit=100"]);
    judge.current_dir(&folder).env("TMPDIR", &folder).assert().success();
}

#[test]
fn rust_is_built_in_the_judges_edition() {
    let with = |problem: &str, line: &str| crate::bundle::bundle(problem, "rust").unwrap() + line;
    let needs_2021 = "fn unused() { u8::try_from(1u32).ok(); }";
    let needs_2015 = "fn async() {}";
    assert_reports_with(
        &["--test=1"],
        &[
            ("pta-7-17", "new.rs", &with("pta-7-17", needs_2021), &["compile error"]),
            ("boj-1914", "old.rs", &with("boj-1914", needs_2015), &["accepted;"]),
        ],
    );
}
