//! Finds each case's moves in a sample, or the first place where they are not as worded.

use super::budget::Budget;
use super::learn::LONGEST_FRAME;
use super::samples::Sample;
use super::wording::{starts_with_move, template, Wording};
use crate::catalog::format::Case;
use crate::text::shared_length;
use hanoi::internal::template::{parse, render, rendered, Piece, Values};
use hanoi::listing::Listing;
use hanoi::tower::{Peg, Transfer};
use std::ops::Range;

/// What a move costs beyond its bytes.
const MOVE_WORK: usize = 40;

/// A case of a sample, with the span from its first move's core to its last one's.
pub struct Found<'a> {
    pub sample: &'a Sample,
    pub values: Values<'a>,
    pub span: Range<usize>,
}

/// Where a sample stops fitting.
pub struct Mismatch<'a> {
    pub sample: &'a Sample,
    pub offset: usize,
    /// How many moves fitted. The reading that gets furthest is the one to report.
    pub fitted: u64,
    pub why: String,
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
    samples: &'a [Sample],
    cases: &'a [Vec<Case>],
    echoes: usize,
    budget: &mut Budget,
) -> Result<Vec<Found<'a>>, Mismatch<'a>> {
    let (core, gap) = (template(&wording.core), template(&wording.gap));
    let (core, gap) = (parse(&core), parse(&gap));
    let (mut found, mut fitted) = (Vec::new(), 0);
    let mut shown: Vec<_> = samples
        .iter()
        .zip(cases)
        .filter(|(_, cases)| cases.iter().all(|case| case.disks > 0))
        .collect();
    // The longest says most about which reading is meant, should another have a mismatch.
    shown.sort_by_key(|(sample, _)| std::cmp::Reverse(sample.output.len()));
    let mut first_mismatch = None;
    for (sample, cases) in shown {
        let mut cursor = 0;
        for (number, case) in (1..).zip(cases) {
            let values = values(case, number);
            let gap = rendered(&gap, &values);
            let mut walk = Walk { sample, wording, core: &core, gap, values, budget };
            match walk.case(cursor, echoes) {
                Ok(span) => {
                    (cursor, fitted) = (span.end, fitted + values.total);
                    found.push(Found { sample, values, span });
                }
                Err((mismatch, end)) => {
                    (cursor, fitted) = (end, fitted + mismatch.fitted);
                    first_mismatch.get_or_insert(mismatch);
                }
            }
            // A few cases past a mismatch show whether this reading is the one that was meant.
            if first_mismatch.is_some() && (number >= 4 || budget.is_spent()) {
                break;
            }
        }
        if let Some(mismatch) = first_mismatch {
            return Err(Mismatch { fitted, ..mismatch });
        }
    }
    Ok(found)
}

struct Walk<'a, 'b> {
    sample: &'a Sample,
    wording: &'b Wording,
    core: &'b [Piece<&'b str>],
    gap: String,
    values: Values<'a>,
    budget: &'b mut Budget,
}

