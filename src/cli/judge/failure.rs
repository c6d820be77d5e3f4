//! A rejected run, on the smallest input that we can find for it.

use super::shrink::Shrinker;
use super::trial::{Runner, Trial};
use super::verdict::Verdict;
use crate::catalog::units::Seconds;
use crate::error::Result;
use crate::language::Language;
use crate::testgen::TestPlan;
use std::collections::HashSet;
use std::time::{Duration, Instant};

/// For the search for a smaller input, and for the run that confirms it.
const SHRINKING_SECONDS: f64 = 5.5;

pub struct Failure {
    pub input: String,
    pub trial: Trial,
}

impl Failure {
    /// `passed` has the inputs that are known not to fail.
    pub fn shrunk(self, runner: &Runner, plan: &TestPlan, passed: HashSet<String>) -> Result<Self> {
        let input = self.smaller_input(runner, plan, passed)?;
        if input == self.input {
            return Ok(self);
        }
        let trial = runner.trial(&input)?;
        let is_confirmed = trial.verdict == self.trial.verdict;
        Ok(if is_confirmed { Failure { input, trial } } else { self })
    }

    fn smaller_input(
        &self,
        runner: &Runner,
        plan: &TestPlan,
        passed: HashSet<String>,
    ) -> Result<String> {
        let failed = &self.trial;
        let took = failed.run.usage.cpu.as_secs_f64();
        let is_slow = failed.verdict == Verdict::TimeLimit;
        let confirming = if is_slow { runner.limits.time.0 } else { took };
        let deadline =
            Instant::now() + Duration::from_secs_f64((SHRINKING_SECONDS - confirming).max(0.0));
        // Each run that is too slow takes its whole limit, so the search uses a shorter one.
        let seconds = match runner.program.language {
            _ if !is_slow => 2.0 * took + 1.0,
            Some(Language::Java) => 0.5,
            _ => 0.15,
        };
        let mut quick = *runner;
        quick.limits.time = Seconds(runner.limits.time.0.min(seconds));
        let fails = &mut |input: &str| {
            let trial = quick.trial(input)?;
            Ok((trial.verdict == failed.verdict, trial.run.usage.cpu.as_secs_f64()))
        };
        Shrinker { problem: runner.problem, plan, passed, deadline, fails }.shrink(&self.input)
    }
}
