//! Builds a program, runs it on a problem's tests, and reports as it goes.

mod advice;
mod assumptions;
mod build;
mod code;
mod crash;
mod function;
mod launcher;
mod limits;
mod process;
mod progress;
mod reason;
mod rejection;
pub mod scratch;
mod shrink;
mod trial;
mod verdict;

pub use build::Submission;
pub use launcher::{launch, LAUNCH};
pub use limits::Overrides;

use crate::catalog::judges::WhiteSpace;
use crate::catalog::Problem;
use crate::check::{Accepted, Strictness};
use crate::error::Result;
use crate::system::{self, Usage};
use crate::testgen::rng::Rng;
use crate::testgen::{Test, TestPlan};
use build::Program;
use limits::Limits;
use progress::{megabytes, painted, report, while_showing, Progress, Step};
use scratch::Scratch;
use std::collections::HashSet;
use std::ffi::OsString;
use trial::Runner;
use verdict::Verdict;

/// Further random inputs to try.
#[derive(Clone, Copy)]
pub struct Stress {
    pub count: u64,
    pub seed: u64,
}

/// The user's command line, on both sides of the place where `--input` goes.
pub struct Rerun {
    pub start: Vec<OsString>,
    pub end: Vec<OsString>,
}

/// One call of `hanoi judge`.
pub struct Judging<'a> {
    pub problem: &'a Problem,
    pub plan: &'a TestPlan,
    pub tests: Vec<Test>,
    /// The number of the only test to run.
    pub only: Option<usize>,
    pub stress: Stress,
    pub overrides: Overrides,
    pub is_exact: bool,
    pub rerun: Rerun,
    /// Said before the first test.
    pub assumed: String,
    /// Said before an acceptance.
    pub closing: String,
}

impl Judging<'_> {
    /// Whether the program is accepted.
    pub fn run(&self, submission: Submission) -> Result<bool> {
        system::catch_interruptions();
        let language = submission.language();
        let (limits, about_limits) = Limits::of(self.problem, language, self.overrides);
        let scratch = Scratch::new()?;
        let build = || submission.build(self.problem, &limits, &scratch.0);
        let built = while_showing("Building your program...", build)?;
        match built {
            Ok(program) => {
                let runner = self.runner(&program, limits, &scratch);
                self.run_tests(&runner, about_limits + &self.assumed)
            }
            Err(errors) => {
                let verdict = painted(Verdict::CompileError, 0);
                report(&format!("{}{}\nRejected: {verdict}.\n", self.assumed, errors.text))?;
                Ok(false)
            }
        }
    }

    fn runner<'a>(
        &'a self,
        program: &'a Program,
        limits: Limits,
        scratch: &'a Scratch,
    ) -> Runner<'a> {
        let strictness = match self.problem.judge.white_space {
            _ if self.is_exact => Strictness::Exact,
            WhiteSpace::PresentationError => Strictness::CrlfOnly,
            WhiteSpace::ForgivenAtLineEnds => Strictness::Forgiving,
            WhiteSpace::Trimmed => Strictness::Trimming,
        };
        Runner { problem: self.problem, program, limits, strictness, folder: &scratch.0 }
    }

    fn run_tests(&self, runner: &Runner, opening: String) -> Result<bool> {
        let Stress { count: stress, seed } = self.stress;
        let mut rng = Rng(seed);
        let chosen = |(number, _): &(usize, &Test)| self.only.map_or(true, |only| only == *number);
        let tests: Vec<_> = (1..).zip(&self.tests).filter(chosen).collect();
        let total = tests.len() as u64 + stress;
        let mut progress = Progress::new(opening, tests.len());
        let listed = tests.iter().map(|(number, test)| {
            (Step::Test { number: *number, name: &test.name }, test.input.clone())
        });
        let random = (1..=stress).map(|number| {
            (Step::Random { number, of: stress }, self.problem.random_input(self.plan, &mut rng))
        });
        let mut accepted = Accepted::default();
        let mut passed = HashSet::new();
        let mut remark = None;
        for (step, input) in listed.chain(random) {
            let trial = runner.trial(&input)?;
            progress.show(step, &trial)?;
            if trial.verdict != Verdict::Accepted {
                let place = match step {
                    Step::Test { number, .. } => format!("test {number} of {}", self.tests.len()),
                    Step::Random { number, of } => {
                        format!("random input {number} of {of}, with seed {seed}")
                    }
                };
                return self.reject(runner, input, &trial, passed, &place).map(|()| false);
            }
            remark = remark.or(trial.notes.remark());
            accepted.add(trial.outcome.unwrap_or_default());
            if matches!(step, Step::Test { .. }) {
                passed.insert(input);
            }
        }
        let mut notes: String =
            accepted.remarks().iter().flat_map(|remark| ["Note: ", remark, ".\n"]).collect();
        notes.extend(remark);
        self.accept(runner, &notes, progress.finish()?, total).map(|()| true)
    }

    /// `most` is the most time and the most memory that any of the `total` tests used.
    fn accept(&self, runner: &Runner, notes: &str, most: Usage, total: u64) -> Result<()> {
        let Limits { time, memory, .. } = runner.limits;
        let memory = megabytes(most)
            .map_or(String::new(), |peak| format!("Peak memory: {peak} of {memory}.\n"));
        let doubts = &runner.program.doubts;
        let verdict = painted(Verdict::Accepted, 0);
        let slowest = format!("the slowest took {:.3} s of {time}", most.cpu.as_secs_f64());
        report(&format!(
            "\n{notes}{doubts}{}{memory}{total} of {total} {verdict}; {slowest}.\n",
            self.closing
        ))
    }
}
