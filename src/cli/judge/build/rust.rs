//! Builds Rust.

use super::compiler::{ask, find, words, Compiled, EXECUTABLE};
use super::submission::uncallable;
use super::{Builder, Built, Names};
use crate::catalog::function::Callee;
use crate::error::{Error, Result};
use crate::judge::function::driver;
use crate::language::Language;
use crate::shell::shell_word;
use std::ffi::OsString;

/// Where we do not know the judge's edition, or the user's rustc is too old for it.
const USUAL_EDITION: u32 = 2021;

/// Crates that judges provide, and that people use without a `use` line.
const USUAL_CRATES: [&str; 6] = ["proconio", "itertools", "num", "num_bigint", "rand", "text_io"];

impl Builder<'_> {
    pub(super) fn rust_program(&self) -> Result<Built> {
        let rustc = find(Language::Rust)?;
        // Not a copy, so that its modules are found.
        let names = self.names(&self.absolute.to_string_lossy());
        let mut arguments = words(&format!("{} -o {EXECUTABLE}", self.stack_flag(rustc)));
        arguments.push(self.absolute.clone().into());
        let Err(errors) = self.compile_crate(rustc, &arguments, &names)? else {
            return Ok(Ok(self.program(self.executable(), names)));
        };
        let lacks_main = errors.text().contains("E0601");
        match uncallable(self.problem, Language::Rust.name()) {
            Some(error) if lacks_main => Err(error),
            _ => Ok(Err(errors)),
        }
    }

    pub(super) fn rust_function(&self, callee: &Callee) -> Result<Built> {
        let rustc = find(Language::Rust)?;
        let names = self.names("solution.rs");
        let ours = b"\ninclude!(\"__judge_driver.rs\");\n";
        self.write("solution.rs", [&self.text[..], ours].concat())?;
        self.write("__judge_driver.rs", driver::rust(callee, self.imports()))?;
        self.write("__judge_harness.rs", include_str!("../function/harness/harness.rs"))?;
        let library = words("-Awarnings --crate-type=rlib solution.rs -o libsolution.rlib");
        if let Err(errors) = self.compile_crate(rustc, &library, &names)? {
            return Ok(Err(errors));
        }
        let link = format!(
            "{rustc} --edition=2021 __judge_harness.rs --extern solution=libsolution.rlib {} -o {EXECUTABLE}",
            self.stack_flag(rustc)
        );
        Ok(self.compile(words(&link), &names)?.map(|_| self.program(self.executable(), names)))
    }

    /// Compiles the user's text in each of the judge's editions, until one takes it.
    fn compile_crate(
        &self,
        rustc: &str,
        arguments: &[OsString],
        names: &Names,
    ) -> Result<Compiled> {
        let compile = |edition: u32| {
            let flags = Language::Rust.row().build_flags;
            let command = words(&format!("{rustc} {flags} --edition={edition}"));
            self.compile([&command[..], arguments].concat(), names)
        };
        let is_known =
            |edition: &u32| ask(&format!("{rustc} --edition={edition} --print sysroot")).is_some();
        let mut editions =
            self.problem.judge.terms(Language::Rust).editions.iter().copied().filter(is_known);
        let mut compiled = compile(editions.next().unwrap_or(USUAL_EDITION))?;
        for edition in editions {
            if compiled.is_err() {
                // If this fails too, the errors of the newest edition stay.
                compiled = compile(edition)?.or(compiled);
            }
        }
        let Err(errors) = &compiled else { return Ok(compiled) };
        let file = shell_word(self.path.as_os_str());
        match missing_crate(errors.text(), &self.source()) {
            Some(name) if name == "hanoi" => Err(Error::new(format!(
                "{file} uses our library, so no judge can build it; the file to submit is \
                 solution.rs, which `hanoi bundle PROBLEM -o FILE.rs` also writes"
            ))),
            Some(name) => Err(Error::new(format!(
                "{file} needs the crate {name}, but most judges get only this file and have no crates; \
                 if yours has it, build with cargo, and run: hanoi judge PROBLEM -- target/release/NAME"
            ))),
            None => Ok(compiled),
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
