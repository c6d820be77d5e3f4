//! What the user asks us to judge. The problem and the language decide how a file is run.

use crate::catalog::function::Callee;
use crate::catalog::Problem;
use crate::error::{Error, Result};
use crate::files;
use crate::language::Language;
use crate::shell::shell_word;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub enum Submission {
    Source(PathBuf, Language, Form),
    /// A whole program, and its arguments.
    Command(Vec<OsString>),
}

#[derive(Clone, Copy, Default)]
pub enum Form {
    #[default]
    WholeProgram,
    Function(Callee),
}

/// The error for a function problem in a language, or a file, whose signature we do not know.
pub fn uncallable(problem: &Problem, language: &str) -> Option<Error> {
    let known = problem.facts.function?.language_names().join(", ");
    Some(Error::new(format!(
        "we cannot call a function in {language} for {}; we can call one in: {known}",
        problem.name
    )))
}

impl Submission {
    /// A source or an executable. `typed_name` is what the user has called the problem.
    pub fn of_file(path: PathBuf, problem: &Problem, typed_name: &str) -> Result<Submission> {
        let extension = files::extension(&path);
        if let Some(language) = Language::of_extension(&extension) {
            let form = match (problem.callee(language), uncallable(problem, language.name())) {
                (Some(callee), _) => Form::Function(callee),
                // Our own Rust for such a problem is a whole program.
                (None, Some(error)) if language != Language::Rust => return Err(error),
                (None, _) => Form::WholeProgram,
            };
            return Ok(Submission::Source(path, language, form));
        }
        // Without `./`, the system would look for it in PATH.
        let runnable = Path::new(".").join(&path).into_os_string();
        if files::is_executable(&path).map_err(Error::with_file("read", &path))? {
            return Ok(Submission::Command(vec![runnable]));
        }
        let file = shell_word(path.as_os_str());
        Err(uncallable(problem, &file).unwrap_or_else(|| {
            Error::new(format!(
                "we cannot build {file}; build it yourself and judge the executable, or give its \
                 interpreter's command: hanoi judge {typed_name} -- INTERPRETER {file}"
            ))
        }))
    }

    pub fn language(&self) -> Option<Language> {
        match self {
            Submission::Source(_, language, _) => Some(*language),
            // So that `-- java Main` gets its language's allowance too.
            Submission::Command(words) => Language::of_runner(&files::name(words[0].as_ref())),
        }
    }
}
