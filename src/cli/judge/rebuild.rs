//! Builds a C or C++ program again, from a changed text or with further flags.

use super::build::Program;
use super::limits::Limits;
use super::process::{self, Invocation, Setting};
use crate::error::{Error, Result};
use std::ffi::OsString;
use std::path::Path;
use std::process::Stdio;

/// How a C or C++ program was built.
#[derive(Clone)]
pub struct Recipe {
    pub command: Vec<OsString>,
    /// What the compiler got.
    pub text: Vec<u8>,
}

impl Recipe {
    /// `None` if the build fails. The `flags` follow the usual ones, so they win over those.
    pub fn rebuild(
        &self,
        program: &Program,
        flags: &str,
        folder: &Path,
    ) -> Result<Option<Program>> {
        let source = folder.join(&program.names.internal);
        std::fs::write(&source, &self.text).map_err(Error::with_file("write", &source))?;
        let mut words = self.command.clone();
        words.extend(flags.split_whitespace().map(OsString::from));
        words.extend(["-o".into(), "rebuilt.exe".into()]);
        let setting = Setting::Building(folder.into());
        let build = Invocation { words, setting, ..Invocation::default() };
        let built = process::run(&build, Stdio::null(), &folder.join("build.log"), Limits::BUILD)?;
        let mut program = program.clone();
        program.invocation.words[0] = folder.join("rebuilt.exe").into();
        Ok(built.succeeded().then_some(program))
    }
}
