//! Runs a function in JavaScript. A whole program needs nothing but the language's row.

use super::{Builder, Built};
use crate::error::Result;

impl Builder<'_> {
    pub(super) fn javascript_function(&self) -> Result<Built> {
        Ok(self.build_with_default_steps()?.map(|mut program| {
            // The driver is the script, and the user's file is its argument.
            let words = &mut program.invocation.words;
            words.insert(words.len() - 1, "../hanoi_driver.js".into());
            program
        }))
    }
}
