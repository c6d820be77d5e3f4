//! Runs a function in JavaScript. A whole program needs nothing but the language's row.

use super::{Builder, Built};
use crate::catalog::function::Callee;
use crate::error::Result;
use crate::judge::function::driver;

impl Builder<'_> {
    pub(super) fn javascript_function(&self, callee: &Callee) -> Result<Built> {
        self.write("__judge_harness.js", include_str!("../function/harness/harness.js"))?;
        let arguments = driver::script_arguments(callee, self.problem.judge.caller);
        let built = self.build_with_default_steps()?;
        Ok(built.map(|program| program.under_harness("../__judge_harness.js", arguments)))
    }
}
