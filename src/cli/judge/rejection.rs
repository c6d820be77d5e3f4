//! Reports a rejection, on the smallest input that we can find for it.

use super::diagnostics::{sanitizer_finding, warnings};
use super::outputs::{sameness, side_by_side};
use super::progress::{painted, report, while_showing};
use super::reason::{likely_cause, reason};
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
use std::time::{Duration, Instant};

/// For the search for a smaller input, and for the run that confirms it.
const SHRINKING_SECONDS: f64 = 5.5;

impl Judging<'_> {
    /// `passed` has the inputs that are known not to fail, and `place` names the test that did.
    pub(super) fn reject(
        &self,
        runner: &Runner,
        mut input: String,
        mut failed: Trial,
        passed: HashSet<String>,
        place: &str,
    ) -> Result<()> {
        let mut why = reason(runner, &input, &failed)?;
        let file = self.tests.iter().zip(&self.names).find(|(test, _)| **test == input);
        let mut lead =
            file.map_or(String::new(), |(_, name)| format!("It fails on {}.\n", escaped(name)));
        while_showing("A test has failed. Looking for a smaller input...", || {
            let smaller = self.smaller_input(runner, &input, &failed, passed)?;
            let again = (smaller != input).then(|| runner.trial(&smaller)).transpose()?;
            if let Some(again) = again.filter(|again| again.verdict == failed.verdict) {
                lead += "A smaller input fails in the same way.\n";
                why = reason(runner, &smaller, &again)?;
                (input, failed) = (smaller, again);
            }
            Ok(())
        })?;
        let evidence =
            while_showing("Looking for the cause...", || self.evidence(runner, &input, &failed))?;
        let doubts = &runner.program.doubts;
        let gap = if doubts.is_empty() { "" } else { "\n" };
        let warnings = warnings(runner.program);
        let rerun = self.how_to_run_again(&input)?;
        let hint = if failed.verdict == Verdict::WrongAnswer { &self.hint[..] } else { "" };
        let input = shown(&input);
        let verdict = painted(failed.verdict);
        report(&format!(
            "\n{lead}{input}\n{why}{evidence}{warnings}{gap}{doubts}\n{rerun}{hint}Rejected: {verdict} on {place}.\n"
        ))
    }

    /// What further runs show, and what the right answer does.
    fn evidence(&self, runner: &Runner, input: &str, failed: &Trial) -> Result<String> {
        let mut text = String::new();
        if failed.verdict == Verdict::WrongAnswer && failed.printed > 0 {
            text += sameness(runner, input, failed, &self.tests)?;
            text += &side_by_side(runner, input, failed);
        }
        Ok(match sanitizer_finding(runner, failed)? {
            Some(finding) => format!("{text}\n{finding}"),
            None => text + likely_cause(runner, input, failed),
        })
    }

    fn how_to_run_again(&self, input: &str) -> Result<String> {
        // One number is quicker to type.
        if input.trim().bytes().all(|byte| byte.is_ascii_digit()) {
            return Ok(String::new());
        }
        let saved = ["--input".into(), scratch::save_input(input)?.into()];
        let command = [&self.rerun.start[..], &saved, &self.rerun.end].concat();
        Ok(format!("To run this input again:\n{}\n", command_lines(&command)))
    }

    fn smaller_input(
        &self,
        runner: &Runner,
        input: &str,
        failed: &Trial,
        passed: HashSet<String>,
    ) -> Result<String> {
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
        Shrinker { problem: self.problem, plan: self.plan, passed, deadline, fails }.shrink(input)
    }
}

fn shown(input: &str) -> String {
    match input.lines().count() {
        0 => "There is no input.\n".to_string(),
        1 if input.len() < 70 => format!("Input: {}\n", escaped(input.trim_end())),
        _ => format!("Input:\n{}", excerpt(input.as_bytes(), 13, 76)),
    }
}
