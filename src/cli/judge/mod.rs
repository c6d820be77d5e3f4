//! Builds a program, runs it on a problem's tests, and reports as it goes.
//!
//! Building and running give facts. Only `report` turns them into English, and only this file
//! calls it.

mod assumptions;
mod build;
mod causes;
mod code;
mod doubt;
mod failure;
mod function;
mod launcher;
mod limits;
mod process;
mod rebuild;
mod report;
mod rewrite;
mod sanitizer;
pub mod scratch;
mod shrink;
mod tally;
mod trial;
mod verdict;
mod watch;

pub use build::Submission;
pub use launcher::{launch, LAUNCH};
pub use limits::Overrides;

use crate::catalog::judges::WhiteSpace;
use crate::catalog::Problem;
use crate::check::Strictness;
use crate::error::Result;
use crate::system;
use crate::testgen::rng::Rng;
use crate::testgen::TestPlan;
use failure::Failure;
use limits::{Allowed, Limits};
use report::while_showing;
use scratch::{Scratch, LITTLE_ROOM, ROOM_FOR_LINKER};
use std::collections::HashSet;
use std::ffi::OsString;
use tally::Tally;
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
    /// Said if the moves or the number are wrong.
    pub hint: String,
    /// Said before an acceptance.
    pub closing: String,
}

/// Which input is run. Both kinds count from 1.
#[derive(Clone, Copy)]
enum Place {
    Test(usize),
    Random(u64),
}

impl Judging<'_> {
    /// Whether the program is accepted.
    pub fn run(&self, submission: Submission) -> Result<bool> {
        system::catch_interruptions();
        let problem = self.problem;
        let allowed = Allowed::of(problem, submission.language(), self.overrides);
        let limits = Limits::of(problem.judge, submission.language(), allowed);
        let scratch = Scratch::new()?;
        let folder = &scratch.0;
        let build = || submission.build(problem, &limits, folder);
        match &while_showing("Building your program...", build)? {
            Ok(program) => {
                let strictness = self.strictness();
                self.run_tests(&Runner { problem, program, limits, strictness, folder }, allowed)
            }
            Err(unbuilt) => {
                let room =
                    if unbuilt.error.is_from_linker() { ROOM_FOR_LINKER } else { LITTLE_ROOM };
                scratch::require_room(folder, room)?;
                report::compile_error(self, unbuilt).map(|()| false)
            }
        }
    }

    fn strictness(&self) -> Strictness {
        match self.problem.judge.white_space {
            _ if self.is_exact => Strictness::Exact,
            WhiteSpace::PresentationError => Strictness::CrlfOnly,
            WhiteSpace::ForgivenAtLineEnds => Strictness::Forgiving,
            WhiteSpace::Trimmed => Strictness::Trimming,
            WhiteSpace::OnlySeparatesWords => Strictness::Words,
        }
    }

    fn inputs(&self) -> impl Iterator<Item = (Place, String)> + '_ {
        let is_chosen = |number: usize| self.only.map_or(true, |only| only == number);
        let listed = (1..).zip(&self.tests).filter(move |(number, _)| is_chosen(*number));
        let mut rng = Rng(self.stress.seed);
        let random = (1..=self.stress.count).map(move |number| {
            (Place::Random(number), self.problem.random_input(self.plan, &mut rng))
        });
        listed.map(|(number, input)| (Place::Test(number), input.clone())).chain(random)
    }

    fn run_tests(&self, runner: &Runner, allowed: Allowed) -> Result<bool> {
        let mut tally = Tally::default();
        let mut passed = HashSet::new();
        for (place, input) in self.inputs() {
            let running = format!("Running {}...", report::named(self, place));
            let trial = while_showing(&running, || runner.trial(&input))?;
            runner.require_utf8(&input, &trial)?;
            if trial.verdict != Verdict::Accepted {
                scratch::require_room(runner.folder, LITTLE_ROOM)?;
            }
            // Only now has the program proved to be runnable.
            if tally.count == 0 {
                report::opening(self, allowed)?;
            }
            if trial.verdict != Verdict::Accepted {
                let failure = Failure { input, trial };
                let shrink = || failure.shrunk(runner, self.plan, passed);
                let failure =
                    while_showing("A test has failed. Looking for a smaller input...", shrink)?;
                return report::rejection(self, runner, &failure, place).map(|()| false);
            }
            tally.add(trial);
            // A long stress test would fill the memory.
            if matches!(place, Place::Test(_)) {
                passed.insert(input);
            }
        }
        report::acceptance(self, runner, &tally).map(|()| true)
    }
}
