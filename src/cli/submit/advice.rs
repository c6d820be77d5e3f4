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

/// A sentence on which of the languages that we can judge the judge takes.
pub fn judge_languages(problem: &Problem) -> String {
    if !problem.judge.exists {
        return "any. This problem is on no judge.".to_string();
    }
    let taken = Language::all().filter(|&language| problem.takes(language) == Taken::Yes);
    let mut names: Vec<_> = taken.map(Language::name).collect();
    names.sort();
    format!("{} takes {}.", problem.judge.name, listed(&names, "and"))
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
