//! The line on the limits.

use crate::catalog::judges::Judge;
use crate::catalog::terms::Allowance;
use crate::catalog::units::guessed;
use crate::judge::limits::Allowed;
use crate::language::Language;
use crate::text::{listed, wrapped};

pub fn limits(judge: &Judge, language: Option<Language>, allowed: Allowed) -> String {
    let Allowed { time, memory, allowance } = allowed;
    let kind = if cfg!(windows) { "by the clock" } else { "of CPU time" };
    let mut text = format!(
        "Limits: {} {kind}, and {} of memory.{}\n",
        time.value(),
        memory.value(),
        guessed(time, memory)
    );
    if let (Some(language), Some(allowance)) = (language, allowance) {
        text += &explained(allowance, judge, language);
    }
    text
}

fn explained(allowance: Allowance, judge: &Judge, language: Language) -> String {
    let Allowance { time_factor, extra_seconds, memory_factor, extra_memory, is_guess } = allowance;
    let parts = [
        (time_factor > 1, format!("{time_factor} times the time")),
        (extra_seconds > 0, format!("{extra_seconds} s more")),
        (memory_factor > 1, format!("{memory_factor} times the memory")),
        (extra_memory.0 > 0, format!("{extra_memory} more")),
    ];
    let parts: Vec<_> = parts.iter().filter_map(|(has, text)| has.then_some(&text[..])).collect();
    let extra = listed(&parts, "and");
    let judge = judge.name;
    let language = language.name();
    if is_guess {
        format!("{language} gets {extra}.\n")
    } else if parts.is_empty() {
        format!("{judge} gives {language} no extra time or memory, as far as we know.\n")
    } else {
        wrapped(&format!("{judge} gives {language} {extra}."))
    }
}
