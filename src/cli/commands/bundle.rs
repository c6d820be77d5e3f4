use super::about::About;
use super::arguments::Arguments;
use super::{options, Command, Exit};
use crate::catalog::terms::Taken;
use crate::catalog::Problem;
use crate::console::{print, remark};
use crate::error::{Error, Result};
use crate::files;
use crate::language::Language;
use crate::shell::shell_word;
use crate::submit::{languages, missing_language, ours, submission};
use std::ffi::OsStr;
use std::fs;
use std::path::Path;

pub const COMMAND: Command = Command {
    name: "bundle",
    summary: "print or save the file to submit",
    help: "Usage: hanoi bundle PROBLEM [--lang LANGUAGE] [-o FILE [--force]]

Prints the solution as one file. Nearly every problem has C++, Python and Rust.
`hanoi info PROBLEM` lists all its languages, and says which the judge takes.

  --lang LANGUAGE   rust, c, cpp, java, javascript or python. Without it, the
                    extension of FILE decides. Standard output, a .txt file and
                    a file with no extension get Rust.
  -o FILE           write FILE. Use this in PowerShell, because > changes the
                    encoding there.
  --force           replace FILE, even if it holds something else

Examples:
  hanoi bundle cses-2165 -o main.cpp
  hanoi bundle boj-1914 --lang python
",
    run,
};

fn run(mut arguments: Arguments) -> Result<Exit> {
    let force = arguments.flag("--force");
    let file = arguments.option("-o")?;
    let word = arguments.option("--lang")?;
    let name = arguments.operand("PROBLEM")?;
    arguments.finish()?;
    let file = file.filter(|file| file != "-");
    let language = match (word, &file) {
        (Some(word), _) => Some(options::language(&word)?),
        (None, Some(file)) => language_of(file.as_ref()),
        (None, None) => Some(Language::Rust),
    };
    let problem = options::problem(&name, None)?;
    let name_of_problem = &problem.name;
    let known = Vec::from_iter(languages(&problem).iter().map(|language| language.row().word));
    let known = known.join(", ");
    let language = language.ok_or_else(|| {
        let extension = files::extension(file.as_deref().unwrap_or_default().as_ref());
        Error::new(format!(
            "we have no solution for a .{extension} file; we have {name_of_problem} in: {known}. \
             Change the extension, or choose one of them with --lang"
        ))
    })?;
    let text = submission(&problem, language).ok_or_else(|| {
        let language = language.name();
        Error::new(format!(
            "we have no {language} solution for {name_of_problem}; we have it in: {known}"
        ))
    })?;
    match file {
        Some(file) => save(Path::new(&file), &text, force)?,
        None => print(&text)?,
    }
    notes(&problem, &name, language, &text);
    Ok(0)
}

fn language_of(file: &Path) -> Option<Language> {
    match &files::extension(file)[..] {
        "" | "txt" => Some(Language::Rust),
        extension => Language::of_extension(extension),
    }
}

fn save(path: &Path, text: &str, force: bool) -> Result<()> {
    match fs::metadata(path).ok().filter(|old| old.is_file()) {
        Some(old)
            if old.len() == text.len() as u64
                && fs::read(path).is_ok_and(|old| old == text.as_bytes()) =>
        {
            Ok(())
        }
        Some(_) if !force => {
            Err(Error::new(format!("{} holds something else; --force replaces it", path.display())))
        }
        _ => files::write_whole(path, text.as_bytes()),
    }
}

/// What the user should know before submitting.
fn notes(problem: &Problem, name: &OsStr, language: Language, text: &str) {
    let assumed = About::of(problem).assumed(problem);
    if !assumed.is_empty() {
        remark(assumed.trim_end());
    }
    let judge = problem.judge;
    if let Some(missing) = missing_language(problem, language) {
        let other = ours(problem, Taken::Yes)[0];
        let name = shell_word(name);
        let ending = other.extension();
        let command = format!("hanoi bundle {name} -o main.{ending}");
        remark(format!("note: {missing} For {}, run: {command}", other.name()));
    }
    if language == Language::Java && !text.is_ascii() && problem.callee(language).is_none() {
        remark("note: the file is UTF-8. Before Java 18, compile it with `javac -encoding UTF-8`.");
    }
    if let Some(limit) = judge.source_limit.filter(|&limit| text.len() > limit) {
        remark(format!(
            "warning: the file has {} bytes, but {} takes only {limit}.",
            text.len(),
            judge.name
        ));
    }
}
