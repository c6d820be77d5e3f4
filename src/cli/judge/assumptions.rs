//! Tells whether a rejection rests on something that a folder's samples could not show.

use super::failure::Failure;
use super::trial::Runner;
use crate::catalog::{Assumption, Problem};
use crate::check::{check, Finding, Kind};
use crate::error::Result;
use crate::files;
use crate::rules::format::Format;

pub struct RestsOn<'a> {
    pub assumption: &'a Assumption,
    /// The sample that would settle it. `None` stands for one with the input that has failed.
    pub deciding_sample: Option<&'a str>,
}

pub fn behind<'a>(runner: &Runner<'a>, failure: &Failure) -> Result<Option<RestsOn<'a>>> {
    let Failure { input, trial } = failure;
    let mut samples = runner.problem.samples.iter();
    let is_sample =
        samples.any(|sample| sample.input.split_whitespace().eq(input.split_whitespace()));
    let Some(finding) = trial.finding() else { return Ok(None) };
    // A program that fails a sample is wrong, whatever we have assumed.
    if runner.problem.assumptions.is_empty() || is_sample || !runner.passes_samples()? {
        return Ok(None);
    }
    // Later runs have replaced the output.
    runner.trial(input)?;
    first_that_fits(runner, input, finding)
}

fn first_that_fits<'a>(
    runner: &Runner<'a>,
    input: &str,
    finding: &Finding,
) -> Result<Option<RestsOn<'a>>> {
    let problem = runner.problem;
    for assumption in &problem.assumptions {
        for alternative in &assumption.alternatives {
            let other = Problem::of_format(alternative.format.clone());
            let mut output = files::open(&runner.output_path())?;
            let fits_better = match check(&other, input, &mut output, runner.strictness)? {
                Ok(_) => true,
                Err(other_finding) => other_finding.line > finding.line,
            };
            if fits_better {
                let deciding_sample = Some(&alternative.deciding_sample[..]);
                return Ok(Some(RestsOn { assumption, deciding_sample }));
            }
        }
    }
    // A broken rule of the puzzle is wrong in any format.
    let is_about_format =
        finding.kind != Kind::WrongAnswer || problem.format.as_ref().is_some_and(Format::is_count);
    // The last assumption is that larger inputs follow the same rules.
    let general = problem.assumptions.last().filter(|_| is_about_format);
    Ok(general.map(|assumption| RestsOn { assumption, deciding_sample: None }))
}
