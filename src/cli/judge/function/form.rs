//! Tells a function from a whole program, and finds the lines that a site would refuse.

use crate::catalog::Problem;
use crate::error::{Error, Result};
use crate::judge::code::{bare_code, java_package};
use crate::language::Language;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Function,
    WholeProgram,
}

/// What a source may be, the likelier first. Fails if it is a function that we cannot call.
pub fn forms(problem: &Problem, language: Language, source: &str) -> Result<Vec<Form>> {
    let mut forms = Vec::new();
    if problem.signature(language).is_some() {
        forms.push(Form::Function);
    }
    if !problem.is_function() || may_be_whole(language, source) {
        forms.push(Form::WholeProgram);
    }
    if forms.is_empty() {
        let known: Vec<_> =
            problem.facts.signatures.iter().map(|(known, _)| known.name()).collect();
        return Err(Error::new(format!(
            "we cannot call a function in {} for {}; we can call one in: {}",
            language.name(),
            problem.name,
            known.join(", ")
        )));
    }
    Ok(forms)
}

fn may_be_whole(language: Language, source: &str) -> bool {
    const READERS: [&str; 4] = ["stdin", "readFileSync", "readSync", "readline"];
    match language {
        // Every site takes these, so a `main` in them is only for tests at home.
        Language::Cpp | Language::Java | Language::Python => false,
        Language::JavaScript => READERS.iter().any(|reader| source.contains(reader)),
        _ => has_words(source, ["main", "("]),
    }
}

/// Whether these two stand in a row in the code. The second may also be a mark.
fn has_words(source: &str, words: [&str; 2]) -> bool {
    let code = bare_code(source).replace('(', " ( ").replace([';', '{', '}'], " ");
    Vec::from_iter(code.split_whitespace()).windows(2).any(|pair| pair == words)
}

/// Warnings on what we have tolerated in a function's file, but the site would not.
pub fn leftovers(problem: &Problem, language: Language, source: &str) -> String {
    let judge = problem.judge.name;
    let is_rust = language == Language::Rust;
    let mut text = String::new();
    if language == Language::Java && java_package(source.as_bytes()).is_some() {
        text += "Warning: remove the `package` line before you submit.\n";
    }
    if (is_rust || language.is_c_or_cpp()) && has_words(source, ["main", "("]) {
        text += &format!("Warning: remove your `main` before you submit. {judge} has its own.\n");
    }
    if is_rust && has_words(source, ["struct", "Solution"]) {
        text +=
            &format!("Warning: remove `struct Solution` before you submit. {judge} declares it.\n");
    }
    text
}
