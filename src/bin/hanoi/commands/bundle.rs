use super::{Command, Exit};
use crate::arguments::Arguments;
use crate::bundle::{bundle, TIGHTEST_SOURCE_LIMIT};
use crate::subject::Subject;
use crate::text::{print, remark};
use crate::trouble::{Result, Trouble};
use std::fs;
use std::path::Path;

pub const COMMAND: Command = Command {
    name: "bundle",
    summary: "make the one file to submit",
    help: "Usage: hanoi bundle PROBLEM [-o FILE [--force]]

Prints the solution and the library code that it uses as one Rust file, which
compiles with rustc 1.48 or later.

  -o FILE   write FILE instead; use this in PowerShell, whose > re-encodes text
  --force   replace FILE even if it holds something else

Example:
  hanoi bundle cses-2165 -o main.rs
",
    run,
};

fn run(mut arguments: Arguments) -> Result<Exit> {
    let (force, file) = (arguments.flag("--force"), arguments.option("-o")?);
    let name = arguments.operand("PROBLEM")?;
    arguments.finish()?;
    let subject = Subject::named(&name)?;
    let text = match &subject {
        Subject::BuiltIn(problem) => bundle(problem.source),
        Subject::Fitted(fitted) => bundle(&fitted.format.source()),
    };
    match file.filter(|file| file != "-") {
        Some(file) => save(Path::new(&file), &text, force)?,
        None => print(&text)?,
    }
    if let Subject::Fitted(fitted) = subject {
        remark(fitted.description().trim_end());
        if text.len() > TIGHTEST_SOURCE_LIMIT {
            let size = text.len();
            remark(format!("warning: the file has {size} bytes, and some judges take only 16,000"));
        }
    }
    Ok(0)
}

fn save(path: &Path, text: &str, force: bool) -> Result<()> {
    let trouble = Trouble::with_file("write", path);
    let Some(old) = fs::metadata(path).ok().filter(|old| old.is_file()) else {
        return fs::write(path, text).map_err(trouble);
    };
    if old.len() == text.len() as u64 && fs::read(path).is_ok_and(|old| old == text.as_bytes()) {
        return Ok(());
    }
    if !force {
        let path = path.display();
        return Err(Trouble::new(format!("{path} holds something else; --force replaces it")));
    }
    // By way of a new file, so that a full disk does not cost the old one.
    let target = fs::canonicalize(path).map_err(&trouble)?;
    let draft = target.with_file_name(format!(".hanoi-bundle-{}", std::process::id()));
    let saved = fs::write(&draft, text).and_then(|()| fs::rename(&draft, target));
    let _ = fs::remove_file(draft);
    saved.map_err(trouble)
}
