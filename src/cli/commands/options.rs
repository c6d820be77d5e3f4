//! The arguments that several commands take.

use super::arguments::{number, Arguments};
use crate::catalog::lookup::find;
use crate::catalog::sites::link;
use crate::catalog::Problem;
use crate::error::{Error, Result};
use crate::infer;
use crate::language::Language;
use std::ffi::OsStr;
use std::path::{is_separator, Path};

/// What PROBLEM stands for: a built-in problem, or the one that a folder of samples shows.
pub fn problem(word: &OsStr, max_disks: Option<u32>) -> Result<Problem> {
    let name = word.to_string_lossy();
    let path = Path::new(word);
    // A name or an id beats a folder of the same name, but a title does not.
    let problem = if link(&name).is_some() && !path.exists() {
        find(&name, true)?
    } else if name.contains(is_separator) {
        infer::from_folder(path, max_disks)?
    } else {
        match find(&name, !path.is_dir()) {
            Err(_) if path.exists() => infer::from_folder(path, max_disks)?,
            found => found?,
        }
    };
    match max_disks {
        Some(_) if !problem.name.is_empty() => {
            let name = &problem.name;
            Err(Error::new(format!("--max-disks is for a format that is inferred from samples; {name} has its judge's limits")))
        }
        _ => Ok(problem),
    }
}

pub fn max_disks(arguments: &mut Arguments) -> Result<Option<u32>> {
    arguments.number("--max-disks", "the most disks", 1..=hanoi::listing::MAX_DISKS)
}

pub fn disks(word: &std::ffi::OsString) -> Result<u32> {
    number("the number of disks", word, 0..=hanoi::listing::MAX_DISKS)
}

/// The word after `--lang`.
pub fn language(word: &OsStr) -> Result<Language> {
    let lower = word.to_string_lossy().to_lowercase();
    let known = Language::all().find(|language| language.row().word == lower);
    known.or(Language::of_extension(&lower)).ok_or_else(|| {
        let words: Vec<_> = Language::all().map(|language| language.row().word).collect();
        Error::new(format!("expected a language ({}), found {word:?}", words.join(", ")))
    })
}
