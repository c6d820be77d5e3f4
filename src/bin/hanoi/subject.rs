//! What PROBLEM stands for on the command line.

use crate::catalog::{Problem, Tests};
use crate::lookup::find;
use crate::trouble::Result;
use hanoi::solution::{self, run_on, Input, Output};
use std::ffi::OsStr;
use std::io::Write;
use std::time::Duration;

pub enum Subject {
    BuiltIn(&'static Problem),
}

impl Subject {
    pub fn named(word: &OsStr) -> Result<Subject> {
        find(&word.to_string_lossy()).map(Subject::BuiltIn)
    }

    pub fn solve(&self, input: &mut Input, out: &mut Output) -> solution::Result<()> {
        match self {
            Subject::BuiltIn(problem) => (problem.solve)(input, out),
        }
    }

    pub fn answer(&self, mut input: &[u8], out: &mut dyn Write) -> solution::Result<()> {
        run_on(&mut input, out, |input, out| self.solve(input, out))
    }

    pub fn tests(&self) -> Tests {
        match self {
            Subject::BuiltIn(problem) => (problem.tests)(),
        }
    }

    pub fn time_limit(&self) -> Duration {
        match self {
            Subject::BuiltIn(problem) => problem.time_limit(),
        }
    }
}
