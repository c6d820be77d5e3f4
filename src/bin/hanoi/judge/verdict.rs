//! The verdict on one run, and the reason for it.

use super::process::{Ending, Limits, Run};
use super::system;
use crate::check::{Kind, Outcome};
use crate::text::excerpt;

// How the sentence on a time limit goes on.
const NO_OUTPUT: &str = ", with no output yet.
It may be in an endless loop, make every move only to count it, or build all
its output before printing any.
";
const RIGHT_SO_FAR: &str = ", with its output right so far.
If it flushes after every line (`endl`, `println!`), buffer the output.
";
const COMPLETE: &str = ".\nIts output is right and complete, but it did not end.\n";

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Accepted => "accepted",
            Verdict::WrongAnswer => "wrong answer",
            Verdict::TimeLimit => "time limit",
            Verdict::OutputLimit => "output limit",
            Verdict::RuntimeError => "runtime error",
            Verdict::CompileError => "compile error",
        }
    }
}

/// The reason is whole lines, safe to print.
pub fn verdict(run: &Run, limits: Limits, printed: u64, outcome: &Outcome) -> (Verdict, String) {
    let mistake = outcome.as_ref().err().filter(|finding| finding.kind != Kind::Unfinished);
    let mistake =
        mistake.map(|finding| format!("What it printed is wrong too:\n{}", finding.text()));
    match (&run.ending, outcome) {
        (Ending::Exited(status), Ok(_)) if status.success() => (Verdict::Accepted, String::new()),
        (Ending::Exited(status), Err(finding)) if status.success() => {
            (Verdict::WrongAnswer, finding.text())
        }
        (Ending::Exited(status), _) => {
            let how = match status.code() {
                Some(code) => format!("exit code {code}"),
                None => status.to_string().replacen(':', "", 1),
            };
            let mut reason = format!("The program crashed with {how}.\n");
            reason.extend(
                system::crash_cause(*status).map(|cause| format!("That is usually {cause}.\n")),
            );
            (Verdict::RuntimeError, reason + &last_errors(&run.errors.last))
        }
        (Ending::OutputLimit, _) => {
            let reason =
                format!("The program was stopped after printing {} MB.\n", printed / 1_000_000);
            (Verdict::OutputLimit, reason + &mistake.unwrap_or_default())
        }
        (Ending::TimeLimit, _) => {
            let state = match mistake {
                _ if printed == 0 => NO_OUTPUT.to_string(),
                Some(mistake) => format!(".\n{mistake}"),
                None if outcome.is_ok() => COMPLETE.to_string(),
                None => RIGHT_SO_FAR.to_string(),
            };
            let seconds = limits.time.as_secs_f64();
            (Verdict::TimeLimit, format!("The program was stopped after {seconds} s{state}"))
        }
    }
}

fn last_errors(errors: &[u8]) -> String {
    const LINES: usize = 8;
    let errors = errors.trim_ascii();
    let last: Vec<_> = errors.rsplit(|&byte| byte == b'\n').take(LINES).collect();
    match errors {
        [] => String::new(),
        _ => last.iter().rev().fold("Its last lines on standard error:\n".into(), |text, line| {
            text + &excerpt(line, 1, 120)
        }),
    }
}
