//! Tells whether a rejection rests on something that a folder's samples could not show.

use super::trial::Runner;
use crate::catalog::{Assumption, Problem};
use crate::check::{check, Finding, Kind};
use crate::error::Result;
use crate::text::escaped;
use std::fs::File;
use std::io::Seek;

/// Sentences on the assumption behind a finding, or nothing.
pub fn behind(
    runner: &Runner,
    input: &str,
    output: &mut File,
    finding: &Finding,
) -> Result<String> {
    let problem = runner.problem;
    let is_shown = problem
        .samples
        .iter()
        .any(|sample| sample.input.split_whitespace().eq(input.split_whitespace()));
    if problem.assumptions.is_empty() || is_shown {
        return Ok(String::new());
    }
    let rests = |assumption: &Assumption, sample: &str| {
        format!(
            "This verdict rests on an assumption, so your program may be right:\n- {}\n\
             To settle it, add {sample} to the folder.\n",
            escaped(&assumption.text)
        )
    };
    for assumption in &problem.assumptions {
        for (format, sample) in &assumption.alternatives {
            let _ = output.rewind();
            let other =
                check(&Problem::of_format(format.clone()), input, output, runner.strictness)?;
            if other.map_or_else(|other| other.line > finding.line, |_| true) {
                return Ok(rests(assumption, sample));
            }
        }
    }
    // A broken rule of the puzzle is wrong in any format.
    let is_about_format =
        finding.kind != Kind::WrongAnswer || problem.format.as_ref().is_some_and(|f| f.is_count());
    // The last assumption is that larger inputs follow the same rules.
    let general = problem.assumptions.last().filter(|_| is_about_format);
    Ok(general.map_or(String::new(), |assumption| rests(assumption, "a sample for this input")))
}
