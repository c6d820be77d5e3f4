//! Builds a program, runs it on a problem's tests, and reports as it goes.

mod assumptions;
mod build;
mod crash;
mod launcher;
mod limits;
mod process;
mod progress;
mod scratch;
mod shrink;
mod source;
mod trial;
mod verdict;

pub use build::Submission;
pub use launcher::{launch, LAUNCH};
pub use limits::Overrides;

use crate::catalog::judges::WhiteSpace;
use crate::catalog::units::Seconds;
use crate::catalog::Problem;
use crate::check::{Accepted, Strictness};
use crate::error::Result;
use crate::language::Language;
use crate::shell::command_lines;
use crate::submit::missing_language;
use crate::system;
use crate::testgen::rng::Rng;
use crate::testgen::{Test, TestPlan};
use crate::text::{escaped, excerpt};
use limits::Limits;
use progress::{megabytes, painted, report, Progress, Step};
use scratch::Scratch;
use shrink::Shrinker;
use std::collections::HashSet;
use std::ffi::OsString;
use trial::{Runner, Trial};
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
        let (problem, scratch, language) = (self.problem, Scratch::new()?, submission.language());
        let (limits, about_limits) = Limits::of(problem, language, self.overrides);
        let mut program = match submission.build(problem, &limits, &scratch.0)? {
            Ok(program) => program,
            Err(errors) => {
                let verdict = painted(Verdict::CompileError, 0);
                report(&format!("{}{errors}\nRejected: {verdict}.\n", self.assumed))?;
                return Ok(false);
            }
        };
        program.doubts.extend(source::warning(&program.source, language, problem.judge));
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
        let (mut accepted, mut passed) = (Accepted::default(), HashSet::new());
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
                return self.reject(runner, &input, trial, passed, &place).map(|()| false);
            }
            accepted.forgiven.add(trial.accepted.forgiven);
            accepted.dispute = accepted.dispute.or(trial.accepted.dispute);
            if matches!(step, Step::Test { .. }) {
                passed.insert(input);
            }
        }
        let most = progress.finish()?;
        let notes: String =
            accepted.remarks().iter().flat_map(|remark| ["Note: ", remark, ".\n"]).collect();
        let Limits { time, memory, .. } = runner.limits;
        let memory = megabytes(most)
            .map_or(String::new(), |peak| format!("Peak memory: {peak} of {memory}.\n"));
        let (doubts, verdict) = (&runner.program.doubts, painted(Verdict::Accepted, 0));
        let slowest = format!("the slowest took {:.3} s of {time}", most.cpu.as_secs_f64());
        report(&format!(
            "\n{notes}{doubts}{}{memory}{total} of {total} {verdict}; {slowest}.\n",
            self.closing
        ))?;
        Ok(true)
    }

    /// Reports a small input with the same verdict.
    fn reject(
        &self,
        runner: &Runner,
        input: &str,
        failed: Trial,
        passed: HashSet<String>,
        place: &str,
    ) -> Result<()> {
        // Each run that is too slow takes its whole limit, so the search uses a shorter one.
        let mut quick = *runner;
        if failed.verdict == Verdict::TimeLimit {
            let is_java = quick.program.language == Some(Language::Java);
            quick.limits.time = Seconds(runner.limits.time.0.min(if is_java { 0.5 } else { 0.15 }));
        }
        let fails = &mut |input: &str| {
            let start = std::time::Instant::now();
            let trial = quick.trial(input)?;
            // The clock counts only for a program that sleeps.
            let seconds = trial.usage.cpu.as_secs_f64().max(start.elapsed().as_secs_f64() - 1.0);
            Ok((trial.verdict == failed.verdict, seconds))
        };
        let smaller =
            Shrinker { problem: self.problem, plan: self.plan, passed, fails }.shrink(input)?;
        let again = if smaller == input { None } else { Some(runner.trial(&smaller)?) };
        let (lead, input, trial) = match again.filter(|again| again.verdict == failed.verdict) {
            Some(again) => ("A smaller input fails in the same way.\n", &smaller[..], again),
            None => ("", input, failed),
        };
        let Trial { verdict, mut reason, assumption, .. } = trial;
        // A program that fails a sample is wrong, whatever we have assumed.
        if !assumption.is_empty() && runner.passes_samples()? {
            reason += &assumption;
        }
        let warnings = match &runner.program.warnings[..] {
            "" => String::new(),
            warnings => format!("\nThe compiler warned:\n{warnings}"),
        };
        let saved = ["--input".into(), scratch::save_input(input)?.into()];
        let command = [&self.rerun.start[..], &saved, &self.rerun.end].concat();
        let rerun = format!("To run this input again:\n{}", command_lines(&command));
        let doubts = &runner.program.doubts;
        let (input, verdict) = (shown(input), painted(verdict, 0));
        report(&format!(
            "\n{lead}{input}\n{reason}{doubts}{warnings}\n{rerun}\nRejected: {verdict} on {place}.\n"
        ))
    }
}

fn shown(input: &str) -> String {
    match input.lines().count() {
        0 => "There is no input.\n".to_string(),
        1 if input.len() < 70 => format!("Input: {}\n", escaped(input.trim_end())),
        _ => format!("Input:\n{}", excerpt(input.as_bytes(), 13, 76)),
    }
}
