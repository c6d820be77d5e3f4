//! The arguments that several commands take.

use super::arguments::{number, Arguments};
use crate::catalog::lookup::find;
use crate::catalog::{Origin, Problem};
use crate::error::{Error, Result};
use crate::infer;
use std::ffi::OsStr;
use std::path::{is_separator, Path};

/// What PROBLEM stands for: a built-in problem, or the one that a folder of samples shows.
pub fn problem(word: &OsStr, max_disks: Option<u32>) -> Result<Problem> {
    let (name, path) = (word.to_string_lossy(), Path::new(word));
    let is_path = name.contains(is_separator);
    // A name or an id beats a folder of the same name, but a title does not.
    let problem = match (!is_path).then(|| find(&name, !path.is_dir())) {
        Some(found) if found.is_ok() || !path.is_dir() => found?,
        None if !path.exists()
            && (name.contains("://")
                || find(&name, true).is_ok() && name.contains('.') && !name.starts_with('.')) =>
        {
            find(&name, true)?
        }
        _ => infer::from_folder(path, max_disks)?,
    };
    match max_disks {
        Some(_) if !matches!(problem.origin, Origin::Inferred(_)) => {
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
