//! Which language to submit in.

use super::languages;
use crate::catalog::terms::Taken;
use crate::catalog::Problem;
use crate::language::Language;
use crate::text::listed;

/// Our languages that the judge takes, lacks or may lack. Those that most users write come first.
pub fn ours(problem: &Problem, taken: Taken) -> Vec<Language> {
    let mut ours = languages(problem);
    ours.retain(|&language| problem.takes(language) == taken);
    ours.sort_by_key(|&language| (language != Language::Cpp, language == Language::Rust));
    ours
}

/// Sentences on the languages that we have, by whether the judge takes them.
pub fn what_to_submit(problem: &Problem) -> String {
    let names =
        |taken| listed(&Vec::from_iter(ours(problem, taken).into_iter().map(Language::name)), "or");
    let mut text = format!("our file in {}", names(Taken::Yes));
    for (taken, verb) in [(Taken::Unknown, "may not take"), (Taken::No, "does not take")] {
        let others = names(taken);
        if !others.is_empty() {
            text += &format!("; {} {verb} our {others}", problem.judge.name);
        }
    }
    text + "."
}

/// Sentences on the languages that the judge takes.
pub fn judge_languages(problem: &Problem) -> String {
    let judge = problem.judge;
    if !judge.exists {
        return "any. This problem is on no judge.".to_string();
    }
    if let Some(function) = problem.facts.function {
        let names = listed(&function.language_names(), "and");
        return format!("we can judge this function in {names}.");
    }
    let name = judge.name;
    let mut text = match problem.takes(Language::Rust) {
        Taken::Yes => format!("{name} takes Rust, and the usual languages such as C++."),
        Taken::No => format!("{name} takes C++, but no Rust."),
        Taken::Unknown => format!("C and C++ are safe; {name} is not known to take Rust."),
    };
    let lacked = judge
        .languages
        .iter()
        .filter(|terms| terms.taken == Taken::No && terms.language != Language::Rust);
    let lacked: Vec<_> = lacked.map(|terms| terms.language.name()).collect();
    if !lacked.is_empty() {
        text += &format!(" It takes no {}.", listed(&lacked, "or"));
    }
    text
}

/// A sentence if the judge does not take this language, or may not.
pub fn missing_language(problem: &Problem, language: Language) -> Option<String> {
    let judge = problem.judge.name;
    let name = language.name();
    Some(match problem.takes(language) {
        Taken::Yes => return None,
        Taken::Unknown => format!("{judge} may not take {name}."),
        Taken::No if problem.facts.function.is_some() => {
            format!("{judge} takes no {name} for this problem, as far as we know.")
        }
        Taken::No if language == Language::C => {
            format!("{judge} takes no C, so submit the file as C++.")
        }
        Taken::No => format!("{judge} takes no {name}."),
    })
}
