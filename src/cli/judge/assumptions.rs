//! Tells whether a rejection rests on something that a folder's samples could not show.

use crate::catalog::{Assumption, Problem};
use crate::check::{check, Finding, Kind, Strictness};
use crate::error::Result;
use crate::rules::format::Format;
use crate::text::escaped;
use std::fs::File;
use std::io::Seek;

/// Sentences on the assumption behind a finding, or nothing.
pub fn behind(
    problem: &Problem,
    input: &str,
    output: &mut File,
    strictness: Strictness,
    finding: &Finding,
) -> Result<String> {
    let mut samples = problem.samples.iter();
    if samples.any(|sample| sample.input.split_whitespace().eq(input.split_whitespace())) {
        return Ok(String::new());
    }
    for assumption in &problem.assumptions {
        for alternative in &assumption.alternatives {
            let _ = output.rewind();
            let other = Problem::of_format(alternative.format.clone());
            let fits_better = match check(&other, input, output, strictness)? {
                Ok(_) => true,
                Err(other_finding) => other_finding.line > finding.line,
            };
            if fits_better {
                return Ok(rests_on(assumption, &alternative.deciding_sample));
            }
        }
    }
    // A broken rule of the puzzle is wrong in any format.
    let is_about_format =
        finding.kind != Kind::WrongAnswer || problem.format.as_ref().is_some_and(Format::is_count);
    // The last assumption is that larger inputs follow the same rules.
    Ok(match problem.assumptions.last() {
        Some(general) if is_about_format => rests_on(general, "a sample for this input"),
        _ => String::new(),
    })
}

fn rests_on(assumption: &Assumption, sample: &str) -> String {
    format!(
        "This verdict rests on an assumption, so your program may be right:\n- {}\n\
         To settle it, add {sample} to the folder.\n",
        escaped(&assumption.text)
    )
}
