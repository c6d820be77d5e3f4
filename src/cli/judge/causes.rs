//! Runs a program that has failed again, with one thing changed. Only that can show a cause.

use super::assumptions::{self, RestsOn};
use super::build::Form;
use super::failure::Failure;
use super::sanitizer::{self, Fault};
use super::trial::{Runner, START};
use super::verdict::Verdict;
use crate::error::Result;
use crate::language::Language;

pub struct Causes<'a> {
    /// The function is right when its object's memory is zero.
    pub needs_zeroed_members: bool,
    pub assumption: Option<RestsOn<'a>>,
    /// It prints the same for a few more inputs, from small to large.
    pub has_same_output: bool,
    pub fault: Option<Fault>,
}

impl<'a> Causes<'a> {
    pub fn find(runner: &Runner<'a>, failure: &Failure, tests: &[String]) -> Result<Causes<'a>> {
        Ok(Causes {
            needs_zeroed_members: needs_zeroed_members(runner, &failure.input)?,
            assumption: assumptions::behind(runner, failure)?,
            has_same_output: has_same_output(runner, failure, tests)?,
            fault: sanitizer::find_fault(runner, &failure.trial)?,
        })
    }
}

fn needs_zeroed_members(runner: &Runner, input: &str) -> Result<bool> {
    let Form::Function(callee) = runner.program.form else { return Ok(false) };
    if callee.language() != Language::Cpp || !runner.problem.judge.caller.leaves_members_unset {
        return Ok(false);
    }
    let mut program = runner.program.clone();
    program.invocation.words.push("zeroed".into());
    Ok(Runner { program: &program, ..*runner }.trial(input)?.verdict == Verdict::Accepted)
}

fn has_same_output(runner: &Runner, failure: &Failure, tests: &[String]) -> Result<bool> {
    let Failure { input, trial, .. } = failure;
    // Longer outputs may differ further on.
    if trial.verdict != Verdict::WrongAnswer || !(1..=START as u64).contains(&trial.printed) {
        return Ok(false);
    }
    let mut failures = 0;
    for other in tests.iter().step_by(tests.len().div_ceil(5)).filter(|other| *other != input) {
        let again = runner.trial(other)?;
        if again.start != trial.start {
            return Ok(false);
        }
        failures += u32::from(again.verdict != Verdict::Accepted);
    }
    // Where the answer is yes or no, a nearly right program can print the same too.
    Ok(failures >= 2)
}
