//! The limits that a program runs under.

use crate::catalog::judges::Judge;
use crate::catalog::terms::Allowance;
use crate::catalog::units::{Limit, Megabytes, Seconds};
use crate::catalog::Problem;
use crate::language::Language;
use crate::system;

/// What the Java runtime takes before a program starts. It is not counted.
const JAVA_RUNTIME: Megabytes = Megabytes(32);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Seconds,
    pub memory: Megabytes,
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
    pub fn of(
        problem: &Problem,
        language: Option<Language>,
        overrides: Overrides,
    ) -> (Limits, String) {
        let facts = &problem.facts;
        let judge = problem.judge;
        let mut time = facts.time_limit.value();
        let mut memory = facts.memory_limit.value();
        let mut note = String::new();
        let allowance = language.and_then(|language| judge.allowance(language));
        if let (Some(language), Some(allowance)) = (language, allowance) {
            time.0 = time.0 * f64::from(allowance.time_factor) + f64::from(allowance.extra_seconds);
            memory.0 = memory.0 * allowance.memory_factor + allowance.extra_memory.0;
            note = explained(allowance, judge, language);
        }
        let time = chosen(overrides.time, facts.time_limit, time);
        let memory = chosen(overrides.memory, facts.memory_limit, memory);
        let limits = Limits {
            time: time.value(),
            memory: memory.value(),
            stack: stack(judge, language, memory.value()),
            free_memory: if language == Some(Language::Java) { JAVA_RUNTIME } else { Megabytes(0) },
            output: 0,
        };
        let note = if overrides.time.is_some() { "" } else { &note };
        let text = if cfg!(unix) {
            format!("Limits: {time} of CPU time, and {memory} of memory.\n{note}")
        } else {
            format!(
                "Limits: {time}.\n{note}\
                 CPU time and memory cannot be measured on this system, so we use the clock.\n"
            )
        };
        (limits, text)
    }
}

fn stack(judge: &Judge, language: Option<Language>, memory: Megabytes) -> Megabytes {
    let wanted = match (language, judge.stack) {
        // A judge that keeps the system's usual stack also keeps Java's.
        (Some(Language::Java), Some(_)) => Megabytes(1),
        (Some(Language::Java), None) => Megabytes((memory.0 / 8).clamp(1, 64)),
        (_, known) => known.unwrap_or(memory),
    };
    wanted.min(Megabytes(system::most_stack_megabytes()))
}

/// The user's limit, or else `value`, which is a guess if the stated limit is one.
fn chosen<T>(set: Option<T>, stated: Limit<T>, value: T) -> Limit<T> {
    match (set, stated) {
        (Some(set), _) => Limit::Known(set),
        (None, Limit::Known(_)) => Limit::Known(value),
        (None, Limit::Guess(_)) => Limit::Guess(value),
    }
}

fn explained(allowance: Allowance, judge: &Judge, language: Language) -> String {
    let Allowance { time_factor, extra_seconds, memory_factor, extra_memory, is_guess } = allowance;
    let parts = [
        (time_factor > 1, format!("{time_factor} times the time")),
        (extra_seconds > 0, format!("{extra_seconds} s more")),
        (memory_factor > 1, format!("{memory_factor} times the memory")),
        (extra_memory.0 > 0, format!("{extra_memory} more")),
    ];
    let parts: Vec<_> = parts.into_iter().filter_map(|(has, text)| has.then_some(text)).collect();
    let extra = parts.join(" and ");
    let judge = judge.name;
    let language = language.name();
    if is_guess {
        format!("{language} gets {extra}. We guess this, because the rule is not known.\n")
    } else if parts.is_empty() {
        format!("{judge} gives {language} no extra time or memory, as far as we know.\n")
    } else {
        format!("{judge} gives {language} {extra}.\n")
    }
}
