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
            _ if !run.stray_output.is_empty() => Verdict::WrongAnswer,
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::units::{Megabytes, Seconds};
    use crate::system::Usage;
    use std::time::Duration;

    #[test]
    fn a_right_output_is_accepted_up_to_each_limit_and_no_further() {
        let limits = Limits { time: Seconds(1.0), memory: Megabytes(32), ..Limits::BUILD };
        for (milliseconds, memory, verdict) in [
            (1000, 32 << 20, Verdict::Accepted),
            (1001, 32 << 20, Verdict::TimeLimit),
            (1000, (32 << 20) + 1, Verdict::MemoryLimit),
        ] {
            let usage = Usage { cpu: Duration::from_millis(milliseconds), memory, writes: 0 };
            let run = Run {
                ending: Ending::Exited(Default::default()),
                usage,
                errors: Default::default(),
                stray_output: Vec::new(),
            };
            assert_eq!(Verdict::of(&run, &limits, &Ok(Default::default()), false), verdict);
        }
    }
}
