//! Runs a program that has failed again, with one thing changed. Only that can show a cause.

use super::assumptions::{self, RestsOn};
use super::build::{Form, Program};
use super::failure::Failure;
use super::rebuild::Recipe;
use super::rewrite::{with_long, with_portable_formats, with_synced_streams, Width};
use super::sanitizer::{self, Fault};
use super::trial::{Runner, START};
use super::verdict::Verdict;
use crate::error::Result;
use crate::language::Language;

/// A change with which the program passes the input that it has failed.
#[derive(Clone, Copy)]
pub enum Cure {
    /// The memory of the function's object is zero.
    ZeroedMembers,
    /// `%lld` stands for `%I64d`.
    PortableFormats,
    /// `sync_with_stdio(false)` is undone.
    SyncedStreams,
    /// `long` has 64 bits.
    WideLong,
}

#[derive(Default)]
pub struct Causes<'a> {
    pub cure: Option<Cure>,
    pub assumption: Option<RestsOn<'a>>,
    /// It prints the same for a few more inputs, from small to large.
    pub has_same_output: bool,
    pub fault: Option<Fault>,
}

impl<'a> Causes<'a> {
    pub fn find(runner: &Runner<'a>, failure: &Failure, tests: &[String]) -> Result<Causes<'a>> {
        if let Some(cure) = cure(runner, failure)? {
            return Ok(Causes { cure: Some(cure), ..Causes::default() });
        }
        Ok(Causes {
            cure: None,
            assumption: assumptions::behind(runner, failure)?,
            has_same_output: has_same_output(runner, failure, tests)?,
            fault: sanitizer::find_fault(runner, &failure.trial)?,
        })
    }
}

fn cure(runner: &Runner, failure: &Failure) -> Result<Option<Cure>> {
    let Runner { problem, program, folder, .. } = *runner;
    let Some(recipe) = &program.recipe else { return Ok(None) };
    let passes = |program: &Program| -> Result<bool> {
        let again = Runner { program, ..*runner }.trial(&failure.input)?;
        // A run that is close to its limit can pass by chance.
        let is_close = 2.0 * again.run.usage.cpu.as_secs_f64() > runner.limits.time.0;
        let may_be_chance = failure.trial.verdict == Verdict::TimeLimit && is_close;
        Ok(again.verdict == Verdict::Accepted && !may_be_chance)
    };
    if program.language == Some(Language::Cpp) && problem.judge.caller.leaves_members_unset {
        let mut zeroed = program.clone();
        zeroed.invocation.words.push("zeroed".into());
        if passes(&zeroed)? {
            return Ok(Some(Cure::ZeroedMembers));
        }
    }
    let mut changes = vec![
        (Cure::PortableFormats, &recipe.text, with_portable_formats(&recipe.text)),
        (Cure::SyncedStreams, &recipe.text, with_synced_streams(&recipe.text)),
    ];
    if problem.judge.is_windows {
        let own = &recipe.text_with_own_long;
        changes.push((Cure::WideLong, own, with_long(own, Width::Bits64)));
    }
    for (cure, _, text) in changes.into_iter().filter(|(_, before, after)| *before != after) {
        let recipe = Recipe { text, ..recipe.clone() };
        let changed = recipe.rebuild(program, "", &folder.join("changed.exe"))?;
        if changed.map_or(Ok(false), |program| passes(&program))? {
            return Ok(Some(cure));
        }
    }
    Ok(None)
}

fn has_same_output(runner: &Runner, failure: &Failure, tests: &[String]) -> Result<bool> {
    let Failure { input, trial } = failure;
    // A function gets its input as arguments, so there this would point to nothing.
    if matches!(runner.program.form, Form::Function(_)) {
        return Ok(false);
    }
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
