//! Infers a judge's problem from its samples.
//!
//! The shortest solution is unique, so a sample's moves are known before it is read. `learn` finds
//! their wording, and `shapes` the ways to read the input. `locate` and `frames` compare each pair
//! with the samples, and `search` keeps the one that fits and has the best `rank`. If no listing
//! fits, the answer may be the `count` alone, or a problem that we `recognise`.

mod assumptions;
mod blanks;
mod budget;
mod count;
mod diagnostics;
mod difference;
mod frames;
mod guesses;
mod learn;
mod locate;
mod pasting;
#[cfg(test)]
mod random_formats;
mod rank;
mod recognise;
mod resemblance;
mod samples;
mod search;
mod shapes;
mod walk;
mod wording;

pub use assumptions::understood;

use crate::catalog::Problem;
use crate::console::remark;
use crate::error::{Error, Result};
use crate::rules::format::{Case, Format, Naming, Token};
use crate::testgen::TestPlan;
use crate::text::counted;
use hanoi::cases::Cases;
use hanoi::tower::Peg;
use samples::SampleFile;
use search::Fit;
use std::path::Path;

/// Samples show no limits. Every judge takes this many disks, and 32 bits hold such a count.
const USUAL_DISKS: u32 = 10;
const USUAL_DISKS_IN_COUNT: u32 = 30;
/// One listing for this many disks can already take a gigabyte.
const MOST_LISTED_DISKS: u32 = 25;

pub fn from_folder(folder: &Path, max_disks: Option<u32>) -> Result<Problem> {
    let (samples, skipped) = samples::read_folder(folder)?;
    let problem = from_samples(&samples, max_disks).map_err(Error::new)?;
    if skipped > 0 {
        remark(format!("note: we did not read {}.", counted(skipped, "large sample")));
    }
    Ok(problem)
}

/// Fails with the reason.
fn fit_listing(samples: &[SampleFile]) -> std::result::Result<Fit, String> {
    let fit = search::fit(samples).map_err(|failure| diagnostics::refusal(failure, samples))?;
    let doubt =
        diagnostics::unlikely_constant(&fit).or(pasting::lost_line_breaks(&fit.format, samples));
    doubt.map_or(Ok(fit), Err)
}

fn from_samples(
    samples: &[SampleFile],
    max_disks: Option<u32>,
) -> std::result::Result<Problem, String> {
    if let Some(refusal) = samples.iter().find_map(pasting::part_of_the_page) {
        return Err(refusal);
    }
    // The plain puzzle is likelier than a copy of a rarer one, so it is tried first.
    let fit = match fit_listing(samples).or_else(|refusal| count::fit(samples).ok_or(refusal)) {
        Ok(fit) => fit,
        Err(refusal) => return recognise::recognise(samples)?.ok_or(refusal),
    };
    if let Some(refusal) = pasting::possible_label(&fit, samples).or(diagnostics::skipped_peg(&fit))
    {
        return Err(refusal);
    }
    let most =
        max_disks.unwrap_or(if fit.format.is_count() { USUAL_DISKS_IN_COUNT } else { USUAL_DISKS });
    if most > MOST_LISTED_DISKS && !fit.format.is_count() {
        return Err(format!(
            "--max-disks can be at most {MOST_LISTED_DISKS} when the moves are listed"
        ));
    }
    let assumptions = assumptions::assumptions(&fit);
    let fit = with_goal_as_stated(fit);
    let input = samples[0].input.clone();
    let mut problem = Problem::of_format(fit.format.clone());
    problem.samples = samples.iter().map(SampleFile::sample).collect();
    problem.assumptions = assumptions;
    Ok(problem.with_plan(move || plan(&fit, &input, most)))
}

/// The search always makes the third peg the goal. Pictures should show the statement's order.
fn with_goal_as_stated(mut fit: Fit) -> Fit {
    let Format { shape, pegs: [start, spare, goal], .. } = &fit.format;
    let place = |peg| shape.tokens.iter().position(|&value| value == Token::Name(peg));
    if shape.naming() == Naming::Fixed && start < goal && goal < spare
        || shape.naming() == Naming::Given && place(Peg::C) < place(Peg::B)
    {
        fit.format.goal = Peg::B;
        fit.format.pegs.swap(1, 2);
        fit.cases.iter_mut().flatten().for_each(|case| case.names.swap(1, 2));
        for value in &mut fit.format.shape.tokens {
            if let Token::Name(peg) = value {
                *peg = Peg::A.third(*peg);
            }
        }
    }
    fit
}

/// Each size up to `most`, written as the first case of `input` is.
fn plan(fit: &Fit, input: &str, most: u32) -> TestPlan {
    let shape = fit.format.shape.clone();
    let first = fit.cases[0][0].clone();
    let input = input.to_string();
    let has_cases = shape.cases != Cases::One;
    let tests = TestPlan::new(1..=most).validator(|_| Ok(())).random(move |_, disks| {
        let mut case = Case { disks, ..first.clone() };
        // The names change places, to catch a program that does not read them.
        case.names.rotate_left((disks as usize - 1) % 3);
        shapes::spell(&shape, &input, &case)
    });
    let tests = tests
        .each_random(1..=most)
        .random_up_to(most.min(USUAL_DISKS))
        .most_cases(USUAL_DISKS as usize);
    tests.group_random((1..=most.min(USUAL_DISKS)).rev().filter(|_| has_cases))
}
