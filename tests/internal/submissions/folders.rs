//! The submissions that are generated for folders of samples.

#[allow(dead_code)]
#[path = "../../cli/formats.rs"]
mod formats;

use super::toolchains::{Source, Versions};
use super::{assert_ignores_ctrl_z, python};
use crate::catalog::Problem;
use crate::infer::from_folder;
use crate::judge::scratch::Scratch;
use crate::language::Language;
use crate::submit::submission;
use std::fs;

/// A school's judge may be as old as POJ.
const VERSIONS: Versions = Versions { cpp: "98", python: "3.6" };

/// The judge's input and output for any size.
type Judge = fn(u32) -> (String, String);

/// What is inferred from one sample of each format.
pub fn each_format() -> impl Iterator<Item = (Problem, Judge)> {
    formats::FORMATS.iter().map(|&(size, judge)| {
        let folder = Scratch::new().unwrap();
        let (input, output) = judge(size);
        fs::write(folder.0.join("1.in"), input).unwrap();
        fs::write(folder.0.join("1.out"), output).unwrap();
        (from_folder(&folder.0, None).unwrap(), judge)
    })
}

fn assert_prints_other_sizes(language: Language) {
    for (number, (problem, judge)) in each_format().enumerate() {
        let text = submission(&problem, language).unwrap();
        let source = Source::new(&format!("format {number}"), language, &text);
        let program = source.build(language, VERSIONS);
        for (input, output) in [1, 5, 14].map(judge) {
            assert!(program.answer(&input) == output.as_bytes(), "on {input}{text}");
        }
        assert_ignores_ctrl_z(&problem, language, &program);
        if language == Language::Python {
            python::assert_right_everywhere(&problem, &source, VERSIONS);
        }
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn in_c() {
    assert_prints_other_sizes(Language::C);
}

#[test]
#[ignore = "needs g++"]
fn in_cpp() {
    assert_prints_other_sizes(Language::Cpp);
}

#[test]
#[ignore = "needs javac"]
fn in_java() {
    assert_prints_other_sizes(Language::Java);
}

#[test]
#[ignore = "needs python3"]
fn in_python() {
    assert_prints_other_sizes(Language::Python);
}

#[test]
#[ignore = "slow"]
fn in_rust() {
    assert_prints_other_sizes(Language::Rust);
}
