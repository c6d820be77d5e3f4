//! Turns the facts of a build and its runs into English.
//!
//! A report states what was observed. It names a cause only if a run has shown it: a sanitizer's
//! finding, a replayed move, a second run that passes with one thing changed, or a symptom together
//! with the line that explains it. Source text alone never names a cause, and comments are not
//! source. Where the cause cannot be shown, the report states the fact that points to it.

mod advice;
mod compiler;
mod crash;
mod doubts;
mod function;
mod lists;
mod outputs;
mod progress;
mod reason;

pub use progress::while_showing;

use super::build::{Form, Unbuilt};
use super::causes::Causes;
use super::failure::Failure;
use super::limits::Allowed;
use super::tally::Tally;
use super::trial::{Runner, Trial};
use super::verdict::Verdict;
use super::{scratch, Judging, Place};
use crate::catalog::units::guessed;
use crate::error::Result;
use crate::shell::command_lines;
use crate::text::{escaped, excerpt};
use progress::{megabytes, painted, say};

pub fn opening(judging: &Judging, Allowed { time, memory }: Allowed) -> Result<()> {
    let kind = if cfg!(windows) { "by the clock" } else { "of CPU time" };
    let limits = format!("{} {kind}, and {} of memory", time.value(), memory.value());
    say(&format!("Limits: {limits}.{}\n{}", guessed(time, memory), judging.opening))
}

pub fn compile_error(judging: &Judging, unbuilt: &Unbuilt) -> Result<()> {
    let errors = compiler::errors(judging.problem.judge, unbuilt);
    say(&format!("{errors}\nRejected: {}.\n", painted(Verdict::CompileError)))
}

/// The whole report of a failed test, in its order.
pub fn rejection(
    judging: &Judging,
    runner: &Runner,
    failure: &Failure,
    place: Place,
) -> Result<()> {
    let Failure { input, trial } = failure;
    let Runner { problem, program, .. } = *runner;
    let mut text = failing_input(judging, failure, place);
    text += &reason::reason(runner, input, trial);
    text += &advice::explained_symptoms(runner, trial);
    text += &as_paragraph(outputs::side_by_side(runner, input, trial));
    // This much is known at once. The rest may need another build.
    say(&std::mem::take(&mut text))?;

    let find = || Causes::find(runner, failure, &judging.tests);
    let causes = while_showing("Looking for the cause...", find)?;
    match (causes.cure, &causes.fault) {
        (Some(cure), _) => text += &as_paragraph(advice::cure(cure, problem.judge.name)),
        (None, Some(fault)) => text += &as_paragraph(compiler::sanitizer_fault(program, fault)),
        (None, None) => text += reason::pointer(runner, input, trial),
    }
    if causes.has_same_output {
        text += &as_paragraph(outputs::sameness(trial).into());
    }
    text.extend(causes.assumption.as_ref().map(advice::assumption).map(as_paragraph));
    text += &as_paragraph(compiler::warnings(program));
    text += &as_paragraph(doubts::doubts(problem, program));
    text += "\n";
    text += &how_to_run_again(judging, input)?;
    if causes.cure.is_none() && has_wrong_values(runner, input, trial) {
        text += &judging.hint;
    }
    say(&format!("{text}Rejected: {} on {}.\n", painted(trial.verdict), named(judging, place)))
}

pub fn acceptance(judging: &Judging, runner: &Runner, tally: &Tally) -> Result<()> {
    let Tally { count, most, accepted, notes, slowest_flushes } = tally;
    let mut text = "\n".to_string();
    text.extend(accepted.remarks().iter().flat_map(|remark| ["Note: ", remark, ".\n"]));
    text.extend(function::remark(notes));
    if *slowest_flushes && 2.0 * most.cpu.as_secs_f64() > runner.limits.time.0 {
        text += "Warning: it needs more than half of its time, and the judge may be slower.\n";
        text += &reason::flushing(runner.program.language);
    }
    text += &doubts::doubts(runner.problem, runner.program);
    text += &judging.closing;
    text += &format!("Peak memory: {}.\n", megabytes(*most));
    let slowest = format!("the slowest took {:.3} s", most.cpu.as_secs_f64());
    say(&format!("{text}{count} of {count} {}; {slowest}.\n", painted(Verdict::Accepted)))
}

pub fn named(judging: &Judging, place: Place) -> String {
    match place {
        Place::Test(number) => format!("test {number} of {}", judging.tests.len()),
        Place::Random(number) => {
            let stress = judging.stress;
            format!("random input {number} of {}, with seed {}", stress.count, stress.seed)
        }
    }
}

fn failing_input(judging: &Judging, failure: &Failure, place: Place) -> String {
    let input = &failure.input;
    let mut text = "\n".to_string();
    if let Place::Test(number) = place {
        let file = judging.names.get(number - 1);
        text.extend(file.map(|name| format!("It fails on {}.\n", escaped(name))));
    }
    text + &match input.lines().count() {
        0 => "There is no input.\n\n".to_string(),
        1 if input.len() < 70 => format!("Input: {}\n\n", escaped(input.trim_end())),
        _ => format!("Input:\n{}\n", excerpt(input.as_bytes(), 13, 76)),
    }
}

/// Whether the moves or the number are wrong. A hint does not help with a slip in the format.
fn has_wrong_values(runner: &Runner, input: &str, trial: &Trial) -> bool {
    let has_other_reason = match &runner.program.form {
        Form::Function(callee) => function::has_own_reason(callee, input, trial),
        Form::WholeProgram => trial.has_ignored_input,
    };
    let is_about_values = trial.finding().is_some_and(|finding| finding.has_wrong_values);
    trial.verdict == Verdict::WrongAnswer && is_about_values && !has_other_reason
}

fn how_to_run_again(judging: &Judging, input: &str) -> Result<String> {
    // One number is quicker to type.
    if input.trim().bytes().all(|byte| byte.is_ascii_digit()) {
        return Ok(String::new());
    }
    let saved = ["--input".into(), scratch::save_input(input)?.into()];
    let command = [&judging.rerun.start[..], &saved, &judging.rerun.end].concat();
    Ok(format!("To run this input again:\n{}\n", command_lines(&command)))
}

/// Puts an empty line before a text, if there is one.
fn as_paragraph(text: String) -> String {
    if text.is_empty() {
        text
    } else {
        format!("\n{text}")
    }
}
