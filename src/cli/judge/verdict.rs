//! The verdict on one run.

use super::limits::Limits;
use super::process::{Ending, Run};
use crate::check::{Kind, Outcome};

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
    pub fn of(
        run: &Run,
        limits: &Limits,
        outcome: &Outcome,
        has_presentation_error: bool,
    ) -> Verdict {
        let is_slow = run.usage.cpu.as_secs_f64() > limits.time.0;
        let errors = String::from_utf8_lossy(&run.errors.first);
        let has_full_heap = errors.contains("java.lang.OutOfMemoryError");
        let is_large = has_full_heap || run.usage.memory > limits.memory.bytes();
        match (run.ending, outcome) {
            (Ending::OutputLimit, _) => Verdict::OutputLimit,
            (Ending::Exited(status), _) if !status.success() && !is_slow && !has_full_heap => {
                Verdict::RuntimeError
            }
            (Ending::MemoryLimit, _) => Verdict::MemoryLimit,
            _ if is_large => Verdict::MemoryLimit,
            (Ending::Asleep | Ending::TimeLimit, _) => Verdict::TimeLimit,
            _ if is_slow => Verdict::TimeLimit,
            (_, Ok(_)) => Verdict::Accepted,
            (_, Err(finding)) if finding.kind == Kind::WhiteSpace && has_presentation_error => {
                Verdict::PresentationError
            }
            (_, Err(_)) => Verdict::WrongAnswer,
        }
    }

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
