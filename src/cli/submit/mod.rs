//! The file to submit, in each language.

mod bundle;
mod c;
mod items;
mod java;
mod listing;
mod python;
mod rust;

use crate::catalog::judges::Rust;
use crate::catalog::{Problem, Solution};
use listing::Program;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    C,
    Cpp,
    Java,
    Python,
}

impl Language {
    pub const ALL: [Language; 5] =
        [Language::Rust, Language::C, Language::Cpp, Language::Java, Language::Python];

    /// Its word after `--lang`.
    pub fn word(self) -> &'static str {
        ["rust", "c", "cpp", "java", "python"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Rust", "C", "C++", "Java", "Python"][self as usize]
    }

    /// The extension must be in lower case.
    pub fn of_extension(extension: &str) -> Option<Language> {
        match extension {
            "rs" => Some(Language::Rust),
            "c" => Some(Language::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Language::Cpp),
            "java" => Some(Language::Java),
            "py" => Some(Language::Python),
            _ => None,
        }
    }
}

/// The languages in which we have this problem.
pub fn languages(problem: &Problem) -> &'static [Language] {
    match (&problem.format, problem.facts.c_source) {
        (Some(_), _) => &Language::ALL,
        (None, Some(_)) => &Language::ALL[..3],
        (None, None) => &Language::ALL[..1],
    }
}

/// The language that we advise for the problem's judge.
pub fn advised(problem: &Problem) -> Language {
    match problem.facts.judge.rust.may_be_missing() {
        true => Language::C,
        false => Language::Rust,
    }
}

/// A sentence on the languages that the judge takes.
pub fn judge_languages(problem: &Problem) -> String {
    let judge = problem.facts.judge;
    match judge.rust {
        Rust::Yes => format!("{} takes Rust, and the usual languages such as C++.", judge.name),
        Rust::No => format!("{} takes C and C++, but no Rust.", judge.name),
        Rust::Unknown => format!("C and C++ are safe; {} is not known to take Rust.", judge.name),
        Rust::NoJudge => "any. This problem is on no judge.".to_string(),
    }
}

/// `None` if we do not have the problem in this language.
pub fn submission(problem: &Problem, language: Language) -> Option<String> {
    let program = problem.format.as_ref().map(|format| Program::new(format, &problem.facts));
    match (program, &problem.solution, language) {
        (Some(program), _, Language::Rust) => Some(rust::generate(&program)),
        (Some(program), _, Language::C | Language::Cpp) => Some(c::generate(&program)),
        (Some(program), _, Language::Java) => Some(java::generate(&program)),
        (Some(program), _, Language::Python) => Some(python::generate(&program)),
        (None, Solution::BuiltIn { source, .. }, Language::Rust) => {
            Some(bundle::bundle(source, problem.facts.url))
        }
        (None, _, Language::C | Language::Cpp) => {
            problem.facts.c_source.map(|source| source.replace("\r\n", "\n"))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::built_in;
    use std::path::Path;

    #[test]
    fn exactly_the_problems_that_may_lack_rust_have_a_solution_in_c() {
        for problem in built_in() {
            let (name, root) = (&problem.name, Path::new(env!("CARGO_MANIFEST_DIR")));
            let stored =
                std::fs::read_to_string(root.join("src/bin").join(name).join("solution.c"));
            let is_needed = problem.facts.judge.rust.may_be_missing();
            assert_eq!(stored.is_ok(), is_needed, "{name}: solution.c");
            assert!(
                !is_needed || stored.ok() == submission(&problem, Language::C),
                "{name}: set `c_source`, or for a plain listing run\n\
                 cargo run --bin hanoi -- bundle {name} -o src/bin/{name}/solution.c --force"
            );
        }
    }

    #[test]
    fn every_submission_fits_its_judges_source_limit_even_with_crlf() {
        for problem in built_in() {
            for &language in languages(&problem) {
                let text = submission(&problem, language).unwrap().replace('\n', "\r\n");
                let limit = problem.facts.judge.source_limit.unwrap_or(16_000);
                assert!(text.len() <= limit, "{}", problem.name);
            }
        }
    }
}
