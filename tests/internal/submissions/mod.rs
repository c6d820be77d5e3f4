//! Every submission that is a whole program, on its judge's compiler and on its problem's tests.
//!
//! `tests/cli/functions/ours.rs` judges the functions.

mod folders;
mod python;
mod rust;
mod toolchains;
mod windows;

use crate::catalog::inputs::InvalidInput;
use crate::catalog::lookup::{addresses_of, find};
use crate::catalog::Problem;
use crate::check::{check, Strictness};
use crate::files;
use crate::language::Language;
use crate::submit::{languages, submission};
use std::path::Path;
use toolchains::{Program, Source, Versions};

pub fn assert_all_right(name: &str) {
    let problem = find(name, false).unwrap();
    let versions = versions(&problem);
    let inputs = inputs(&problem);
    let programs = whole_programs(&problem);
    if problem.callee(Language::Rust).is_some() {
        rust::assert_function_builds(&problem);
    } else {
        assert!(!programs.is_empty(), "{name} has no file to run");
    }
    // The files mostly print the same, and a replay of the moves is slow.
    let mut accepted = vec![None; inputs.len()];
    for (language, text) in programs {
        let source = Source::new(name, language, &text);
        let program = source.build(language, versions);
        assert_ignores_ctrl_z(&problem, language, &program);
        if language == Language::Python {
            python::assert_right_everywhere(&problem, &source, versions);
        }
        for (index, input) in inputs.iter().enumerate() {
            let output = program.answer(input);
            if accepted[index].as_ref() != Some(&output) {
                assert_right(&problem, language, input, &output);
                accepted[index] = Some(output);
            }
        }
    }
}

/// Each file once. A C file that is also the problem's C++ counts as C.
fn whole_programs(problem: &Problem) -> Vec<(Language, String)> {
    let mut files: Vec<(Language, String)> = Vec::new();
    for language in languages(problem) {
        let text = submission(problem, language).unwrap();
        if problem.callee(language).is_none() && files.iter().all(|(_, known)| *known != text) {
            files.push((language, text));
        }
    }
    files
}

/// The oldest that we support, or those of a judge that has this problem, if they are older.
fn versions(problem: &Problem) -> Versions {
    let judges: Vec<_> = addresses_of(problem).iter().map(|address| address.judge).collect();
    let needs = |language, old| judges.iter().any(|judge| judge.version(language) == Some(old));
    Versions {
        cpp: if needs(Language::Cpp, "98") { "98" } else { "11" },
        python: if needs(Language::Python, "3.5") { "3.5" } else { "3.6" },
    }
}

/// The binary has wider bounds than the judge. The sample with this name is only for the binary.
const BEYOND_LIMITS: &str = "beyond-limits.in";

/// The name and the text of each input in the problem's `samples/` folder.
fn samples(problem: &Problem) -> Vec<(String, String)> {
    let paths = files::list(&Path::new("samples").join(&problem.name)).unwrap();
    let inputs = paths.iter().filter(|path| files::extension(path) == "in");
    inputs.map(|path| (files::name(path), std::fs::read_to_string(path).unwrap())).collect()
}

/// Every test, and every sample that the judge could send.
fn inputs(problem: &Problem) -> Vec<String> {
    let mut inputs = problem.tests(&problem.plan());
    for (name, input) in samples(problem) {
        if name != BEYOND_LIMITS && !inputs.contains(&input) {
            inputs.push(input);
        }
    }
    inputs
}

#[test]
fn only_the_sample_that_says_so_is_outside_the_judges_limits() {
    for problem in crate::catalog::built_in() {
        let plan = problem.plan();
        for (name, input) in samples(&problem) {
            let path = format!("samples/{}/{name}", problem.name);
            match (problem.valid_cases(&plan, input.as_bytes()), name == BEYOND_LIMITS) {
                (Ok(_), false) | (Err(InvalidInput::OutsideLimits(_)), true) => {}
                (Ok(_), true) => panic!("{path} is within the limits; give it another name"),
                (Err(error), _) => panic!(
                    "{path}: {}. A case that is only for the binary belongs in {BEYOND_LIMITS}",
                    error.line()
                ),
            }
        }
    }
}

fn assert_right(problem: &Problem, language: Language, input: &str, mut output: &[u8]) {
    let label = format!("{} in {}", problem.name, language.name());
    if problem.facts.dispute.is_some() {
        // The checker would accept either answer, but all our files must give the same.
        let mut ours = Vec::new();
        problem.answer(input, &mut ours).unwrap();
        assert!(output == ours, "{label} differs from main.rs on {input:.300}");
    }
    if let Err(finding) = check(problem, input, &mut output, Strictness::Exact).unwrap() {
        panic!("{label}, on {input:.300}\n{}", finding.text());
    }
}

/// Some judges' data was saved on Windows, and ends with Ctrl-Z.
fn assert_ignores_ctrl_z(problem: &Problem, language: Language, program: &Program) {
    let input = small_input(problem);
    let saved = input.trim_end().replace('\n', "\r\n");
    let mut endings = vec!["\r\n\x1a", "\r\n\x1a\r\n"];
    if problem.facts.reads_to_end() && saved.ends_with(|c: char| c.is_ascii_digit()) {
        // There, a last number that cannot be read could be lost without an error.
        endings.push("\x1a");
    }
    for ending in endings {
        assert_right(problem, language, &input, &program.answer(&format!("{saved}{ending}")));
    }
}

/// The statement's sample with the most lines, or else our first test.
fn small_input(problem: &Problem) -> String {
    match problem.samples.iter().max_by_key(|sample| sample.input.lines().count()) {
        Some(sample) => sample.input.clone(),
        None => inputs(problem).swap_remove(0),
    }
}

#[test]
fn a_problem_that_is_also_on_an_old_judge_gets_its_versions() {
    let of = |name| versions(&find(name, false).unwrap());
    assert_eq!(
        [of("luogu-p4285").cpp, of("poj-1920").cpp, of("cses-2165").cpp],
        ["98", "98", "11"]
    );
    assert_eq!([of("uva-254").python, of("cses-2165").python], ["3.5", "3.6"]);
}
