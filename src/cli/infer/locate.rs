//! Finds each case's moves in a sample, or the first place where they are not as worded.

use super::budget::Budget;
use super::learn::LONGEST_FRAME;
use super::samples::{line_at, SampleFile};
use super::wording::{template, Wording};
use crate::rules::format::Case;
use crate::text::{shared_length, shortened};
use hanoi::internal::template::{parse, render, rendered, Piece, Values};
use hanoi::listing::Listing;
use hanoi::tower::{Peg, Transfer};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

/// What a move costs beyond its bytes.
const MOVE_WORK: usize = 40;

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
        let (place, why) = (format!("{}, line {number}", sample.name), shortened(why, 200));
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
    let (core, gap) = (template(&wording.core), template(&wording.gap));
    let (core, gap) = (parse(&core), parse(&gap));
    let mut shown = Vec::from_iter(samples.iter().zip(cases));
    shown.retain(|(_, cases)| cases.iter().all(|case| case.disks > 0));
    // The longest says most about which reading is meant, should another have a mismatch.
    shown.sort_by_key(|(sample, _)| Reverse(sample.output.len()));
    let (mut found, mut fitted) = (Vec::<Found>::new(), 0);
    for (sample, cases) in shown {
        let (mut cursor, mut first_miss) = (0, None);
        for (number, case) in (1..).zip(cases) {
            let values = values(case, number);
            let moves = Moves { sample, core: &core, gap: rendered(&gap, &values), values };
            let Walk { span, count, miss } = moves.find(cursor, echoes, budget);
            first_miss = first_miss.or_else(|| Some(moves.mismatch(miss?)));
            let (before, after) = (&sample.output[cursor..span.start], &sample.output[span.end..]);
            if let Some(previous) = found.last_mut().filter(|_| number > 1) {
                previous.after = before;
            }
            (cursor, fitted) = (span.end, fitted + count);
            found.push(Found { sample, values, span, before, after });
            // A few cases past a mismatch show whether this reading is the one that was meant.
            if first_miss.is_some() && (number >= 4 || budget.is_spent()) {
                break;
            }
        }
        first_miss.map_or(Ok(()), |mismatch| Err(Misfit { fitted, ..mismatch }))?;
    }
    Ok(found)
}

/// The moves that one case must show.
struct Moves<'a, 'b> {
    sample: &'a SampleFile,
    core: &'b [Piece<&'b str>],
    gap: String,
    values: Values<'a>,
}

/// How well the moves fit if they start at some place.
struct Walk {
    span: Range<usize>,
    count: u64,
    /// The first step that does not fit, and the offset at which its text was due.
    miss: Option<(u64, usize)>,
}

impl<'a> Moves<'a, '_> {
    /// The moves start with their opening. If that has a typo, they start on one of the next lines.
    fn find(&self, cursor: usize, echoes: usize, budget: &mut Budget) -> Walk {
        let (output, total) = (&self.sample.output, self.values.total);
        let near = (cursor..=output.len().min(cursor + 8 * LONGEST_FRAME))
            .rfind(|&at| output.is_char_boundary(at))
            .map_or("", |end| &output[cursor..end]);
        let search = |moves: u64| {
            let wanted = String::from_iter((1..=moves).map(|step| self.text(step)));
            near.match_indices(&wanted).nth(if total == 1 { echoes } else { 0 }).map(|(at, _)| at)
        };
        let opening = search(total.min(3));
        budget.spend(2 * opening.unwrap_or(near.len()) + 20 * MOVE_WORK);
        let lead = self.gap.rsplit('\n').next().unwrap_or_default().len();
        let breaks =
            near[..opening.unwrap_or(near.len())].match_indices('\n').map(|(at, _)| at + 1);
        let lines = (cursor == 0).then_some(0).into_iter().chain(breaks).map(|at| at + lead);
        let lines = lines.take(if total > 1 { 12 } else { opening.is_none().into() });
        let starts = BTreeSet::from_iter(lines.chain(search(1)).chain(opening));
        let starts = starts.into_iter().filter(|&at| near.is_char_boundary(at));
        let mut walks = Vec::from_iter(starts.map(|at| self.walk(cursor + at, budget)));
        // A later case may have the same moves, so we look no further than the first good list.
        let horizon = walks.iter().find(|walk| walk.count > 3).map_or(usize::MAX, |w| w.span.end);
        walks.retain(|walk| walk.span.start < horizon);
        // A line that is mostly the first move has a typo. Without such a line, that move is lost.
        let first = self.text(1) + &self.gap;
        let first = first.lines().next().unwrap_or_default();
        let rank = |Walk { span, count, miss }: &Walk| {
            let line = near[span.start - cursor..].lines().next().unwrap_or_default();
            let back = line.bytes().rev().zip(first.bytes().rev()).take_while(|(a, b)| a == b);
            let is_alike = 2 * (shared_length(line, first) + back.count()) > first.len();
            (
                miss.is_none(),
                *count,
                miss.map(|(step, _)| step),
                is_alike.then_some(Reverse(span.start)),
            )
        };
        walks.into_iter().max_by_key(rank).unwrap_or_else(|| self.walk(cursor, budget))
    }

    /// After a miss, it goes on through the early moves, since one may be wrong, lost or doubled.
    fn walk(&self, start: usize, budget: &mut Budget) -> Walk {
        let (mut end, mut count, mut miss, mut wanted) = (start, 0, None, Vec::new());
        for step in 1..=self.values.total {
            wanted.clear();
            wanted.extend(if count > 0 { self.gap.as_bytes() } else { &[] });
            render(self.core, &at_step(&self.values, step), &mut wanted);
            let rest = &self.sample.output.as_bytes()[end..];
            if !budget.spend(wanted.len() + MOVE_WORK) || !rest.starts_with(&wanted) {
                miss = miss.or(Some((step, end)));
            }
            if miss.is_some() && (step > 15 || step > count + 3) {
                break;
            }
            let reach = (wanted.len() + if count > 0 { 0 } else { self.gap.len() }) * 3 / 2;
            if let Some(at) = rest.windows(wanted.len()).take(reach).position(|t| t == wanted) {
                (count, end) = (count + 1, end + at + wanted.len());
            }
        }
        Walk { span: start..end, count, miss }
    }

    /// A move's core, with the gap that leads to it.
    fn text(&self, step: u64) -> String {
        let gap = if step > 1 { &self.gap } else { "" };
        gap.to_string() + &rendered(self.core, &at_step(&self.values, step))
    }

    fn mismatch(&self, (step, due): (u64, usize)) -> Misfit<'a> {
        let Values { total, disks, .. } = self.values;
        let same = shared_length(&self.sample.output[due..], self.text(step));
        let core = rendered(self.core, &at_step(&self.values, step));
        let why = if step > 1 && same < self.gap.len().min(self.sample.output.len() - due) {
            format!("{:?} should lead to move {step}", self.gap)
        } else {
            format!("move {step} of the {total} for n = {disks} should show {core:?} there")
        };
        Misfit { sample: self.sample, offset: due + same, fitted: 0, why }
    }
}
