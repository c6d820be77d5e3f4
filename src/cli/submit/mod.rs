//! The file to submit, in each language.

mod bundle;
mod listing;
mod literals;
mod printing;
mod reading;
mod skeleton;
mod target;

use crate::catalog::judges::Rust;
use crate::catalog::{Origin, Problem};
use crate::language::Language;
use listing::Generator;
use target::Target;

/// The languages in which we have this problem.
pub fn languages(problem: &Problem) -> Vec<Language> {
    let has_it = |&language: &Language| {
        problem.format().is_some()
            || language == Language::Rust
            || stored(problem, language).is_some()
    };
    Language::ALL.into_iter().filter(has_it).collect()
}

/// The language that we advise for the problem's judge.
pub fn advised(problem: &Problem) -> Language {
    if !problem.rust().may_be_missing() {
        Language::Rust
    } else if languages(problem).contains(&Language::C) {
        Language::C
    } else {
        Language::Cpp
    }
}

/// Sentences on the languages that the judge takes.
pub fn judge_languages(problem: &Problem) -> String {
    let name = problem.judge.name;
    let mut text = match problem.rust() {
        Rust::Yes => format!("{name} takes Rust, and the usual languages such as C++."),
        Rust::No => format!("{name} takes C++, but no Rust."),
        Rust::Unknown => format!("C and C++ are safe; {name} is not known to take Rust."),
        Rust::NoJudge => "any. This problem is on no judge.".to_string(),
    };
    for language in problem.judge.lacks {
        text += &format!(" It takes no {}.", language.name());
    }
    text
}

/// A sentence if the judge does not take this language, or may not.
pub fn missing_language(problem: &Problem, language: Language) -> Option<String> {
    let (judge, name) = (problem.judge.name, language.name());
    let is_function = !problem.facts.signatures.is_empty();
    match (language, problem.rust()) {
        _ if is_function && problem.signature(language).is_none() => {
            Some(format!("{judge} takes no {name} for this problem, as far as we know."))
        }
        (Language::Rust, Rust::No) => Some(format!("{judge} takes no Rust.")),
        (Language::Rust, Rust::Unknown) => Some(format!("{judge} may not take Rust.")),
        _ if !problem.judge.lacks.contains(&language) => None,
        (Language::C, _) => Some(format!("{judge} takes no C, so submit the file as C++.")),
        _ => Some(format!("{judge} takes no {name}.")),
    }
}

/// `None` if we do not have the problem in this language.
pub fn submission(problem: &Problem, language: Language) -> Option<String> {
    if let Some(text) = stored(problem, language) {
        return Some(text.to_string());
    }
    let text = match (generated(problem, language), &problem.origin) {
        (Some(text), _) => text,
        (None, Origin::BuiltIn(own) | Origin::Recognised(own)) if language == Language::Rust => {
            own.source.to_string()
        }
        _ => return None,
    };
    Some(if language == Language::Rust { bundle::bundle(&text) } else { text })
}

/// Whether this is a `main.rs` of ours without the modules that it needs.
pub fn lacks_library(source: &str) -> bool {
    source.lines().any(|line| line.starts_with("use hanoi::"))
        && !source.contains(bundle::SELF_AS_LIBRARY)
}

/// The file in the problem's folder. Our C is C++ too.
fn stored(problem: &Problem, language: Language) -> Option<&'static str> {
    let file = problem.file(&format!("solution.{}", language.extension()));
    if language == Language::Cpp {
        return file.or(problem.file("solution.c"));
    }
    file
}

/// `None` unless the problem is a plain listing.
pub fn generated(problem: &Problem, language: Language) -> Option<String> {
    let target = Target::of(language)?;
    let format = &problem.format()?;
    Some(Generator { target, format, problem }.generate())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::built_in;

    #[test]
    fn every_submission_fits_its_judges_source_limit_even_with_crlf() {
        for problem in built_in() {
            for language in languages(&problem) {
                let text = submission(&problem, language).unwrap().replace('\n', "\r\n");
                let limit = problem.facts.judge.source_limit.unwrap_or(16_000);
                assert!(text.len() <= limit, "{}", problem.name);
            }
        }
    }
}
