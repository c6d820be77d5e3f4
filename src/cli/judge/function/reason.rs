//! Says why a function is rejected, where the usual words for a program would mislead.

use super::arguments;
use super::notes::Call;
use crate::catalog::facts::Returns;
use crate::judge::process::Ending;
use crate::judge::trial::{Runner, Trial};
use crate::judge::verdict::Verdict;
use crate::system::crash_of;
use crate::text::{escaped, excerpt, shortened, wrapped};

/// For a function that is missing, or that the driver cannot call.
pub fn about_signature(template: &str) -> String {
    let template = excerpt(template.as_bytes(), usize::MAX, 200).replace("\n  \n", "\n\n");
    format!("The site calls this function, so keep its name and its parameters:\n{template}")
}

/// `usual` is what we would say of a whole program, and `answer` is the start of the result.
pub fn reason(runner: &Runner, input: &str, trial: &Trial, answer: &str, usual: String) -> String {
    let Trial { notes, run, verdict, .. } = trial;
    let has_exited = match run.ending {
        Ending::Exited(status) => {
            status.success() || crash_of(status).is_none() && run.errors.last.is_empty()
        }
        _ => false,
    };
    let mut text = match notes.call {
        Call::NotMade if has_exited => "The file ends the program before the function is called.\n\
            Remove the `exit` outside the function.\n"
            .to_string(),
        Call::NotMade if *verdict == Verdict::RuntimeError => {
            usual
                + "This error comes before the function is called. The site runs the whole file,\n\
                     and gives it no input. If the line only tests your function, remove it.\n"
        }
        Call::Impossible => usual + &about_signature(runner.program.signature.unwrap_or_default()),
        Call::Running if has_exited => {
            "The function did not return. It ended the whole program, as `exit` does.\n".to_string()
        }
        Call::Returned if *verdict == Verdict::WrongAnswer => {
            about_result(runner, input, trial, answer).unwrap_or(usual)
        }
        _ => usual,
    };
    text.extend(notes.bad_move.as_ref().map(|bad_move| bad_move.text()));
    if let Some(earlier) = &trial.earlier_call {
        text += &wrapped(&format!(
            "The function is right on its first call, but not after an earlier call with {}. {} \
             calls it several times in one process, so static and global variables keep their \
             values. Reset them in each call from the site, or use local variables.",
            escaped(earlier.lines().next().unwrap_or_default()),
            runner.problem.judge.name
        ));
    }
    text
}

/// `None` if the result has the right type, so that the checker's words fit.
fn about_result(runner: &Runner, input: &str, trial: &Trial, answer: &str) -> Option<String> {
    if let Some(lists) = &trial.notes.lists {
        let tower: Vec<_> = arguments(input).split_whitespace().flat_map(str::parse).collect();
        return Some(lists.explain(&tower, runner.program.language));
    }
    let answer = answer.trim_end();
    let starts_number = |text: &str| text.starts_with(|c: char| c.is_ascii_digit() || c == '-');
    let (fits, expected) = match runner.problem.facts.returns {
        Returns::Nothing => return None,
        Returns::Integer => (answer.parse::<i128>().is_ok(), "an integer"),
        Returns::Pairs => (
            answer.strip_prefix("[[").is_some_and(starts_number),
            "a list of pairs of integers, such as [[1,3]]",
        ),
        Returns::Strings => (answer.starts_with("[\""), "a list of strings, one for each move"),
    };
    if fits {
        return None;
    }
    let shown = shortened(&escaped(answer), 50);
    let advice = match answer {
        "None" | "undefined" => "Is a `return` missing? What the function prints does not count.\n",
        _ => "",
    };
    Some(format!("The function returned {shown}.\nThe site expects {expected}.\n{advice}"))
}
