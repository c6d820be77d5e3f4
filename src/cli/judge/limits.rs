//! The limits that a program runs under.

use crate::catalog::facts::Facts;
use crate::catalog::judges::Allowance;
use crate::catalog::units::{Limit, Megabytes, Seconds};
use crate::language::Language;

/// What the Java runtime takes before a program starts. It is not counted.
const JAVA_RUNTIME: Megabytes = Megabytes(32);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Seconds,
    pub memory: Megabytes,
    #[cfg_attr(not(unix), allow(dead_code))]
    pub stack: Megabytes,
    /// Memory that is not counted.
    pub free_memory: Megabytes,
    /// In bytes.
    pub output: u64,
}

/// The limits that the user has set.
#[derive(Clone, Copy, Default)]
pub struct Overrides {
    pub time: Option<Seconds>,
    pub memory: Option<Megabytes>,
}

impl Limits {
    /// For a compiler.
    pub const BUILD: Limits = Limits {
        time: Seconds(60.0),
        memory: Megabytes(4096),
        stack: Megabytes(8),
        free_memory: Megabytes(0),
        output: 1 << 20,
    };

    /// The limits for a language on a problem's judge, and sentences that explain them.
    pub fn of(facts: &Facts, language: Option<Language>, overrides: Overrides) -> (Limits, String) {
        let (Seconds(time), Megabytes(memory)) =
            (facts.time_limit.value(), facts.memory_limit.value());
        let (judge, name) = (facts.judge, language.map_or("", Language::name));
        let allowance = match language {
            Some(Language::Java) => Some(judge.java),
            Some(Language::Python) => Some(judge.python),
            _ => None,
        };
        let (time, memory, note) = match allowance {
            None => (time, memory, String::new()),
            Some(Allowance::Nothing) => (time, memory, format!("{} gives {name} no extra time or memory.\n", judge.name)),
            Some(Allowance::Double) => (2.0 * time, 2 * memory, format!("{} doubles both limits for {name}.\n", judge.name)),
            Some(Allowance::School) => {
                (time + 2.0, memory + 64, format!("{name} gets 2 s and 64 MB more, as on many school judges (HUSTOJ).\n"))
            }
            Some(Allowance::Unknown) => {
                (time + 2.0, memory, format!("{name} gets 2 s more. That is our guess, since this judge's rule is not known.\n"))
            }
        };
        fn choose<T>(set: Option<T>, stated: Limit<T>, value: T) -> Limit<T> {
            match (set, stated) {
                (None, Limit::Guess(_)) => Limit::Guess(value),
                (set, _) => Limit::Known(set.unwrap_or(value)),
            }
        }
        let time = choose(overrides.time, facts.time_limit, Seconds(time));
        let memory = choose(overrides.memory, facts.memory_limit, Megabytes(memory));
        let limits = Limits {
            time: time.value(),
            memory: memory.value(),
            stack: judge.stack.unwrap_or(memory.value()),
            free_memory: if language == Some(Language::Java) { JAVA_RUNTIME } else { Megabytes(0) },
            output: 0,
        };
        let note = if overrides.time.is_some() { "" } else { &note };
        let text = if cfg!(unix) {
            format!("Limits: {time} of CPU time, and {memory} of memory.\n{note}")
        } else {
            format!("Limits: {time}.\n{note}CPU time and memory cannot be measured on this system, so we use the clock.\n")
        };
        (limits, text)
    }
}
