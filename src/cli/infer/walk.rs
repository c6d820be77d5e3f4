//! Follows one case's moves through a sample, from each place where they may start.

use super::budget::Budget;
use super::learn::LONGEST_FRAME;
use super::locate::{at_step, Misfit};
use super::samples::SampleFile;
use crate::text::shared_length;
use hanoi::internal::template::{render, rendered, Piece, Values};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

/// What a move costs beyond its bytes.
const MOVE_WORK: usize = 40;
/// If the first moves have a typo, they are looked for on this many lines.
const MOST_OPENING_LINES: usize = 12;

/// The moves that one case must show.
pub struct Moves<'a, 'b> {
    pub sample: &'a SampleFile,
    pub core: &'b [Piece<&'b str>],
    pub gap: String,
    pub values: Values<'a>,
}

/// How well the moves fit if they start at some place.
pub struct Walk {
    pub span: Range<usize>,
    pub count: u64,
    pub miss: Option<Miss>,
}

/// The first move that does not fit.
#[derive(Clone, Copy)]
pub struct Miss {
    step: u64,
    /// The offset at which its text was due.
    due: usize,
}

impl<'a> Moves<'a, '_> {
    /// The best walk that starts soon after `cursor`.
    pub fn find(&self, cursor: usize, echoes: usize, budget: &mut Budget) -> Walk {
        let output = &self.sample.output;
        let mut end = output.len().min(cursor + 8 * LONGEST_FRAME);
        while !output.is_char_boundary(end) {
            end -= 1;
        }
        let near = &output[cursor..end];
        let starts = self.starts(near, cursor == 0, echoes, budget);
        let mut walks: Vec<_> = starts.iter().map(|at| self.walk(cursor + at, budget)).collect();
        // A later case may have the same moves, so we look no further than the first good list.
        if let Some(horizon) = walks.iter().find(|walk| walk.count > 3).map(|walk| walk.span.end) {
            walks.retain(|walk| walk.span.start < horizon);
        }
        let first_move = self.text(1) + &self.gap;
        let rank = |walk: &Walk| {
            // A line that is mostly the first move has a typo. Without one, that move is lost.
            let is_alike = starts_alike(&near[walk.span.start - cursor..], &first_move);
            let earliness = is_alike.then_some(Reverse(walk.span.start));
            (walk.miss.is_none(), walk.count, walk.miss.map(|miss| miss.step), earliness)
        };
        walks.into_iter().max_by_key(rank).unwrap_or_else(|| self.walk(cursor, budget))
    }

    /// Where in `near` the moves may start: at their opening, or else on one of the first lines.
    fn starts(
        &self,
        near: &str,
        is_at_line_start: bool,
        echoes: usize,
        budget: &mut Budget,
    ) -> BTreeSet<usize> {
        let total = self.values.total;
        let skipped = if total == 1 { echoes } else { 0 };
        let search = |moves: u64| {
            let wanted: String = (1..=moves).map(|step| self.text(step)).collect();
            near.match_indices(&wanted).nth(skipped).map(|(at, _)| at)
        };
        let opening = search(total.min(3));
        let before_opening = &near[..opening.unwrap_or(near.len())];
        budget.spend(2 * before_opening.len() + 20 * MOVE_WORK);

        let most_lines = match (total, opening) {
            (1, Some(_)) => 0,
            (1, None) => 1,
            _ => MOST_OPENING_LINES,
        };
        let later_lines = before_opening.match_indices('\n').map(|(at, _)| at + 1);
        let lines = is_at_line_start.then_some(0).into_iter().chain(later_lines);
        // On its line, the core of a move comes after the end of the gap.
        let lead = self.gap.rsplit('\n').next().unwrap_or_default().len();
        let mut starts: BTreeSet<_> = lines.take(most_lines).map(|at| at + lead).collect();
        starts.extend(search(1));
        starts.extend(opening);
        starts.retain(|&at| near.is_char_boundary(at));
        starts
    }

    /// After a miss, it goes on through the early moves, since one may be wrong, lost or doubled.
    fn walk(&self, start: usize, budget: &mut Budget) -> Walk {
        let mut walk = Walk { span: start..start, count: 0, miss: None };
        let mut wanted = Vec::new();
        for step in 1..=self.values.total {
            let gap = if walk.count > 0 { &self.gap[..] } else { "" };
            wanted.clear();
            wanted.extend(gap.as_bytes());
            render(self.core, &at_step(&self.values, step), &mut wanted);
            let rest = &self.sample.output.as_bytes()[walk.span.end..];
            let fits = budget.spend(wanted.len() + MOVE_WORK) && rest.starts_with(&wanted);
            if !fits && walk.miss.is_none() {
                walk.miss = Some(Miss { step, due: walk.span.end });
            }
            if walk.miss.is_some() && (step > 15 || step > walk.count + 3) {
                break;
            }
            // Far enough to pass over one stray move.
            let reach = (wanted.len() - gap.len() + self.gap.len()) * 3 / 2;
            if let Some(at) = rest.windows(wanted.len()).take(reach).position(|text| text == wanted)
            {
                walk.count += 1;
                walk.span.end += at + wanted.len();
            }
        }
        walk
    }

    /// A move's core, with the gap that leads to it.
    fn text(&self, step: u64) -> String {
        let gap = if step > 1 { &self.gap } else { "" };
        gap.to_string() + &rendered(self.core, &at_step(&self.values, step))
    }

    pub fn misfit(&self, Miss { step, due }: Miss) -> Misfit<'a> {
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

/// Whether the first lines of two texts mostly agree, at their starts or at their ends.
fn starts_alike(text: &str, wanted: &str) -> bool {
    let [line, wanted] = [text, wanted].map(|text| text.lines().next().unwrap_or_default());
    let from_end = line.bytes().rev().zip(wanted.bytes().rev()).take_while(|(a, b)| a == b);
    2 * (shared_length(line, wanted) + from_end.count()) > wanted.len()
}
