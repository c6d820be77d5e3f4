//! Checks a Python script, and makes the command that runs it.

use super::compiler::{find, words};
use super::{Builder, Built};
use crate::error::{Error, Result};
use crate::judge::process::Setting;
use crate::language::Language;
use std::ffi::OsString;
use std::fs;

/// Checks the encoding and the syntax. It also names the real interpreter and its module folders,
/// because the time of a wrapper such as pyenv is not the program's.
const CHECK: &str = "import sys
del sys.path[0]  # the user's folder, whose files must not hide a module
import os, tokenize
sys.tracebacklimit = 0
compile(tokenize.open(sys.argv[1]).read(), sys.argv[1], 'exec')
sys.stdout.buffer.write(os.fsencode('\\n'.join([sys.executable] + sys.path)))";

/// Checks the syntax against an older Python, as far as a newer one can.
const CHECK_VERSION: &str = "import sys
del sys.path[0]
import ast, tokenize
version = tuple(map(int, sys.argv[2].split('.')))
options = {'feature_version': version} if sys.version_info >= (3, 8) else {}
try:
    tree = ast.parse(tokenize.open(sys.argv[1]).read(), **options)
except SyntaxError as error:
    sys.exit('line %s: %s' % (error.lineno, error.msg))
for node in ast.walk(tree):
    if type(node).__name__ == 'JoinedStr' and version < (3, 6):
        sys.exit('line %s: f-strings need Python 3.6' % node.lineno)";

/// Runs a script under `-S`, so that the start-up hooks of the user's packages neither reach it nor
/// cost it time. It still gets `exit()` and those packages, and no name that it has not imported.
const RUN: &str = "import site, sys
site.setquit()
sys.path[:], sys.argv[:] = sys.argv[1].split('\\n'), sys.argv[2:]
__file__ = sys.argv[0]
del site, sys
exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))";

impl Builder<'_> {
    pub(super) fn python(&self) -> Result<Built> {
        let tool = find(Language::Python)?;
        let row = Language::Python.row();
        let names = self.names(&self.absolute.to_string_lossy());
        let check = |script: &str, version: &str| {
            let mut command = words(&format!("{tool} {} -c", row.build_flags));
            command.extend([script.into(), self.absolute.clone().into(), version.into()]);
            // In the user's folder, where a wrapper finds the version that the user chose.
            self.compile_in(Setting::AsGiven, command, &names)
        };
        if let Err(errors) = check(CHECK, "")? {
            return Ok(Err(errors));
        }
        let found =
            fs::read_to_string(self.log()).map_err(Error::with_file("read", &self.log()))?;
        let (interpreter, folders) = found.split_once('\n').unwrap_or((&found, ""));
        let mut doubts = String::new();
        if let Some(version) = self.problem.judge.version(Language::Python) {
            if let Err(errors) = check(CHECK_VERSION, version)? {
                doubts = self.too_new(version, &errors);
            }
        }
        let mut command = vec![OsString::from(interpreter)];
        command.extend(words(row.run_flags));
        if self.driver.is_some() {
            self.write("hanoi_site.py", self.imports())?;
            // The harness lies in the folder above.
            let folders = format!("{folders}\n..");
            command.extend(["-c", RUN, &folders, "../hanoi_driver.py"].map(OsString::from));
        } else {
            command.extend(["-c", RUN, folders].map(OsString::from));
        }
        command.push(self.absolute.clone().into());
        let mut program = self.program(command, names);
        program.doubts = doubts;
        Ok(Ok(program))
    }
}
