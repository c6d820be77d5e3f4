//! Finds the built-in problem that a folder's samples are a copy of.

use super::samples::SampleFile;
use crate::catalog::{built_in, Origin, Problem};
use crate::check::{check, Strictness};

/// When two problems are compared, longer inputs and answers are left out.
const LONGEST_COMPARED: usize = 1 << 16;

/// Fails if several problems fit that give different answers to other inputs.
pub fn recognise(samples: &[SampleFile]) -> Result<Option<Problem>, String> {
    let mut by_size: Vec<_> = samples.iter().collect();
    by_size.sort_by_key(|sample| sample.input.len() + sample.output.len());
    let mut found = built_in();
    found.retain(|problem| reproduces(problem, &by_size));
    if found.iter().skip(1).any(|other| differ(&found[0], other) || differ(other, &found[0])) {
        let names: Vec<_> = found.iter().map(|problem| &problem.name[..]).collect();
        return Err(format!(
            "the samples fit several problems that differ: {}. Add a larger sample, or compare your \
             statement with `hanoi task NAME` and use that name in place of the folder",
            names.join(", ")
        ));
    }
    // Problems that agree differ only in their limits, and the first has the easiest.
    Ok(found.into_iter().next().map(|mut problem| {
        problem.origin = Origin::Recognised;
        problem.samples = samples.iter().map(SampleFile::sample).collect();
        let tests = problem.facts.tests;
        if problem.may_have_one_case() {
            return problem.with_plan(move || tests().one_case_each());
        }
        problem
    }))
}

fn reproduces(problem: &Problem, samples: &[&SampleFile]) -> bool {
    // An answer that is much longer than the sample's is stopped, so junk cannot run without bound.
    let mut plan = None;
    samples.iter().all(|sample| {
        let bound = 2 * sample.size_bound() as u64;
        let is_right =
            || check(problem, &sample.input, &mut sample.output.as_bytes(), Strictness::Forgiving);
        problem.split_cases(&sample.input, bound).is_ok_and(|cases| {
            matches!(is_right(), Ok(Ok(_)))
                && plan.get_or_insert_with(|| problem.plan()).validate(&cases).is_ok()
        })
    })
}

/// Whether `other` gives another answer to one of `problem`'s tests that it can read.
fn differ(problem: &Problem, other: &Problem) -> bool {
    let answer = |problem: &Problem, input: &str| {
        let mut text = vec![0; LONGEST_COMPARED];
        problem.answer(input, &mut &mut text[..]).ok().map(|()| text)
    };
    let tests = problem.tests(&problem.plan());
    let mut inputs = tests.iter().filter(|input| input.len() < LONGEST_COMPARED);
    inputs
        .any(|input| answer(problem, input).zip(answer(other, input)).is_some_and(|(a, b)| a != b))
}
