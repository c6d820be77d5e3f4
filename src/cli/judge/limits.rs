//! The limits that a program runs under.

use crate::catalog::judges::Judge;
use crate::catalog::terms::NOTHING;
use crate::catalog::units::{Limit, Megabytes, Seconds};
use crate::catalog::Problem;
use crate::language::Language;
use crate::system;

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

    pub fn of(judge: &Judge, language: Option<Language>, allowed: Allowed) -> Limits {
        let memory = allowed.memory.value();
        Limits {
            time: allowed.time.value(),
            memory,
            stack: stack(judge, language, memory),
            free_memory: Megabytes(language.map_or(0, |language| language.row().runtime_memory)),
            output: 0,
        }
    }
}

/// What a language may use on a problem's judge, and whether we know that or guess it.
#[derive(Clone, Copy)]
pub struct Allowed {
    pub time: Limit<Seconds>,
    pub memory: Limit<Megabytes>,
}

impl Allowed {
    pub fn of(problem: &Problem, language: Option<Language>, overrides: Overrides) -> Allowed {
        let facts = &problem.facts;
        let usual = language.and_then(|language| problem.judge.allowance(language));
        let extra = usual.filter(|_| !facts.has_no_allowance).unwrap_or(NOTHING);
        let seconds = facts.time_limit.value().0 * f64::from(extra.time_factor)
            + f64::from(extra.extra_seconds);
        let megabytes = facts.memory_limit.value().0 * extra.memory_factor + extra.extra_memory.0;
        let time = chosen(overrides.time, facts.time_limit, Seconds(seconds), extra.is_guess);
        let memory =
            chosen(overrides.memory, facts.memory_limit, Megabytes(megabytes), extra.is_guess);
        Allowed { time, memory }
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

/// The user's limit, or else `value`, which is the stated limit with the language's extra.
fn chosen<T: Copy + PartialEq>(
    set: Option<T>,
    stated: Limit<T>,
    value: T,
    is_extra_guessed: bool,
) -> Limit<T> {
    match (set, stated) {
        (Some(set), _) => Limit::Known(set),
        (None, Limit::Known(stated)) if stated == value || !is_extra_guessed => Limit::Known(value),
        (None, _) => Limit::Guess(value),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::lookup::find;

    #[test]
    fn a_problem_can_refuse_its_judges_usual_allowance() {
        for (name, seconds) in [("boj-11729", 5.0), ("boj-31248", 2.0)] {
            let problem = find(name, false).unwrap();
            let allowed = Allowed::of(&problem, Some(Language::Python), Overrides::default());
            assert_eq!(allowed.time.value().0, seconds, "{name}");
        }
    }
}
