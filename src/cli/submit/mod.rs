//! The file to submit, in each language.

mod advice;
mod listing;
mod literals;
mod parameters;
mod printing;
mod reading;
mod skeleton;
mod target;
mod template;

pub use advice::{judge_languages, missing_language, ours, what_to_submit};
pub use template::template;

use crate::catalog::Problem;
use crate::language::Language;
use listing::Generator;
use target::Target;

/// The languages in which we have this problem.
pub fn languages(problem: &Problem) -> Vec<Language> {
    let has_it = |&language: &Language| {
        problem.format.is_some() && Target::of(language).is_some()
            || stored(problem, language).is_some()
    };
    Language::all().filter(has_it).collect()
}

/// `None` if we do not have the problem in this language.
pub fn submission(problem: &Problem, language: Language) -> Option<String> {
    stored(problem, language).map(String::from).or_else(|| generated(problem, language))
}

/// The file in the problem's folder. Our C is C++ too.
fn stored(problem: &Problem, language: Language) -> Option<&'static str> {
    let file = problem.file(&format!("solution.{}", language.extension()));
    if language == Language::Cpp {
        return file.or(problem.file("solution.c"));
    }
    file
}

/// `None` unless the problem is a plain listing, or a folder of samples.
pub fn generated(problem: &Problem, language: Language) -> Option<String> {
    let target = Target::of(language)?;
    let format = problem.format.as_ref()?;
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
