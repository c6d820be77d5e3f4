//! Every submission that is a whole program, on its judge's compiler and on its problem's tests.
//!
//! `tests/cli/problems.rs` judges the functions through their drivers.

mod folders;
mod python;
mod rust;
mod toolchains;
mod windows;

use crate::catalog::lookup::{addresses_of, find};
use crate::catalog::Problem;
use crate::check::{check, Strictness};
use crate::internal_tests::is_quick;
use crate::language::Language;
use crate::submit::{languages, submission};
use toolchains::{Source, Versions};

/// In a quick run, a problem with this many tests or more uses a selection.
const MANY_TESTS: usize = 100;

pub fn assert_all_right(name: &str) {
    let problem = find(name, false).unwrap();
    let versions = versions(&problem);
    let inputs = inputs(&problem);
    // The files mostly print the same, and a replay of the moves is slow.
    let mut accepted = vec![None; inputs.len()];
    for (language, text) in whole_programs(&problem) {
        let source = Source::new(name, language, &text);
        let program = source.build(language, versions);
        if language == Language::Rust {
            rust::assert_reads_as_the_binary_does(&problem, &program);
        } else if language == Language::Python {
            python::assert_right_everywhere(&problem, &source, versions);
        }
        let outputs = if language == Language::Python && is_quick() {
            python::answers_from_one_process(&source, versions, &inputs)
        } else {
            inputs.iter().map(|input| program.answer(input)).collect()
        };
        for (index, output) in outputs.into_iter().enumerate() {
            if accepted[index].as_ref() != Some(&output) {
                assert_right(&problem, language, &inputs[index], &output);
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
        if problem.signature(language).is_none() && files.iter().all(|(_, known)| *known != text) {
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

fn all_inputs(problem: &Problem) -> Vec<String> {
    problem.tests(&problem.plan()).into_iter().map(|test| test.input).collect()
}

/// All tests, or else a selection.
fn inputs(problem: &Problem) -> Vec<String> {
    let inputs = all_inputs(problem);
    if problem.format().is_some() {
        // The files of all plain listings come from the same skeletons.
        selection(problem, inputs, 2)
    } else if inputs.len() >= MANY_TESTS {
        selection(problem, inputs, 10)
    } else {
        inputs
    }
}

/// In a quick run: the samples, the largest tests, and `count` tests from all over the list.
fn selection(problem: &Problem, inputs: Vec<String>, count: usize) -> Vec<String> {
    if !is_quick() {
        return inputs;
    }
    let longest_input = inputs.iter().max_by_key(|input| input.len());
    let longest_answer = inputs.iter().max_by_key(|input| problem.answer_length(input).unwrap());
    let step = inputs.len().div_ceil(count);
    let is_chosen = |&(index, input): &(usize, &String)| {
        index < problem.samples.len()
            || (index - problem.samples.len()) % step == 0
            || [longest_input, longest_answer].contains(&Some(input))
    };
    inputs.iter().enumerate().filter(is_chosen).map(|(_, input)| input.clone()).collect()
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

/// The statement's sample with the most lines, or else our first test.
fn small_input(problem: &Problem) -> String {
    match problem.samples.iter().max_by_key(|sample| sample.input.lines().count()) {
        Some(sample) => sample.input.clone(),
        None => all_inputs(problem).swap_remove(0),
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
