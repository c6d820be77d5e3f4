//! Tells whether a rejection rests on something that a folder's samples could not show.

use super::trial::Runner;
use crate::catalog::Problem;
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
    let mut general = None;
    for assumption in &problem.assumptions {
        let doubt = format!(
            "This verdict rests on an assumption, so your program may be right.\nWe assumed: {}\n\
             To settle it, add {} to the folder.\n",
            escaped(&assumption.text),
            assumption.settled_by
        );
        for format in &assumption.alternatives {
            let _ = output.rewind();
            let other =
                check(&Problem::of_format(format.clone()), input, output, runner.strictness)?;
            if other.map_or_else(|other| other.line > finding.line, |_| true) {
                return Ok(doubt);
            }
        }
        // The last one is that larger inputs follow the same rules.
        general = Some(assumption);
    }
    // A broken rule of the puzzle is wrong in any format.
    let is_about_format =
        finding.kind != Kind::WrongAnswer || problem.format.as_ref().is_some_and(|f| f.is_count());
    Ok(general.filter(|_| is_about_format).map_or(String::new(), |assumption| {
        format!(
            "No sample shows this input, so the verdict rests on an assumption.\nWe assumed: {}\n\
             To settle it, add a sample for this input to the folder.\n",
            escaped(&assumption.text)
        )
    }))
}
