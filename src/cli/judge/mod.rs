//! Builds a program, runs it on a problem's tests, and reports as it goes.

mod assumptions;
mod build;
mod launcher;
mod limits;
mod process;
mod scratch;
mod shrink;
mod source;
mod trial;
mod verdict;

pub use launcher::{launch, LAUNCH};
pub use limits::Overrides;

use crate::catalog::units::Seconds;
use crate::catalog::Problem;
use crate::check::{Accepted, Strictness};
use crate::console::{coloured, is_interactive, print, Colour};
use crate::error::{Error, Result};
use crate::language::Language;
use crate::system::{self, Usage};
use crate::testgen::rng::Rng;
use crate::testgen::{Test, TestPlan};
use crate::text::{escaped, excerpt, shell_word};
use build::Program;
use limits::Limits;
use process::Invocation;
use scratch::Scratch;
use shrink::Shrinker;
use std::collections::HashSet;
use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::PathBuf;
use trial::{Runner, Trial};
use verdict::Verdict;

/// Clears the terminal's current line, so that it can be written again.
const REWRITE: &str = "\r\x1b[K";

/// What the user asks us to judge.
pub enum Submission {
    Source(PathBuf),
    /// The program and its arguments.
    Command(Vec<OsString>),
}

/// Further random inputs to try.
#[derive(Clone, Copy)]
pub struct Stress {
    pub count: u64,
    pub seed: u64,
}

