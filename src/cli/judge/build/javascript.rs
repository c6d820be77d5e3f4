//! Checks JavaScript, and makes the command that runs it.

use super::{Builder, Built};
use crate::catalog::function::Callee;
use crate::error::Result;
use crate::judge::function::driver;

impl Builder<'_> {
    pub(super) fn javascript_program(&self) -> Result<Built> {
        // Node obeys the nearest one, and that could be the user's, above the temporary folder.
        self.write("package.json", "{}")?;
        self.build_with_default_steps()
    }

    pub(super) fn javascript_function(&self, callee: &Callee) -> Result<Built> {
        self.write("__judge_harness.js", include_str!("../function/harness/harness.js"))?;
        let arguments = driver::script_arguments(callee, self.problem.judge.caller);
        let built = self.javascript_program()?;
        Ok(built.map(|program| program.under_harness("../__judge_harness.js", arguments)))
    }
}
