//! Builds a program, runs it on a problem's tests, and reports as it goes.

mod advice;
mod assumptions;
mod build;
mod code;
mod crash;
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
use crate::submit::missing_language;
use crate::system::{self, Usage};
use crate::testgen::rng::Rng;
use crate::testgen::{Test, TestPlan};
use limits::Limits;
use progress::{megabytes, painted, report, Progress, Step};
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
        let problem = self.problem;
        let scratch = Scratch::new()?;
        let language = submission.language();
        let (limits, about_limits) = Limits::of(problem, language, self.overrides);
        let mut program = match submission.build(problem, &limits, &scratch.0)? {
            Ok(program) => program,
            Err(errors) => {
                let verdict = painted(Verdict::CompileError, 0);
                report(&format!("{}{errors}\nRejected: {verdict}.\n", self.assumed))?;
                return Ok(false);
            }
        };
        program.doubts.extend(advice::warning(&program.source, language, problem.judge));
        if let Some(missing) = language.and_then(|language| missing_language(problem, language)) {
            program.doubts += &format!("Warning: {missing}\n");
        }
        let strictness = match problem.judge.white_space {
            _ if self.is_exact => Strictness::Exact,
            WhiteSpace::PresentationError => Strictness::CrlfOnly,
            WhiteSpace::ForgivenAtLineEnds => Strictness::Forgiving,
            WhiteSpace::Trimmed => Strictness::Trimming,
        };
        let runner = Runner { problem, program: &program, limits, strictness, folder: &scratch.0 };
        self.run_tests(&runner, about_limits + &self.assumed)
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
            accepted.add(trial.outcome.unwrap_or_default());
            if matches!(step, Step::Test { .. }) {
                passed.insert(input);
            }
        }
        self.accept(runner, &accepted, progress.finish()?, total).map(|()| true)
    }

    /// `most` is the most time and the most memory that any of the `total` tests used.
    fn accept(&self, runner: &Runner, accepted: &Accepted, most: Usage, total: u64) -> Result<()> {
        let notes: String =
            accepted.remarks().iter().flat_map(|remark| ["Note: ", remark, ".\n"]).collect();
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
