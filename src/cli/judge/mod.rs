//! Builds a program, runs it on a problem's tests, and reports as it goes.

mod advice;
mod assumptions;
mod build;
mod code;
mod crash;
mod diagnostics;
mod function;
mod launcher;
mod limits;
mod outputs;
mod process;
mod progress;
mod reason;
mod rejection;
pub mod scratch;
mod shrink;
mod trial;
mod verdict;
mod watch;

pub use build::Submission;
pub use launcher::{launch, LAUNCH};
pub use limits::Overrides;

use crate::catalog::judges::WhiteSpace;
use crate::catalog::Problem;
use crate::check::{Accepted, Strictness};
use crate::error::Result;
use crate::system::{self, Usage};
use crate::testgen::rng::Rng;
use crate::testgen::TestPlan;
use build::Program;
use limits::Limits;
use progress::{megabytes, painted, report, while_showing};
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
    pub tests: Vec<String>,
    /// If the tests are the user's own files: their names.
    pub names: Vec<String>,
    /// The number of the only test to run.
    pub only: Option<usize>,
    pub stress: Stress,
    pub overrides: Overrides,
    pub is_exact: bool,
    pub rerun: Rerun,
    /// Said before the first test.
    pub opening: String,
    /// Said before the verdict "wrong answer".
    pub hint: String,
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
                self.run_tests(&runner, about_limits + &self.opening)
            }
            Err(errors) => {
                report(&format!(
                    "{}\nRejected: {}.\n",
                    errors.text,
                    painted(Verdict::CompileError)
                ))?;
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

    fn run_tests(&self, runner: &Runner, mut opening: String) -> Result<bool> {
        let Stress { count: stress, seed } = self.stress;
        let mut rng = Rng(seed);
        let chosen =
            |(number, _): &(usize, &String)| self.only.map_or(true, |only| only == *number);
        let listed = (1..).zip(&self.tests).filter(chosen).map(|(number, input)| {
            (format!("test {number} of {}", self.tests.len()), input.clone())
        });
        let random = (1..=stress).map(|number| {
            let place = format!("random input {number} of {stress}, with seed {seed}");
            (place, self.problem.random_input(self.plan, &mut rng))
        });
        let mut accepted = Accepted::default();
        let mut passed = HashSet::new();
        let mut remark = None;
        let mut most = Usage::default();
        let mut total = 0;
        for (place, input) in listed.chain(random) {
            let trial = while_showing(&format!("Running {place}..."), || runner.trial(&input))?;
            outputs::require_utf8(runner, &input, &trial)?;
            // Only now has the program proved to be runnable.
            report(&std::mem::take(&mut opening))?;
            if trial.verdict != Verdict::Accepted {
                return self.reject(runner, input, trial, passed, &place).map(|()| false);
            }
            most.cpu = most.cpu.max(trial.run.usage.cpu);
            most.memory = most.memory.max(trial.run.usage.memory);
            remark = remark.or(trial.notes.remark());
            accepted.add(trial.outcome.unwrap_or_default());
            total += 1;
            // A long stress test would fill the memory.
            if total <= self.tests.len() {
                passed.insert(input);
            }
        }
        let mut notes: String =
            accepted.remarks().iter().flat_map(|remark| ["Note: ", remark, ".\n"]).collect();
        notes.extend(remark);
        self.accept(runner, &notes, most, total).map(|()| true)
    }

    /// `most` is the most time and the most memory that any of the `total` tests used.
    fn accept(&self, runner: &Runner, notes: &str, most: Usage, total: usize) -> Result<()> {
        let Limits { time, memory, .. } = runner.limits;
        let memory = format!("Peak memory: {} of {memory}.\n", megabytes(most));
        let doubts = &runner.program.doubts;
        let verdict = painted(Verdict::Accepted);
        let slowest = format!("the slowest took {:.3} s of {time}", most.cpu.as_secs_f64());
        report(&format!(
            "\n{notes}{doubts}{}{memory}{total} of {total} {verdict}; {slowest}.\n",
            self.closing
        ))
    }
}