impl<'a> Walk<'a, '_> {
    /// The span of the next case's moves, or the mismatch and how far they seem to go.
    fn case(
        &mut self,
        cursor: usize,
        echoes: usize,
    ) -> Result<Range<usize>, (Mismatch<'a>, usize)> {
        let total = self.values.total;
        let opening = self.find(cursor, 1..=total.min(3), if total == 1 { echoes } else { 0 });
        if let Some((start, Ok(end))) = opening.map(|start| (start, self.forward(start))) {
            return Ok(start..end);
        }
        // No move stands before the first, so an earlier one means that the opening has a mismatch.
        let start = self
            .first_move_line(cursor, opening)
            .or(opening)
            .or_else(|| self.find(cursor, 1..=1, 0));
        let Some(start) = start else {
            let next_line = self.line_starts(cursor).next().unwrap_or(cursor);
            return Err((self.mismatch(next_line, 1, 0), cursor));
        };
        let mut mismatch = match self.forward(start) {
            Ok(end) => return Ok(start..end),
            Err(mismatch) => mismatch,
        };
        if mismatch.fitted == 0 {
            mismatch.offset = self.mistyped_first_move(cursor, start).unwrap_or(mismatch.offset);
        }
        let (count, end) = self.count_past_mismatches(start);
        Err((Mismatch { fitted: mismatch.fitted.max(count), ..mismatch }, end))
    }

    fn line_starts(&self, cursor: usize) -> impl Iterator<Item = usize> + 'a {
        let output = self.sample.output.as_bytes();
        let near = (cursor..=output.len()).take(4 * LONGEST_FRAME);
        near.filter(move |&at| at == 0 || output[at - 1] == b'\n')
    }

    /// Where the core starts in the first line before `limit` that reads as any move.
    fn first_move_line(&mut self, cursor: usize, limit: Option<usize>) -> Option<usize> {
        let [lead, trail] = self.wording.lead_and_trail()?;
        let line = [lead, &self.wording.core, trail].concat();
        let output = self.sample.output.as_bytes();
        let mut starts =
            self.line_starts(cursor).take_while(|&at| at < limit.unwrap_or(output.len()));
        let at = starts.find(|&at| {
            self.budget.spend(MOVE_WORK) && starts_with_move(&output[at..], &line, self.values.pegs)
        })?;
        Some(at + self.lead().len()).filter(|&at| self.sample.output.is_char_boundary(at))
    }

    fn lead(&self) -> &str {
        self.gap.rsplit_once('\n').map_or("", |(_, lead)| lead)
    }

    /// A line before `start` that is mostly the first move.
    fn mistyped_first_move(&self, cursor: usize, start: usize) -> Option<usize> {
        let wanted = format!("{}{}{}", self.lead(), self.text(1), self.gap.split_once('\n')?.0);
        self.line_starts(cursor).take_while(|&at| at < start).take(50).find(|&at| {
            let rest = &self.sample.output.as_bytes()[at..];
            let length =
                rest.iter().take(2 * wanted.len()).take_while(|&&byte| byte != b'\n').count();
            let backwards = rest[..length].iter().rev().zip(wanted.bytes().rev());
            let back = backwards.take_while(|&(&a, b)| a == b).count();
            let front = shared_length(&rest[..length], &wanted);
            2 * (front + back) > wanted.len()
        })
    }

    fn text(&self, step: u64) -> String {
        rendered(self.core, &at_step(&self.values, step))
    }

    fn find(
        &mut self,
        cursor: usize,
        steps: std::ops::RangeInclusive<u64>,
        skipped: usize,
    ) -> Option<usize> {
        let wanted = steps.map(|step| self.text(step)).collect::<Vec<_>>().join(&self.gap);
        let rest = &self.sample.output[cursor..];
        let reach = (0..=rest.len().min(4 * LONGEST_FRAME + 3 * wanted.len()))
            .rfind(|&at| rest.is_char_boundary(at))?;
        let at = rest[..reach].match_indices(&wanted).nth(skipped).map(|(at, _)| at);
        self.budget.spend(at.unwrap_or(reach) + 20 * MOVE_WORK);
        at.map(|at| cursor + at)
    }

    /// From the first move at `offset` to the end of the last.
    fn forward(&mut self, mut offset: usize) -> Result<usize, Mismatch<'a>> {
        let (output, mut wanted) = (self.sample.output.as_bytes(), Vec::new());
        for step in 1..=self.values.total {
            wanted.clear();
            wanted.extend(if step > 1 { self.gap.as_bytes() } else { &[] });
            let lead = wanted.len();
            render(self.core, &at_step(&self.values, step), &mut wanted);
            let rest = &output[offset..];
            if !rest.starts_with(&wanted) || !self.budget.spend(wanted.len() + MOVE_WORK) {
                let same = shared_length(rest, &wanted);
                let mut mismatch = self.mismatch(offset + same, step, step - 1);
                if same < lead.min(rest.len()) {
                    mismatch.why = format!("{:?} should lead to move {step}", self.gap);
                }
                return Err(mismatch);
            }
            offset += wanted.len();
        }
        Ok(offset)
    }

    /// How many of the early moves follow in order if one may be wrong, lost or doubled, and
    /// where the last of them ends.
    fn count_past_mismatches(&mut self, mut offset: usize) -> (u64, usize) {
        let (mut count, mut end) = (0, offset);
        for step in 1..=self.values.total.min(15) {
            let core = self.text(step);
            let wanted = core.clone() + if step < self.values.total { &self.gap } else { "" };
            let rest = &self.sample.output.as_bytes()[offset..];
            let reach = (core.len() + self.gap.len()) * 3 / 2;
            self.budget.spend(2 * reach + 10 * MOVE_WORK);
            let mut places = rest.windows(wanted.len()).take(reach);
            if let Some(at) = places.position(|text| text == wanted.as_bytes()) {
                (count, end) = (count + 1, offset + at + core.len());
                offset += at + wanted.len();
            }
        }
        (count, end)
    }

    fn mismatch(&self, offset: usize, step: u64, fitted: u64) -> Mismatch<'a> {
        let (total, disks, text) = (self.values.total, self.values.disks, self.text(step));
        let why = format!("move {step} of the {total} for n = {disks} should show {text:?} there");
        Mismatch { sample: self.sample, offset, fitted, why }
    }
}
