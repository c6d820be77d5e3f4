//! A problem's inputs: its tests, the cases in an input, and whether the judge could send it.

use super::problem::Problem;
use crate::error::{Error, Result};
use crate::files::Sink;
use crate::testgen::rng::Rng;
use crate::testgen::TestPlan;
use hanoi::cases::Cases;
use hanoi::internal::decode::{ascii_digits, decode};
use hanoi::internal::trace::run_traced;
use hanoi::solution;
use std::collections::HashSet;
use std::io::Write;
use std::ops::Range;

/// No input within a judge's limits has a longer answer.
const LONGEST_ANSWER: u64 = 256 << 20;

/// Why a judge could not send an input.
pub enum InvalidInput {
    /// Our solution may still answer it, because its bounds are wider.
    OutsideLimits(solution::Error),
    Malformed(Error),
}

impl InvalidInput {
    pub fn line(&self) -> String {
        match self {
            InvalidInput::OutsideLimits(why) => format!("it is outside the judge's limits: {why}"),
            InvalidInput::Malformed(error) => error.line(),
        }
    }
}

impl Problem {
    /// The samples, the fixed tests, and then some seeded random ones. No input comes twice.
    pub fn tests(&self, plan: &TestPlan) -> Vec<String> {
        let mut tests: Vec<_> = self.samples.iter().map(|sample| sample.input.clone()).collect();
        tests.extend(plan.groups().iter().map(|cases| self.input_of(cases)));
        let mut rng = Rng(2883);
        let random_tests = if self.facts.cases == Cases::One { 30 } else { 8 };
        tests.extend((0..random_tests).map(|_| self.random_input(plan, &mut rng)));
        let mut seen = HashSet::new();
        tests.retain(|test| seen.insert(test.clone()));
        tests
    }

    pub fn random_input(&self, plan: &TestPlan, rng: &mut Rng) -> String {
        let count =
            if self.facts.cases == Cases::One { 1 } else { 1 + rng.below(plan.most_cases.min(20)) };
        let mut cases = Vec::new();
        for _ in 0..count {
            let size = rng.skewed(plan.random_sizes.clone());
            cases.push(plan.random_case(rng, size));
        }
        self.input_of(&cases)
    }

    /// Joins cases into an input, as the judge would send them.
    pub fn input_of(&self, cases: &[String]) -> String {
        let lines = cases.iter().filter(|case| !case.is_empty());
        let text: String = lines.flat_map(|case| [case, "\n"]).collect();
        match (self.facts.cases, self.facts.closing_line) {
            (_, Some(closing)) => format!("{text}{closing}\n"),
            (Cases::Counted, None) => format!("{}\n{text}", cases.len()),
            (Cases::UntilZero, None) => text + "0\n",
            (Cases::UntilTwoZeros, None) => text + "0 0\n",
            (_, None) => text,
        }
    }

    /// Splits a well-formed input into its cases. Gives up once the answer has `most` bytes.
    pub fn split_cases(&self, text: &str, most: u64) -> solution::Result<Vec<String>> {
        let trace =
            run_traced(text, &mut counter(&mut 0, most), |input, out| self.solve(input, out))?;
        let refusal = |why: &str| Err(solution::Error::Input(why.into()));
        if text[trace.used..].contains(char::is_alphanumeric) && !self.facts.ignores_further_text {
            refusal("there is more text after its last case")
        } else if trace.cases.is_empty() {
            refusal("it has no case")
        } else if self.facts.cases == Cases::One {
            Ok(vec![text.trim().to_string()])
        } else {
            Ok(trace.cases.into_iter().map(|case| case_text(text, case.input)).collect())
        }
    }

    /// The cases of an input. Fails unless the judge could send this input.
    pub fn valid_cases(
        &self,
        plan: &TestPlan,
        input: &[u8],
    ) -> std::result::Result<Vec<String>, InvalidInput> {
        let text = ascii_digits(&decode(input)).into_owned();
        let validate = |cases: &[String]| plan.validate(cases).map_err(InvalidInput::OutsideLimits);
        // A short run finds a malformed input, and spares us a long answer to one that is too large.
        let mut cases = self.split_cases(&text, 1 << 20);
        if let Err(solution::Error::Output(_)) = cases {
            if self.facts.cases == Cases::One {
                validate(std::slice::from_ref(&text))?;
            }
            cases = self.split_cases(&text, LONGEST_ANSWER);
        }
        match cases {
            Ok(cases) => validate(&cases).map(|()| cases),
            Err(solution::Error::Output(_)) => {
                Err(InvalidInput::Malformed(Error::new("its answer would be over 256 MB")))
            }
            Err(error) => Err(InvalidInput::Malformed(error.into())),
        }
    }

    /// The length of the answer to a valid input.
    pub fn answer_length(&self, input: &str) -> Result<u64> {
        let mut length = 0;
        self.answer(input, &mut counter(&mut length, u64::MAX))?;
        Ok(length)
    }
}

/// Quotes or brackets around a case belong to it, although a solution skips them.
fn case_text(text: &str, read: Range<usize>) -> String {
    let is_mark = |c: char| c.is_ascii_punctuation();
    let first = read.start + text[read.clone()].find(char::is_alphanumeric).unwrap_or(0);
    let start = text[..first].trim_end_matches(is_mark).len();
    let end = text.len() - text[read.end..].trim_start_matches(is_mark).len();
    text[start..end].trim().to_string()
}

/// A writer that only adds to `count`, and fails beyond `most`.
fn counter(count: &mut u64, most: u64) -> impl Write + '_ {
    Sink(move |bytes: &[u8]| {
        *count += bytes.len() as u64;
        *count <= most
    })
}

#[cfg(test)]
mod tests {
    use crate::catalog::lookup::find;
    use crate::testgen::generators::joined;

    #[test]
    fn the_tests_have_the_cases_that_plausible_wrong_programs_fail() {
        let odd_then_even = (1..=10_000).step_by(2).chain((2..=10_000).step_by(2));
        let sorting = format!("10000\n{}", joined(odd_then_even, "\n"));
        for (name, case) in [
            ("nyoj-88", "200000"),
            ("spoj-vientian", "110\n111\n011\n"),
            ("atcoder-code-formula-2014-final-g", &sorting),
            // 1000000007 moves from a tower.
            ("zerojudge-a268", &format!("30\n{}\n", joined([1; 30], " "))),
        ] {
            let plan = find(name, false).unwrap().plan();
            assert!(plan.fixed_cases().any(|known| known.starts_with(case)), "{name}");
        }
    }
}
