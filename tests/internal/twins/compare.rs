//! Holds a problem's solution and its checker against its twin.

use super::Words;
use crate::catalog::facts::Checker;
use crate::catalog::lookup::find;
use crate::catalog::Problem;
use crate::check::{check, Strictness};
use crate::testgen::rng::Rng;
use crate::testgen::TestPlan;
use std::collections::HashSet;

/// Gives the whole output for one case, or `None` if the case is too large for brute force.
type Twin = fn(&mut Words) -> Option<String>;

pub fn compare_on_few_cases(name: &str, twin: Twin) {
    let problem = find(name, false).unwrap();
    compare(&problem, twin, &small_random_cases(&problem.plan(), 4, 12), 2);
}

/// It also checks that every test keeps to the judge's limits.
pub fn compare_on_all_cases(name: &str, twin: Twin) {
    let problem = find(name, false).unwrap();
    let plan = problem.plan();
    let mut cases: Vec<_> = plan.fixed_cases().cloned().collect();
    cases.extend(small_random_cases(&plan, 6, 150));
    compare(&problem, twin, &cases, 6);
    for test in problem.tests(&plan) {
        if let Err(error) = problem.valid_cases(&plan, test.as_bytes()) {
            panic!("{:.300} is not a valid test: {}", test, error.line());
        }
    }
}

fn small_random_cases(plan: &TestPlan, sizes: usize, count: usize) -> Vec<String> {
    let mut rng = Rng(1);
    let sizes = plan.random_sizes.clone().take(sizes).cycle().take(count);
    sizes.map(|size| plan.random_case(&mut rng, size)).collect()
}

/// A twin may decline large cases, but must take `at_least` different ones.
fn compare(problem: &Problem, twin: Twin, cases: &[String], at_least: usize) {
    let has_one_answer = !matches!(problem.facts.checker, Checker::ReplayAny(_));
    let mut seen = HashSet::new();
    let mut compared = 0;
    for case in cases.iter().filter(|&case| seen.insert(case)) {
        let Some(expected) = twin(&mut Words(case.split_ascii_whitespace())) else { continue };
        let input = problem.input_of(std::slice::from_ref(case));
        let mut printed = Vec::new();
        problem.answer(&input, &mut printed).unwrap();
        if has_one_answer {
            assert!(printed == expected.as_bytes(), "on {input}the twin says {expected:.300}");
        }
        for (who, mut output) in [("the twin", expected.as_bytes()), ("main.rs", &printed[..])] {
            if let Err(finding) = check(problem, &input, &mut output, Strictness::Exact).unwrap() {
                panic!("on {input}the checker rejects {who}: {}", finding.text());
            }
        }
        compared += 1;
    }
    // A problem without input has only one case.
    let needed = seen.len().clamp(1, at_least);
    assert!(compared >= needed, "the twin took only {compared} cases");
}
