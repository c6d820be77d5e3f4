//! Builds Rust.

use super::compiler::{ask, find, words, EXECUTABLE};
use super::{Builder, Built};
use crate::error::{Error, Result};
use crate::language::Language;
use crate::shell::shell_word;

/// Crates that judges provide, and that people use without a `use` line.
const USUAL_CRATES: [&str; 6] = ["proconio", "itertools", "num", "num_bigint", "rand", "text_io"];

impl Builder<'_> {
    pub(super) fn rust(&self) -> Result<Built> {
        let file = shell_word(self.path.as_os_str());
        let rustc = find(Language::Rust)?;
        let flags = format!("{} {}", Language::Rust.row().build_flags, self.stack_flag(rustc));
        let mut command = words(&format!("{rustc} {flags} -o {EXECUTABLE}"));
        let names = if self.driver.is_some() {
            let ours = b"\nuse crate::hanoi_site::*;\ninclude!(\"hanoi_driver.rs\");\n";
            self.write("solution.rs", [self.plain_text(), ours].concat())?;
            self.write("hanoi_site.rs", self.imports())?;
            command.extend(words("-Awarnings hanoi_harness.rs"));
            self.names("solution.rs")
        } else {
            // Not a copy, so that its modules are found.
            command.push(self.absolute.clone().into());
            self.names(&self.absolute.to_string_lossy())
        };
        let Err(errors) = self.compile(command, &names)? else {
            return Ok(Ok(self.program(self.executable(), names)));
        };
        match missing_crate(&errors, &self.source()) {
            Some(name) if name == "hanoi" => Err(Error::new(format!(
                "{file} uses our library, so no judge can build it; the file to submit is \
                 solution.rs, which `hanoi bundle PROBLEM -o FILE.rs` also writes"
            ))),
            Some(name) => Err(Error::new(format!(
                "{file} needs the crate {name}, which we cannot supply; build it with cargo, and \
                 give the program after `--`: hanoi judge PROBLEM -- target/release/NAME"
            ))),
            None => Ok(Err(errors)),
        }
    }

    /// On Windows, the size of the stack is fixed when the program is linked.
    fn stack_flag(&self, rustc: &str) -> String {
        let bytes = self.limits.stack.bytes();
        if !cfg!(windows) {
            String::new()
        } else if ask(&format!("{rustc} -vV")).is_some_and(|about| about.contains("-msvc")) {
            format!("-Clink-arg=/STACK:{bytes}")
        } else {
            format!("-Clink-arg=-Wl,--stack,{bytes}")
        }
    }
}

/// A crate that the source asks for, and that the compiler's errors say it cannot find.
fn missing_crate(errors: &str, source: &str) -> Option<String> {
    let is_imported = |name: &&str| {
        let is_forgotten_std = ["io", "collections", "fmt", "cmp", "mem", "str"].contains(name);
        let mut imports = ["use ", "extern crate "].iter().map(|start| format!("{start}{name}"));
        USUAL_CRATES.contains(name)
            || !is_forgotten_std && imports.any(|import| source.contains(&import))
    };
    let lines = errors.lines().filter(|line| line.contains("crate"));
    let quoted = lines.flat_map(|line| line.split('`').skip(1).step_by(2));
    let is_name = |word: &&str| word.chars().all(|c| c.is_alphanumeric() || c == '_');
    quoted
        .filter(is_name)
        .filter(|name| !["std", "crate", ""].contains(name))
        .find(is_imported)
        .map(String::from)
}
