//! Says why a function is rejected, where the usual words for a program would mislead.

use super::lists::{self, cause_in_source};
use crate::catalog::function::{Callee, Returns};
use crate::judge::code::has_tokens;
use crate::judge::function::{Call, Notes};
use crate::judge::process::Ending;
use crate::judge::trial::{Runner, Trial};
use crate::judge::verdict::Verdict;
use crate::submit::template;
use crate::system::crash_of;
use crate::text::{counted, escaped, excerpt, numbers_in, shortened, wrapped};

/// For a function that is missing, or that the driver cannot call.
pub fn about_signature(callee: &Callee, source: &str) -> String {
    let template = excerpt(template(callee).as_bytes(), usize::MAX, 200).replace("\n  \n", "\n\n");
    match callee.class().filter(|class| !has_tokens(source, callee.language(), &[class])) {
        Some(class) => {
            format!("No class is named `{class}`. The site needs that name:\n{template}")
        }
        None => format!(
            "The site calls this function, so keep its name and its parameters:\n{template}"
        ),
    }
}

/// `usual` is what we would say of a whole program.
pub fn reason(
    runner: &Runner,
    callee: &Callee,
    input: &str,
    trial: &Trial,
    usual: String,
) -> String {
    let judge = runner.problem.judge.name;
    let Trial { notes, run, verdict, .. } = trial;
    let has_exited = match run.ending {
        Ending::Exited(status) => {
            status.success() || crash_of(status).is_none() && run.errors.last.is_empty()
        }
        _ => false,
    };
    let mut text = match notes.call {
        Call::NotMade if has_exited => {
            "The program ended while the file was being loaded, as it does after `exit`.\n\
             So the site has not called the function.\n"
                .to_string()
        }
        Call::FailedOutsideFunctions => {
            let input = if runner.problem.judge.caller.gives_empty_input {
                "its `input()` gives an empty string"
            } else {
                "gives it no input"
            };
            usual
                + &wrapped(&format!(
                "That line is outside every function. The site runs it too, and {input}. If the \
                 line only tests your function, remove it."
            ))
        }
        Call::Impossible => usual + &about_signature(callee, &runner.program.source),
        Call::Refused => wrapped(&format!(
            "{judge} wants exactly {}, and refuses a further one even if it has a default value. \
             For the recursion, write a second function.",
            counted(callee.function.parameters.len(), "parameter")
        )),
        Call::Running if has_exited => {
            "The function did not return. It ended the whole program, as `exit` does.\n".to_string()
        }
        Call::Returned if *verdict == Verdict::WrongAnswer => {
            about_result(runner, callee, input, trial).unwrap_or(usual)
        }
        _ => usual,
    };
    if !run.stray_output.is_empty() && *verdict != Verdict::RuntimeError {
        text += &format!("Your code printed this:\n{}", excerpt(&run.stray_output, 3, 74));
        text += &wrapped(&format!(
            "{judge} reads all of standard output, so that spoils the answer. Remove the lines that \
             print, or print to standard error."
        ));
    }
    text.extend(notes.bad_move.as_ref().map(lists::bad_move));
    if let Some(earlier) = &notes.earlier_call {
        text += &wrapped(&format!(
            "The function is right on its first call, but not after an earlier call with {}. {judge} \
             calls it several times in one process, so static and global variables keep their \
             values. Reset them in each call from the site, or use local variables.",
            escaped(earlier.lines().next().unwrap_or_default()),
        ));
    }
    text
}

/// What the author of an accepted function should know, in whole lines.
pub fn remark(notes: &Notes) -> Option<String> {
    if let Some(bad_move) = &notes.bad_move {
        let note = "Note: the site looks only at C, but your function breaks a rule of the puzzle.";
        Some(format!("{note}\n{}", lists::bad_move(bad_move)))
    } else if notes.has_numbers_for_strings {
        let warning =
            "Warning: the site's Python code may fail on numbers. To be safe, return two\n\
                strings, such as [\"1\", \"3\"].\n";
        Some(warning.to_string())
    } else {
        None
    }
}

/// Whether the call has gone wrong in another way than by a wrong value of the right type.
pub fn has_own_reason(callee: &Callee, input: &str, trial: &Trial) -> bool {
    trial.notes.call != Call::Returned
        || trial.notes.earlier_call.is_some()
        || trial.notes.returns_list
        || missed_type(callee, input, trial.start.trim_end()).is_some()
}

/// `None` if the result has the right type, so that the checker's words fit.
fn about_result(runner: &Runner, callee: &Callee, input: &str, trial: &Trial) -> Option<String> {
    if callee.function.returns == Returns::InThirdList {
        let tower: Vec<_> = numbers_in(input).flat_map(str::parse).collect();
        let cause = if trial.notes.returns_list {
            Some(
                "The function returns a list, but the site reads only C. Put the disks there.\n"
                    .into(),
            )
        } else {
            cause_in_source(&runner.program.source, callee)
        };
        return Some(lists::explain(trial.notes.lists.as_ref()?, &tower, cause));
    }
    let answer = trial.start.trim_end();
    let expected = missed_type(callee, input, answer)?;
    let shown = shortened(&escaped(answer), 50);
    let remark = match answer {
        "None" | "undefined" => ", as it does when it ends without a `return`",
        _ => "",
    };
    Some(format!("The function returned {shown}{remark}.\nThe site expects {expected}.\n"))
}

/// The type that the site expects, if the answer has another one.
fn missed_type(callee: &Callee, input: &str, answer: &str) -> Option<&'static str> {
    let starts_number = |text: &str| text.starts_with(|c: char| c.is_ascii_digit() || c == '-');
    // Inside a string, JSON puts a backslash before each quote.
    let is_one_string = input.trim() != "1" && !answer.replace("\\\"", "").contains("\",\"");
    let (fits, expected) = match callee.function.returns {
        Returns::InThirdList => return None,
        Returns::Integer => (answer.parse::<i128>().is_ok(), "an integer"),
        Returns::Move => (
            answer.strip_prefix('[').is_some_and(starts_number) && answer.contains(','),
            "a list of two items: the source and the target",
        ),
        Returns::Pairs => (
            answer.strip_prefix("[[").is_some_and(starts_number),
            "a list of pairs of integers, such as [[1,3]]",
        ),
        Returns::Strings => {
            (answer.starts_with("[\"") && !is_one_string, "a list of strings, one for each move")
        }
        Returns::Text => (answer.starts_with('"'), "one string"),
    };
    (!fits).then_some(expected)
}
