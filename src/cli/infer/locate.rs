//! Finds each case's moves in a sample, or the first place where they are not as worded.

use super::budget::Budget;
use super::samples::{line_at, SampleFile};
use super::walk::Moves;
use super::wording::{template, Wording};
use crate::rules::format::Case;
use crate::text::shortened;
use hanoi::internal::template::{parse, rendered, Values};
use hanoi::listing::Listing;
use hanoi::tower::{Peg, Transfer};
use std::cmp::Reverse;
use std::ops::Range;

/// A case of a sample.
pub struct Found<'a> {
    pub sample: &'a SampleFile,
    pub values: Values<'a>,
    /// From its first move's core to its last one's.
    pub span: Range<usize>,
    /// The text on either side, up to another case's moves or the end of the sample.
    pub before: &'a str,
    pub after: &'a str,
}

/// Where a sample stops fitting.
pub struct Misfit<'a> {
    pub sample: &'a SampleFile,
    pub offset: usize,
    /// How many moves fitted. The reading that gets furthest is the one to report.
    pub fitted: u64,
    pub why: String,
}

impl Misfit<'_> {
    pub fn text(&self) -> String {
        let Misfit { sample, offset, why, .. } = self;
        let (number, text) = line_at(&sample.output, *offset);
        let place = format!("{}, line {number}", sample.name);
        let why = shortened(why, 200);
        if *offset < sample.output.len() {
            format!("{place} does not fit: it is {:?}, but {why}", shortened(text, 60))
        } else {
            format!("{place} is missing: {why}")
        }
    }
}

/// While fitting, the goal is always the third name.
pub fn values(case: &Case, number: u64) -> Values<'_> {
    let listing = Listing::new("").pegs([0, 1, 2].map(|peg| &case.names[peg][..]));
    Values::of_tower(&listing.case(number), case.disks)
}

/// The values of move `step`, from those of the whole tower.
pub fn at_step<'a>(tower: &Values<'a>, step: u64) -> Values<'a> {
    let next = Transfer { disks: tower.disks, from: Peg::A, to: Peg::C }.nth_move(step.into());
    let [start, goal, spare] = tower.pegs;
    let pegs = [next.from, next.to, next.from.third(next.to)]
        .map(|peg| [start, spare, goal][peg as usize]);
    Values { step, disk: next.disk, pegs, ..*tower }
}

/// Samples with a case of no disks show no moves there, so they are left for the final check.
///
/// The text before the only move of one disk may quote that move `echoes` times.
pub fn locate<'a>(
    wording: &Wording,
    samples: &'a [SampleFile],
    cases: &'a [Vec<Case>],
    echoes: usize,
    budget: &mut Budget,
) -> Result<Vec<Found<'a>>, Misfit<'a>> {
    let core = template(&wording.core);
    let core = parse(&core);
    let gap = template(&wording.gap);
    let gap = parse(&gap);
    let mut shown = Vec::from_iter(samples.iter().zip(cases));
    shown.retain(|(_, cases)| cases.iter().all(|case| case.disks > 0));
    // Try the longest sample first. If a shorter one has a typo, the error then
    // names the right format.
    shown.sort_by_key(|(sample, _)| Reverse(sample.output.len()));

    let mut found: Vec<Found> = Vec::new();
    let mut fitted = 0;
    for (sample, cases) in shown {
        let mut cursor = 0;
        let mut first_misfit = None;
        for (number, case) in (1..).zip(cases) {
            let values = values(case, number);
            let moves = Moves { sample, core: &core, gap: rendered(&gap, &values), values };
            let walk = moves.find(cursor, echoes, budget);
            if first_misfit.is_none() {
                first_misfit = walk.miss.map(|miss| moves.misfit(miss));
            }
            let before = &sample.output[cursor..walk.span.start];
            let after = &sample.output[walk.span.end..];
            if let Some(previous) = found.last_mut().filter(|_| number > 1) {
                previous.after = before;
            }
            cursor = walk.span.end;
            fitted += walk.count;
            found.push(Found { sample, values, span: walk.span, before, after });
            // A few cases past a mismatch show whether this reading is the one that was meant.
            if first_misfit.is_some() && (number >= 4 || budget.is_spent()) {
                break;
            }
        }
        if let Some(misfit) = first_misfit {
            return Err(Misfit { fitted, ..misfit });
        }
    }
    Ok(found)
}
