//! What PROBLEM stands for on the command line: a built-in problem, or a folder of samples.

use crate::catalog::{Problem, USUAL_TIME_LIMIT};
use crate::fit::Fitted;
use crate::lookup::find;
use crate::trouble::{Result, Trouble};
use hanoi::cases::Cases;
use hanoi::solution::{self, run_on, Input, Output};
use std::ffi::OsStr;
use std::io::Write;
use std::path::{is_separator, Path};
use std::time::Duration;

/// Samples do not show a judge's limits, and every judge takes this many.
const USUAL_MAX_DISKS: u32 = 10;

pub enum Subject {
    BuiltIn(&'static Problem),
    Fitted(Box<Fitted>),
}

impl Subject {
    pub fn named(word: &OsStr) -> Result<Subject> {
        let (name, folder) = (word.to_string_lossy(), Path::new(word));
        if !name.contains(is_separator) {
            match find(&name) {
                Err(_) if folder.is_dir() => {}
                found => return found.map(Subject::BuiltIn),
            }
        }
        Ok(Subject::Fitted(Fitted::from_folder(folder)?.into()))
    }

    pub fn solve(&self, input: &mut Input, out: &mut Output) -> solution::Result<()> {
        match self {
            Subject::BuiltIn(problem) => (problem.solve)(input, out),
            Subject::Fitted(fitted) => fitted.format.solve(input, out),
        }
    }

    pub fn answer(&self, mut input: &[u8], out: &mut dyn Write) -> solution::Result<()> {
        run_on(&mut input, out, |input, out| self.solve(input, out))
    }

    pub fn layout(&self) -> Cases {
        match self {
            Subject::BuiltIn(problem) => (problem.tests)().layout,
            Subject::Fitted(fitted) => fitted.format.shape.cases,
        }
    }

    pub fn test_inputs(&self, max_disks: Option<u32>) -> Result<Vec<String>> {
        match (self, max_disks) {
            (Subject::BuiltIn(problem), None) => Ok((problem.tests)().inputs()),
            (Subject::BuiltIn(problem), Some(_)) => Err(Trouble::new(format!(
                "--max-disks is for a folder of samples; {} has its judge's limits",
                problem.name()
            ))),
            (Subject::Fitted(fitted), most) => {
                Ok(fitted.test_inputs(most.unwrap_or(USUAL_MAX_DISKS)))
            }
        }
    }

    pub fn time_limit(&self) -> Duration {
        match self {
            Subject::BuiltIn(problem) => problem.time_limit(),
            Subject::Fitted(_) => USUAL_TIME_LIMIT,
        }
    }
}
