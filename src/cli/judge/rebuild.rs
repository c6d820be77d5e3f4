//! Builds a C or C++ program again, from a changed text or with further flags.

use super::build::Program;
use super::limits::Limits;
use super::process::{self, Invocation, Setting};
use crate::error::{Error, Result};
use crate::files;
use std::ffi::OsString;
use std::path::Path;
use std::process::Stdio;

/// How a C or C++ program was built.
#[derive(Clone)]
pub struct Recipe {
    pub command: Vec<OsString>,
    /// What the compiler got.
    pub text: Vec<u8>,
    /// The same, before `long` was given the judge's width.
    pub text_with_own_long: Vec<u8>,
}

impl Recipe {
    /// `None` if the build fails. The `flags` follow the usual ones, so they win over those.
    /// `executable` is a new file in the folder of the first build.
    pub fn rebuild(
        &self,
        program: &Program,
        flags: &str,
        executable: &Path,
    ) -> Result<Option<Program>> {
        let folder = executable.parent().unwrap_or(executable);
        let source = folder.join(&program.names.internal);
        std::fs::write(&source, &self.text).map_err(Error::with_file("write", &source))?;
        let mut words = self.command.clone();
        words.extend(flags.split_whitespace().map(OsString::from));
        words.extend(["-o".into(), files::name(executable).into()]);
        let setting = Setting::Building(folder.into());
        let build = Invocation { words, setting, ..Invocation::default() };
        let built = process::run(&build, Stdio::null(), &folder.join("build.log"), Limits::BUILD)?;
        let mut program = program.clone();
        program.invocation.words[0] = executable.into();
        program.recipe = Some(self.clone());
        Ok(built.succeeded().then_some(program))
    }
}
