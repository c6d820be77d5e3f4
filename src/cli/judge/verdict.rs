//! The verdict on one run, and the reason for it.

use super::limits::Limits;
use super::process::{Ending, Run};
use crate::check::{Kind, Outcome};
use crate::language::Language;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Accepted => "accepted",
            Verdict::WrongAnswer => "wrong answer",
            Verdict::PresentationError => "presentation error",
            Verdict::TimeLimit => "time limit",
            Verdict::MemoryLimit => "memory limit",
            Verdict::OutputLimit => "output limit",
            Verdict::RuntimeError => "runtime error",
            Verdict::CompileError => "compile error",
        }
    }
}

/// All that is known about one run.
pub struct Observed<'a> {
    pub run: &'a Run,
    pub limits: Limits,
    /// In bytes.
    pub printed: u64,
    pub outcome: &'a Outcome,
    pub language: Option<Language>,
    pub has_presentation_error: bool,
}

impl Observed<'_> {
    /// The reason is whole lines, safe to print. That of a runtime error is left to `crash`.
    pub fn verdict(&self) -> (Verdict, String) {
        let Run { ending, usage, errors } = self.run;
        let is_slow = usage.cpu.as_secs_f64() > self.limits.time.0;
        let says = |words: &str| String::from_utf8_lossy(&errors.first).contains(words);
        let is_out_of_memory = says("java.lang.OutOfMemoryError");
        match (*ending, self.outcome) {
            (Ending::OutputLimit, _) => {
                let reason = format!(
                    "The program was stopped after printing {} MB.\n",
                    self.printed / 1_000_000
                );
                (Verdict::OutputLimit, reason + &self.mistake().unwrap_or_default())
            }
            (Ending::Exited(status), _) if !status.success() && !is_slow && !is_out_of_memory => {
                (Verdict::RuntimeError, String::new())
            }
            _ if *ending == Ending::MemoryLimit
                || is_out_of_memory
                || usage.memory > self.limits.memory.bytes() =>
            {
                let reason =
                    format!("The program needs more than {} of memory.\n", self.limits.memory);
                (Verdict::MemoryLimit, reason + &self.mistake().unwrap_or_default())
            }
            (Ending::Asleep, _) => {
                let reason =
                    "The program was stopped, because it sleeps or waits and does not end.\n";
                (Verdict::TimeLimit, reason.to_string() + &self.mistake().unwrap_or_default())
            }
            _ if *ending == Ending::TimeLimit || is_slow => (Verdict::TimeLimit, self.slowness()),
            (_, Ok(_)) => (Verdict::Accepted, String::new()),
            (_, Err(finding))
                if finding.kind == Kind::WhiteSpace && self.has_presentation_error =>
            {
                (Verdict::PresentationError, finding.text())
            }
            (_, Err(_)) if self.printed == 0 => {
                (Verdict::WrongAnswer, "The program printed nothing.\n".into())
            }
            (_, Err(finding)) => (Verdict::WrongAnswer, finding.text()),
        }
    }

    fn mistake(&self) -> Option<String> {
        let mistake =
            self.outcome.as_ref().err().filter(|finding| finding.kind != Kind::Unfinished);
        mistake.map(|finding| format!("What it printed is wrong too:\n{}", finding.text()))
    }

    fn slowness(&self) -> String {
        let usage = self.run.usage;
        // A system call for each line is the only thing that keeps a listing in the kernel so long.
        let flushes =
            self.printed > 10_000 && 4 * usage.system > usage.cpu && usage.memory < 32 << 20;
        let advice = if flushes {
            format!(
                "It seems to flush every line, so buffer the output. {}\n",
                self.language
                    .map_or("Flush once, at the end.", |language| language.row().buffering_advice)
            )
        } else {
            String::new()
        };
        let state = match (self.mistake(), self.run.ending) {
            _ if self.printed == 0 => {
                ", with no output yet.\nIt may be in an endless loop, or need a faster method.\n"
                    .into()
            }
            (Some(mistake), _) => format!(".\n{mistake}"),
            (None, Ending::TimeLimit) if self.outcome.is_ok() => {
                ".\nIts output is right and complete, but it did not end.\n".into()
            }
            (None, _) => format!(", with its output right so far.\n{advice}"),
        };
        format!("The program ran for more than {}{state}", self.limits.time)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::lookup::find;
    use crate::catalog::units::Seconds;
    use crate::check::{check, Strictness};
    use crate::judge::process::Errors;
    use crate::system::Usage;
    use std::time::Duration;

    /// The reason for a run of two disks that was stopped after 1.1 s.
    fn reason(output: &str, printed: u64, system_ms: u64, language: Language) -> String {
        let problem = find("cses-2165", false).unwrap();
        let outcome = check(&problem, "2", &mut output.as_bytes(), Strictness::Forgiving).unwrap();
        let usage = Usage {
            cpu: Duration::from_millis(1100),
            system: Duration::from_millis(system_ms),
            memory: 0,
        };
        let run = Run { ending: Ending::TimeLimit, usage, errors: Errors::default() };
        let limits = Limits { time: Seconds(1.0), ..Limits::BUILD };
        let language = Some(language);
        let observed = Observed {
            run: &run,
            limits,
            printed,
            outcome: &outcome,
            language,
            has_presentation_error: false,
        };
        let (verdict, reason) = observed.verdict();
        assert_eq!(verdict, Verdict::TimeLimit);
        reason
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
        assert!(!reason("3\n1 2\n", 1 << 20, 20, Language::Cpp).contains("flush"));
        assert!(reason("3\n1 2\n", 1 << 20, 700, Language::Cpp)
            .contains("buffer the output. Write `'\\n'` in place of `endl`"));
        for language in [Language::Java, Language::Python] {
            let reason = reason("3\n1 2\n", 1 << 20, 700, language);
            assert!(reason.contains("buffer the output") && !reason.contains("endl"));
        }
    }
}
