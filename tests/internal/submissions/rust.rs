//! A Rust submission has its own small reader, which must agree with the library's.

use super::small_input;
use super::toolchains::{Program, Source};
use crate::catalog::lookup::find;
use crate::catalog::Problem;
use crate::language::Language;
use crate::submit::submission;
use predicates::str::is_match;

/// It reads a file from Windows, and refuses the same bad inputs, with one line.
pub fn assert_reads_as_the_binary_does(problem: &Problem, program: &Program) {
    let sample = small_input(problem);
    let words: Vec<_> = sample.split_whitespace().collect();
    let mut inputs = vec![
        format!("\u{feff}\r\n{}\x1a", sample.replace('\n', "\r\n")),
        format!("\u{feff}+{sample}"),
    ];
    for at in 0..words.len().min(8) {
        inputs.push(words[..at].join(" "));
        for word in ["0", "-1", "\x1b", "4294967296", "340282366920938463463374607431768211455"] {
            inputs.push([&words[..at], &[word], &words[at + 1..]].concat().join(" "));
        }
    }
    let one_line = is_match(r"\A[^\x00-\x1f]+\n\z").unwrap();
    for input in inputs {
        let mut expected = Vec::new();
        let solved = problem.answer(&input, &mut expected);
        let done = program.run(&input).stdout(expected);
        match solved {
            Ok(()) => done.success().stderr(""),
            Err(error) => {
                assert!(!error.to_string().contains(char::is_control), "{error:?}");
                done.code(2).stderr(one_line.clone())
            }
        };
    }
}

/// In every version and edition, with what the site puts around it.
pub fn assert_function_builds(problem: &Problem) {
    let function = submission(problem, Language::Rust).unwrap();
    let text = format!("#![crate_type = \"lib\"]\n{function}\npub struct Solution;\n");
    Source::new(&problem.name, Language::Rust, &text).check_rust();
}

#[test]
fn a_few_submissions_read_windows_files_and_refuse_bad_input() {
    // Between them, these use every module of a submission, and the generator.
    for name in ["hdu-1997", "uva-10254", "uva-254", "ybt-1205"] {
        let problem = find(name, false).unwrap();
        let text = submission(&problem, Language::Rust).unwrap();
        let source = Source::new(name, Language::Rust, &text);
        assert_reads_as_the_binary_does(&problem, &source.build_rust());
    }
}
