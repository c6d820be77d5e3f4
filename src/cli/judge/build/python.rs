//! Checks a Python script, and makes the command that runs it.

use super::compiler::{find, words};
use super::{Builder, Built};
use crate::catalog::function::Callee;
use crate::error::{Error, Result};
use crate::judge::doubt::Doubt;
use crate::judge::function::driver;
use crate::judge::process::Setting;
use crate::language::Language;
use std::ffi::OsString;
use std::fs;

/// Checks the encoding and the syntax. It also names the real interpreter and its module folders,
/// because we must measure the program, and not a wrapper such as pyenv. On Windows, the
/// `python.exe` of a virtual environment is a wrapper too.
const CHECK: &str = "import sys
del sys.path[0]  # the user's folder, whose files must not hide a module
import os, tokenize
sys.tracebacklimit = 0
compile(tokenize.open(sys.argv[1]).read(), sys.argv[1], 'exec')
real = getattr(sys, '_base_executable', None) if os.name == 'nt' else None
sys.stdout.buffer.write(os.fsencode('\\n'.join([real or sys.executable] + sys.path)))";

/// Runs a script under `-S`, so that the start-up hooks of the user's packages neither reach it nor
/// cost it time. It still gets `exit()` and those packages, and no name that it has not imported.
const RUN: &str = "import site, sys
site.setquit()
sys.path[:], sys.argv[:] = sys.argv[1].split('\\n'), sys.argv[2:]
__file__ = sys.argv[0]
del site, sys
exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))";

impl Builder<'_> {
    pub(super) fn python_function(&self, callee: &Callee) -> Result<Built> {
        self.write("__judge_site.py", self.imports())?;
        self.write("__judge_harness.py", include_str!("../function/harness/harness.py"))?;
        let arguments = driver::script_arguments(callee, self.problem.judge.caller);
        Ok(self
            .python_program()?
            .map(|program| program.under_harness("../__judge_harness.py", arguments)))
    }

    pub(super) fn python_program(&self) -> Result<Built> {
        let tool = find(Language::Python)?;
        let row = Language::Python.row();
        let (source, names) = self.write_copy()?;
        let check = |flags: &str, script: &str, version: &str| {
            let mut command = words(&format!("{tool} {flags} -c"));
            command.extend([script.into(), source.clone().into(), version.into()]);
            // In the user's folder, where a wrapper finds the version that the user chose.
            self.compile_in(Setting::AsGiven, command, &names)
        };
        if let Err(errors) = check(row.build_flags, CHECK, "")? {
            return Ok(Err(errors));
        }
        let found =
            fs::read_to_string(self.log()).map_err(Error::with_file("read", &self.log()))?;
        let (interpreter, folders) = found.split_once('\n').unwrap_or((&found, ""));
        let mut doubts = Vec::new();
        if let Some(version) = self.problem.judge.version(Language::Python) {
            if let Err(errors) = check("-I", include_str!("check_version.py"), version)? {
                doubts.push(Doubt::TooNew { version, errors: errors.text().into() });
            }
        }
        let mut command = vec![OsString::from(interpreter)];
        command.extend(words(row.run_flags));
        command.extend(["-c", RUN, folders].map(OsString::from));
        command.push(source.into());
        let mut program = self.program(command, names);
        program.doubts = doubts;
        Ok(Ok(program))
    }
}
