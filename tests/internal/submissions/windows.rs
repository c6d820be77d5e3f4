//! The submissions for judges that run Windows, built for it and run under Wine.

use super::toolchains::Source;
use super::{assert_right, inputs, whole_programs};
use crate::catalog::built_in;
use crate::catalog::terms::Taken;
use crate::language::Language;

fn assert_right_under_wine(language: Language, compiler: &str, flags: &str) {
    let mut files = 0;
    for problem in built_in().iter().filter(|problem| problem.judge.is_windows) {
        let mut programs = whole_programs(problem).into_iter();
        let Some((_, text)) = programs.find(|(known, _)| *known == language) else { continue };
        if problem.takes(language) != Taken::Yes {
            continue;
        }
        let source = Source::new(&problem.name, language, &text);
        source.compile(compiler, &format!("{flags} -o main.exe"));
        // With random addresses, Wine fails to start about once in a thousand runs.
        let program = source.run_with("setarch", &["-R", "wine", "main.exe"]);
        for input in inputs(problem) {
            // A C program's lines end in CRLF there, and the judge expects that.
            let mut output = program.answer(&input);
            output.retain(|&byte| byte != b'\r');
            assert_right(problem, language, &input, &output);
        }
        files += 1;
    }
    assert!(files > 0);
}

#[test]
#[ignore = "needs MinGW and Wine"]
fn c_is_right_under_wine() {
    let flags = "-std=gnu89 -Wall -Wextra -Werror -O2";
    assert_right_under_wine(Language::C, "x86_64-w64-mingw32-gcc", flags);
}

#[test]
#[ignore = "needs Debian's Rust for Windows, and Wine"]
fn rust_is_right_under_wine() {
    let flags = "-O -Dwarnings --crate-name=main --target x86_64-pc-windows-gnu";
    assert_right_under_wine(Language::Rust, "/usr/bin/rustc", flags);
}
