//! Tells the usual solution with a typo from the solution of another puzzle.

use super::locate::{at_step, values};
use super::samples::SampleFile;
use super::wording::{printed, Wording, BREAK};
use crate::rules::format::Case;
use std::collections::HashMap;

/// The first moves of the first cases are evidence enough.
const MOST_MOVES: usize = 255;
const MOST_SAMPLES: usize = 20;
/// A heading and a closing text of a case have at most this many lines.
const FRAME_LINES: u128 = 6;

/// Whether each sample has nearly all the usual moves in this wording, and few other lines.
pub fn is_nearly_usual(wording: &Wording, samples: &[SampleFile], cases: &[Vec<Case>]) -> bool {
    let breaks = wording.core.iter().chain(&wording.gap).filter(|&&piece| piece == BREAK).count();
    samples.iter().zip(cases).take(MOST_SAMPLES).all(|(sample, cases)| {
        let towers = (1..).zip(cases).map(|(number, case)| values(case, number));
        let moves =
            towers.flat_map(|tower| (1..=tower.total).map(move |step| at_step(&tower, step)));
        let mut wanted: HashMap<String, usize> = HashMap::new();
        for values in moves.take(MOST_MOVES) {
            *wanted.entry(printed(&wording.core, &values)).or_default() += 1;
        }
        let found = |text: &str, count| sample.output.matches(text).take(count).count();
        let missing: usize = wanted.iter().map(|(text, &count)| count - found(text, count)).sum();
        let total: u128 = cases.iter().map(|case| (1 << case.disks) - 1).sum();
        let most_lines = (total + total / 7) * breaks as u128 + FRAME_LINES * cases.len() as u128;
        missing <= (wanted.values().sum::<usize>() / 5).max(1)
            && sample.output.lines().count() as u128 <= most_lines
    })
}
