//! Runs a function on one input as its site does, and reads the result as the site does.

use super::notes::Notes;
use crate::catalog::function::{Callee, Function, Parameter, Returns};
use crate::error::{Error, Result};
use crate::judge::process::{notes_path, Run};
use crate::judge::trial::{Runner, Trial};
use crate::judge::verdict::Verdict;
use crate::language::Language;
use crate::text::numbers_in;
use std::fs;

/// A longer result is neither a number nor a move.
const LONGEST_REWRITTEN: u64 = 1 << 20;

pub fn trial(runner: &Runner, callee: &Callee, input: &str) -> Result<Trial> {
    let call = |earlier: Option<&str>, input: &str| call_after(runner, callee, earlier, input);
    let alone = call(None, input)?;
    let is_called_again = runner.problem.judge.caller.reuses_process;
    let earlier = match runner.problem.samples.first() {
        Some(sample) if is_called_again && alone.verdict == Verdict::Accepted => &sample.input,
        _ => return Ok(alone),
    };
    // If the earlier call fails by itself, the second call is not to blame.
    if call(Some(earlier), input)?.verdict == Verdict::Accepted
        || call(None, earlier)?.verdict != Verdict::Accepted
    {
        return Ok(alone);
    }
    call(Some(earlier), input)
}

/// One run. The function is first called with `earlier`, and that result is dropped.
fn call_after(
    runner: &Runner,
    callee: &Callee,
    earlier: Option<&str>,
    input: &str,
) -> Result<Trial> {
    let lines = earlier.into_iter().chain([input]).map(|input| arguments(&callee.function, input));
    let ran = runner.run(lines.collect(), runner.limits_for(input)?)?;
    require_working_harness(&ran.run)?;
    let path = runner.output_path();
    let mut notes = Notes::read(&notes_path(&path));
    notes.earlier_call = earlier.map(String::from);
    if fs::metadata(&path).is_ok_and(|file| file.len() < LONGEST_REWRITTEN) {
        let result = fs::read_to_string(&path).unwrap_or_default();
        let seen = match callee.function.returns {
            Returns::Move => first_two_numbers(&result),
            Returns::Integer if runner.problem.judge.caller.compares_by_value => {
                result.trim_end().strip_suffix(".0").map(String::from)
            }
            _ => None,
        };
        if let Some(seen) = seen {
            notes.has_numbers_for_strings = callee.function.returns == Returns::Move
                && callee.language() == Language::Python
                && result.matches('"').count() < 4;
            fs::write(&path, seen + "\n").map_err(Error::with_file("write", &path))?;
        }
    }
    Ok(Trial { notes, ..runner.check(input, ran)? })
}

fn require_working_harness(run: &Run) -> Result<()> {
    let errors = String::from_utf8_lossy(&run.errors.last);
    match errors.lines().find_map(|line| line.strip_prefix("__judge cannot write: ")) {
        Some(cause) => Err(Error::new(format!(
            "cannot write the function's result to the temporary folder: {cause}"
        ))),
        None => Ok(()),
    }
}

/// `[1,3]` for `[1,3,2]` and for `["1","3"]`. `None` if the list does not start with two numbers.
fn first_two_numbers(result: &str) -> Option<String> {
    let mut items = result.trim_end().strip_prefix('[')?.strip_suffix(']')?.split(',');
    let mut number = || {
        let item = items.next()?;
        let text = item.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(item);
        text.parse::<i64>().is_ok().then_some(text)
    };
    Some(format!("[{},{}]", number()?, number()?))
}

/// What the harness reads for one call: the values of the parameters, on one line.
fn arguments(function: &Function, input: &str) -> String {
    let mut numbers = numbers_in(input).map(String::from);
    let mut values = Vec::new();
    for parameter in function.parameters {
        match parameter {
            Parameter::Number(_) => values.extend(numbers.next()),
            Parameter::Fixed(_, value) => values.push(value.to_string()),
            Parameter::List(_) => values.extend(&mut numbers),
        }
    }
    values.join(" ") + "\n"
}
