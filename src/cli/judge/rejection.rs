//! Reports a rejection, on the smallest input that we can find for it.

use super::progress::{painted, report};
use super::reason::reason;
use super::shrink::Shrinker;
use super::trial::{Runner, Trial};
use super::verdict::Verdict;
use super::{scratch, Judging};
use crate::catalog::units::Seconds;
use crate::error::Result;
use crate::language::Language;
use crate::shell::command_lines;
use crate::text::{escaped, excerpt};
use std::collections::HashSet;
use std::time::Instant;

impl Judging<'_> {
    /// `passed` has the inputs that are known not to fail, and `place` names the test that did.
    pub(super) fn reject(
        &self,
        runner: &Runner,
        mut input: String,
        failed: &Trial,
        passed: HashSet<String>,
        place: &str,
    ) -> Result<()> {
        let mut why = reason(runner, &input, failed)?;
        let mut lead = "";
        let smaller = self.smaller_input(runner, &input, failed.verdict, passed)?;
        if smaller != input {
            let again = runner.trial(&smaller)?;
            if again.verdict == failed.verdict {
                lead = "A smaller input fails in the same way.\n";
                why = reason(runner, &smaller, &again)?;
                input = smaller;
            }
        }
        let warnings = match &runner.program.warnings[..] {
            "" => String::new(),
            warnings => format!("\nThe compiler warned:\n{warnings}"),
        };
        let saved = ["--input".into(), scratch::save_input(&input)?.into()];
        let command = [&self.rerun.start[..], &saved, &self.rerun.end].concat();
        let rerun = format!("To run this input again:\n{}", command_lines(&command));
        let doubts = &runner.program.doubts;
        let input = shown(&input);
        let verdict = painted(failed.verdict, 0);
        report(&format!(
            "\n{lead}{input}\n{why}{doubts}{warnings}\n{rerun}\nRejected: {verdict} on {place}.\n"
        ))
    }

    fn smaller_input(
        &self,
        runner: &Runner,
        input: &str,
        verdict: Verdict,
        passed: HashSet<String>,
    ) -> Result<String> {
        // Each run that is too slow takes its whole limit, so the search uses a shorter one.
        let mut quick = *runner;
        if verdict == Verdict::TimeLimit {
            let is_java = quick.program.language == Some(Language::Java);
            quick.limits.time = Seconds(runner.limits.time.0.min(if is_java { 0.5 } else { 0.15 }));
        }
        let fails = &mut |input: &str| {
            let start = Instant::now();
            let trial = quick.trial(input)?;
            // The clock counts only for a program that sleeps.
            let seconds =
                trial.run.usage.cpu.as_secs_f64().max(start.elapsed().as_secs_f64() - 1.0);
            Ok((trial.verdict == verdict, seconds))
        };
        Shrinker { problem: self.problem, plan: self.plan, passed, fails }.shrink(input)
    }
}

fn shown(input: &str) -> String {
    match input.lines().count() {
        0 => "There is no input.\n".to_string(),
        1 if input.len() < 70 => format!("Input: {}\n", escaped(input.trim_end())),
        _ => format!("Input:\n{}", excerpt(input.as_bytes(), 13, 76)),
    }
}