/// The user's command line, on both sides of the place where `--input` goes.
pub struct Rerun {
    pub start: String,
    pub end: String,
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
        let (facts, scratch) = (&self.problem.facts, Scratch::new()?);
        let language = match &submission {
            Submission::Source(path) => Some(build::language_of(path)?),
            // So that `-- java Main` gets its language's allowance too.
            Submission::Command(words) => {
                Language::of_runner(&crate::files::name(words[0].as_ref()))
            }
        };
        let (limits, about_limits) = Limits::of(facts, language, self.overrides);
        let program = match submission {
            Submission::Command(words) => Program {
                invocation: Invocation { words, ..Default::default() },
                language,
                ..Default::default()
            },
            Submission::Source(path) => {
                match build::build(&path, facts.judge, &limits, &scratch.0)? {
                    Ok(program) => program,
                    Err(words) => {
                        let text =
                            String::from_utf8_lossy(&crate::files::read(&path)?).into_owned();
                        let advice =
                            source::advice(&text, language, facts.judge, &Default::default());
                        let verdict = painted(Verdict::CompileError, 0);
                        return report(&format!("{words}{advice}\nRejected: {verdict}.\n"))
                            .map(|()| false);
                    }
                }
            }
        };
        let strictness = match (self.is_exact, facts.judge.has_presentation_error) {
            (true, _) => Strictness::Exact,
            (false, true) => Strictness::CrlfOnly,
            (false, false) => Strictness::Forgiving,
        };
        let runner = Runner {
            problem: self.problem,
            program: &program,
            limits,
            strictness,
            folder: &scratch.0,
        };
        let warning = source::warning(&program.source, language, facts.judge).unwrap_or_default();
        self.run_tests(&runner, about_limits + &self.assumed + &warning)
    }

    /// `opening` is printed once the program has proved to be runnable.
    fn run_tests(&self, runner: &Runner, mut opening: String) -> Result<bool> {
        let Stress { count: stress, seed } = self.stress;
        let (mut rng, layout) = (Rng(seed), self.problem.facts.layout);
        let chosen = |(number, _): &(usize, &Test)| self.only.map_or(true, |only| only == *number);
        let tests: Vec<_> = (1..).zip(&self.tests).filter(chosen).collect();
        let listed = tests.iter().map(|(number, test)| (Some(*number), test.input.clone()));
        let random = (0..stress).map(|_| (None, self.plan.random_input(layout, &mut rng)));
        let (mut most, mut accepted, mut passed) =
            (Usage::default(), Accepted::default(), HashSet::new());
        // A terminal shows one line that counts up, where a file gets a line for each test.
        let (rewrite, end) = if is_interactive() { (REWRITE, "") } else { ("", "\n") };
        for (index, (number, input)) in listed.chain(random).enumerate() {
            let trial = runner.trial(&input)?;
            let is_accepted = trial.verdict == Verdict::Accepted;
            let (label, place) = match (number, index.saturating_sub(tests.len()) + 1) {
                (Some(number), _) => {
                    (format!("test {number:2}"), format!("test {number} of {}", self.tests.len()))
                }
                (_, nth) => (
                    format!("random {nth} of {stress}"),
                    format!("random input {nth} of {stress}, with seed {seed}"),
                ),
            };
            if number.is_some() || !is_accepted || is_interactive() {
                let (verdict, seconds) =
                    (painted(trial.verdict, 13), trial.usage.cpu.as_secs_f64());
                let memory =
                    megabytes(trial.usage).map_or(String::new(), |memory| format!("  {memory}"));
                let name =
                    number.map_or(String::new(), |number| escaped(&self.tests[number - 1].name));
                let opening = std::mem::take(&mut opening);
                report(&format!(
                    "{opening}{rewrite}{label}  {verdict}  {seconds:.3} s{memory}  {name}{end}"
                ))?;
            }
            if !is_accepted {
                report(if end.is_empty() { "\n" } else { "" })?;
                return self.reject(runner, &input, trial, passed, &place).map(|()| false);
            }
            most = Usage {
                cpu: most.cpu.max(trial.usage.cpu),
                memory: most.memory.max(trial.usage.memory),
                ..most
            };
            accepted.forgiven.add(trial.accepted.forgiven);
            accepted.dispute = accepted.dispute.or(trial.accepted.dispute);
            passed.extend(number.map(|_| input));
        }
        let notes: String =
            accepted.remarks().iter().flat_map(|remark| ["Note: ", remark, ".\n"]).collect();
        let Limits { time, memory, .. } = runner.limits;
        let memory = megabytes(most)
            .map_or(String::new(), |peak| format!("Peak memory: {peak} of {memory}.\n"));
        let (count, verdict) = (tests.len() as u64 + stress, painted(Verdict::Accepted, 0));
        let slowest = format!("the slowest took {:.3} s of {time}", most.cpu.as_secs_f64());
        report(&format!(
            "{rewrite}\n{notes}{}{memory}{count} of {count} {verdict}; {slowest}.\n",
            self.closing
        ))?;
        Ok(true)
    }

    /// Reports the smallest input that we can find with the same verdict.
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
            quick.limits.time = Seconds(
                runner.limits.time.0.min(if quick.program.language == Some(Language::Java) {
                    0.5
                } else {
                    0.15
                }),
            );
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
        let (lead, input, reason) = match again.filter(|again| again.verdict == failed.verdict) {
            Some(again) => ("A smaller input fails in the same way.\n", &smaller[..], again.reason),
            None => ("", input, failed.reason),
        };
        let warnings = match &runner.program.warnings[..] {
            "" => String::new(),
            warnings => format!("\nThe compiler warned:\n{warnings}"),
        };
        let saved = shell_word(scratch::save_input(input)?.as_os_str());
        let rerun = format!(
            "To run this input again:\n  {} --input {saved}{}\n",
            self.rerun.start, self.rerun.end
        );
        let (input, verdict) = (shown(input), painted(failed.verdict, 0));
        report(&format!(
            "\n{lead}{input}\n{reason}{warnings}\n{rerun}\nRejected: {verdict} on {place}.\n"
        ))
    }
}

fn megabytes(usage: Usage) -> Option<String> {
    cfg!(unix).then(|| format!("{:.1} MB", usage.memory as f64 / f64::from(1 << 20)))
}

fn shown(input: &str) -> String {
    match input.lines().count() {
        0 => "There is no input.\n".to_string(),
        1 if input.len() < 70 => format!("Input: {}\n", escaped(input.trim_end())),
        _ => format!("Input:\n{}", excerpt(input.as_bytes(), 13, 76)),
    }
}

fn painted(verdict: Verdict, width: usize) -> String {
    let colour = if verdict == Verdict::Accepted { Colour::Green } else { Colour::Red };
    coloured(&format!("{:width$}", verdict.name()), colour)
}

/// Judging goes on without a reader, because the exit code must stay a true verdict.
fn report(text: &str) -> Result<()> {
    match print(text) {
        Err(Error::Output(cause)) if cause.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.map_err(|error| Error::new(error.line())),
    }
}
