//! Finds each case's moves in a sample, or the first place where they are not as worded.

use super::budget::Budget;
use super::learn::LONGEST_FRAME;
use super::samples::Sample;
use super::wording::{template, Wording};
use crate::format::Case;
use crate::template::{parse, render, Piece, Values};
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
pub struct Slip<'a> {
    pub sample: &'a Sample,
    pub offset: usize,
    /// How many moves fitted. The reading that gets furthest is the one to report.
    pub fitted: u64,
    pub why: String,
}

/// While fitting, the goal is always the third name.
pub fn values(case: &Case, number: u64) -> Values<'_> {
    let [start, spare, goal] = case.names.each_ref().map(String::as_str);
    let total = Transfer { disks: case.disks, from: Peg::A, to: Peg::C }.total() as u64;
    Values {
        step: 0,
        disk: case.disks,
        pegs: [start, goal, spare],
        disks: case.disks,
        total,
        case: number,
    }
}

pub fn rendered(pieces: &[Piece], values: &Values) -> String {
    let mut text = Vec::new();
    render(pieces, values, &mut text);
    String::from_utf8(text).unwrap_or_default()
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
) -> Result<Vec<Found<'a>>, Slip<'a>> {
    let (core, gap) = (template(&wording.core), template(&wording.gap));
    let (core, gap) = (parse(&core), parse(&gap));
    let (mut found, mut fitted) = (Vec::new(), 0);
    let mut shown: Vec<_> = samples
        .iter()
        .zip(cases)
        .filter(|(_, cases)| cases.iter().all(|case| case.disks > 0))
        .collect();
    // The longest says most about which reading is meant, should another have a slip.
    shown.sort_by_key(|(sample, _)| std::cmp::Reverse(sample.output.len()));
    for (sample, cases) in shown {
        let mut cursor = 0;
        for (number, case) in (1..).zip(cases) {
            let values = values(case, number);
            let mut walk =
                Walk { sample, core: &core, gap: rendered(&gap, &values), values, budget };
            let span = walk
                .case(cursor, echoes)
                .map_err(|slip| Slip { fitted: fitted + slip.fitted, ..slip })?;
            (cursor, fitted) = (span.end, fitted + values.total);
            found.push(Found { sample, values, span });
        }
    }
    Ok(found)
}

struct Walk<'a, 'b> {
    sample: &'a Sample,
    core: &'b [Piece<'b>],
    gap: String,
    values: Values<'a>,
    budget: &'b mut Budget,
}

impl<'a> Walk<'a, '_> {
    fn case(&mut self, cursor: usize, echoes: usize) -> Result<Range<usize>, Slip<'a>> {
        let total = self.values.total;
        let opening = self.find(cursor, 1..=total.min(3), if total == 1 { echoes } else { 0 });
        let mut slips = Vec::new();
        if let Some(start) = opening {
            match self.forward(start, 1) {
                Ok(end) => return Ok(start..end),
                Err(slip) => slips.push(slip),
            }
        }
        // The slip may be in the opening itself, which later moves then help to place.
        for steps in [5..=7, 1..=1, 2..=3].into_iter().filter(|steps| *steps.end() <= total) {
            if let Some(start) = self.find(cursor, steps.clone(), 0) {
                let ahead = self.forward(start, *steps.start()).err();
                let fitted = ahead.as_ref().map_or(total, |slip| slip.fitted) + 1 - steps.start();
                slips.extend(self.backward(start, *steps.start(), fitted).or(ahead));
            }
        }
        let next_line = self.sample.output[cursor..]
            .find('\n')
            .filter(|_| cursor > 0)
            .map_or(0, |at| cursor + at + 1);
        let best =
            slips.into_iter().min_by_key(|slip| (std::cmp::Reverse(slip.fitted), slip.offset));
        Err(best.unwrap_or_else(|| self.slip(next_line, 1, 0)))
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

    /// From move `first` at `offset` to the end of the last move.
    fn forward(&mut self, mut offset: usize, first: u64) -> Result<usize, Slip<'a>> {
        let (output, mut wanted) = (self.sample.output.as_bytes(), Vec::new());
        for step in first..=self.values.total {
            wanted.clear();
            wanted.extend(if step > first { self.gap.as_bytes() } else { &[] });
            let lead = wanted.len();
            render(self.core, &at_step(&self.values, step), &mut wanted);
            if !output[offset..].starts_with(&wanted)
                || !self.budget.spend(wanted.len() + MOVE_WORK)
            {
                let same = output[offset..].iter().zip(&wanted).take_while(|(a, b)| a == b).count();
                return Err(match same < lead && offset + same < output.len() {
                    true => Slip {
                        why: format!("{:?} should lead to move {step}", self.gap),
                        ..self.slip(offset + same, step, step - 1)
                    },
                    false => self.slip(offset + same, step, step - 1),
                });
            }
            offset += wanted.len();
        }
        Ok(offset)
    }

    /// The slip among the moves before move `first` at `offset`.
    fn backward(&self, mut offset: usize, first: u64, mut fitted: u64) -> Option<Slip<'a>> {
        for step in (1..first).rev() {
            let (before, wanted) = (&self.sample.output[..offset], self.text(step) + &self.gap);
            if !before.ends_with(&wanted) {
                let same = before
                    .bytes()
                    .rev()
                    .zip(wanted.bytes().rev())
                    .take_while(|(a, b)| a == b)
                    .count();
                // If the move before stands here, this one is missing; it belongs on the next line.
                let is_missing = step > 1 && before.ends_with(&(self.text(step - 1) + &self.gap));
                let offset = if is_missing { offset } else { (offset - same).saturating_sub(1) };
                return Some(self.slip(offset, step, fitted + step - 1));
            }
            (offset, fitted) = (offset - wanted.len(), fitted + 1);
        }
        None
    }

    fn slip(&self, offset: usize, step: u64, fitted: u64) -> Slip<'a> {
        let (total, disks, text) = (self.values.total, self.values.disks, self.text(step));
        let why = format!("move {step} of the {total} for n = {disks} should show {text:?} there");
        Slip { sample: self.sample, offset, fitted, why }
    }
}
