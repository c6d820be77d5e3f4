//! Says why a run is rejected.

use super::crash::Crashed;
use super::function;
use crate::check::Kind;
use crate::judge::build::Form;
use crate::judge::process::Ending;
use crate::judge::trial::{Runner, Trial, START};
use crate::judge::verdict::Verdict;
use crate::language::Language;
use crate::system::{crash_of, Crash};

/// Whole lines, safe to print.
pub fn reason(runner: &Runner, input: &str, trial: &Trial) -> String {
    let program = runner.program;
    let text = match (trial.verdict, trial.run.ending) {
        (Verdict::RuntimeError, Ending::Exited(status)) => {
            let crashed = Crashed {
                program,
                status,
                errors: &trial.run.errors,
                is_output_right: trial.outcome.is_ok(),
                last_output: &trial.end,
            };
            crashed.reason()
        }
        _ => of_limit_or_output(trial, program.language),
    };
    match &program.form {
        Form::Function(callee) => function::reason(runner, callee, input, trial, text),
        Form::WholeProgram => text,
    }
}

/// For a failure whose cause no run has shown: the fact that points to it.
pub fn pointer(runner: &Runner, input: &str, trial: &Trial) -> &'static str {
    let is_one_number = || {
        let answer = runner.problem.answer_start(input, START);
        !answer.trim().is_empty() && answer.trim().bytes().all(|byte| byte.is_ascii_digit())
    };
    match (trial.verdict, trial.run.ending) {
        (Verdict::RuntimeError, Ending::Exited(status)) => match crash_of(status) {
            // Windows tells these two apart.
            Some(Crash::BadMemoryAccess) if cfg!(unix) => {
                "That is a bad memory access, such as an index outside an array or a full stack.\n"
            }
            Some(Crash::BadMemoryAccess) => {
                "That is a bad memory access, such as an index outside an array.\n"
            }
            Some(Crash::Arithmetic) => "That is an arithmetic error, such as a division by zero.\n",
            _ => "",
        },
        (_, Ending::Asleep) => "",
        (_, Ending::TimeLimit) if trial.outcome.is_ok() => "",
        (Verdict::TimeLimit | Verdict::MemoryLimit, _) if is_one_number() => {
            "The answer to this input is only one number. If you make every move to get it,\n\
             look for a shorter way. If you do not, look for an endless loop.\n"
        }
        _ => "",
    }
}

fn of_limit_or_output(trial: &Trial, language: Option<Language>) -> String {
    let stopped = match (trial.verdict, &trial.outcome) {
        (Verdict::OutputLimit, _) => {
            format!("The program was stopped after printing {} MB.\n", trial.printed / 1_000_000)
        }
        (Verdict::MemoryLimit, _) => {
            format!("The program needs more than {} of memory.\n", trial.limits.memory)
        }
        (Verdict::TimeLimit, _) if trial.run.ending == Ending::Asleep => {
            "The program was stopped, because it sleeps or waits and does not end.\n".to_string()
        }
        (Verdict::TimeLimit, _) => return slowness(trial, language),
        (Verdict::WrongAnswer, _) if trial.printed == 0 => {
            return "The program printed nothing.\n".to_string()
        }
        (_, Err(finding)) => return finding.text(),
        (_, Ok(_)) => return String::new(),
    };
    stopped + &mistake(trial).unwrap_or_default()
}

fn mistake(trial: &Trial) -> Option<String> {
    let mistake = trial.outcome.as_ref().err().filter(|finding| finding.kind != Kind::Unfinished);
    mistake.map(|finding| format!("What it printed is wrong too:\n{}", finding.text()))
}

pub fn flushing(language: Option<Language>) -> String {
    let how =
        language.map_or("Flush once, at the end.", |language| language.row().buffering_advice);
    format!("It flushes every line, so buffer the output.\n{how}\n")
}

fn slowness(trial: &Trial, language: Option<Language>) -> String {
    let advice = if trial.flushes_every_line() { flushing(language) } else { String::new() };
    let state = match (mistake(trial), trial.run.ending) {
        _ if trial.printed == 0 => ", with no output yet.\n".into(),
        (Some(mistake), _) => format!(".\n{mistake}"),
        (None, Ending::TimeLimit) if trial.outcome.is_ok() => {
            ".\nIts output is right and complete, but it did not end.\n".into()
        }
        (None, _) => format!(", with its output right so far.\n{advice}"),
    };
    format!("The program ran for more than {}{state}", trial.limits.time)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::lookup::find;
    use crate::catalog::units::Seconds;
    use crate::check::{check, Strictness};
    use crate::judge::limits::Limits;
    use crate::judge::process::{Errors, Run};
    use crate::system::Usage;
    use std::time::Duration;

    /// The reason for a run of two disks that was stopped after 1.1 s.
    fn reason(output: &str, printed: u64, writes: u64, language: Language) -> String {
        let problem = find("cses-2165", false).unwrap();
        let outcome = check(&problem, "2", &mut output.as_bytes(), Strictness::Forgiving).unwrap();
        let usage = Usage { cpu: Duration::from_millis(1100), writes, memory: 0 };
        let run = Run {
            ending: Ending::TimeLimit,
            usage,
            errors: Errors::default(),
            stray_output: Vec::new(),
        };
        let limits = Limits { time: Seconds(1.0), ..Limits::BUILD };
        let verdict = Verdict::of(&run, &limits, &outcome, false);
        assert_eq!(verdict, Verdict::TimeLimit);
        slowness(
            &Trial {
                verdict,
                run,
                limits,
                printed,
                start: output.into(),
                end: output.into(),
                outcome,
                has_ignored_input: false,
                notes: Default::default(),
                stdin: String::new(),
            },
            Some(language),
        )
    }

    #[test]
    fn a_time_limit_says_how_far_the_output_got() {
        assert!(reason("", 0, 0, Language::C).contains("more than 1 s, with no output yet"));
        assert!(reason("3\n1 2\n", 6, 0, Language::C).contains("right so far"));
        assert!(reason("3\n2 1\n", 6, 0, Language::C).contains("wrong too:\nline 2"));
        assert!(reason("3\n1 2\n1 3\n2 3\n", 14, 0, Language::C).contains("did not end"));
    }

    #[test]
    fn only_a_program_that_flushes_is_told_to_stop_and_in_its_own_language() {
        assert!(!reason("3\n1 2\n", 1 << 20, 256, Language::Cpp).contains("flush"));
        assert!(reason("3\n1 2\n", 1 << 20, 1 << 18, Language::Cpp)
            .contains("buffer the output.\nWrite `'\\n'` in place of `endl`"));
        for language in [Language::Java, Language::Python] {
            let reason = reason("3\n1 2\n", 1 << 20, 1 << 18, language);
            assert!(reason.contains("buffer the output") && !reason.contains("endl"));
        }
    }
}
