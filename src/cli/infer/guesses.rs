//! The wordings and names that are worth trying.

use super::learn::{learn, Edges, Guess};
use super::rank::move_rank;
use super::samples::SampleFile;
use super::wording::{generalised, Pieces, Wording, BREAK};
use crate::rules::format::{Case, Format};
use hanoi::cases::Cases;
use hanoi::internal::template::Field;
use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

/// Stands for a peg that no move names. No sample holds this character.
pub const UNSEEN: &str = "\0";
/// The budget of each try at learning. The first is the likeliest to find the wording.
const STEPS: [u64; 4] = [30_000_000, 6_000_000, 6_000_000, 6_000_000];

/// Each wording in the longest samples, the most telling first, with its possible three names.
pub fn guesses(
    samples: &[SampleFile],
    input_words: &HashSet<String>,
) -> Vec<(Wording, Vec<Vec<String>>)> {
    let mut longest: Vec<_> = samples.iter().map(|sample| &sample.output).collect();
    longest.sort_by_key(|output| Reverse(output.len()));
    let tries = [Edges::BetweenWords, Edges::Anywhere].into_iter();
    let tries = tries.flat_map(|edges| longest.iter().take(2).map(move |output| (output, edges)));
    let learned =
        tries.zip(STEPS).map(|((text, edges), steps)| learn(text, edges, input_words, steps));
    let all: Vec<Guess> = learned.flatten().collect();
    let mut guesses: Vec<(Wording, Vec<Vec<String>>)> = Vec::new();
    for Guess { wording, .. } in &all {
        // A move of several lines never shares a line with the next move.
        let shares_line = wording.core.contains(&BREAK) && !wording.gap.contains(&BREAK);
        if shares_line || guesses.iter().any(|(known, _)| known == wording) {
            continue;
        }
        let alike =
            || all.iter().filter(|guess| guess.wording == *wording).map(|guess| &guess.names);
        let mut sets: Vec<Vec<String>> = Vec::new();
        for names in alike() {
            // Where moves name only their targets, other moves may show the third name.
            let thirds = alike().flatten().map(String::as_str).chain([UNSEEN]);
            let thirds = thirds.filter(|third| !names.iter().any(|name| name == third));
            for third in thirds.take(if names.len() < 3 { 64 } else { 1 }) {
                let mut set: Vec<_> = names.iter().cloned().chain([third.into()]).take(3).collect();
                set.sort();
                if !sets.contains(&set) {
                    sets.push(set);
                }
            }
        }
        guesses.push((wording.clone(), sets));
    }
    guesses.sort_by_key(|(wording, _)| move_rank(wording));
    guesses
}

/// The wording with its constants as fields where they can be, and padded.
pub fn variants(wording: &Wording, reader: &Format, cases: &[Vec<Case>]) -> Vec<Wording> {
    let sizes: BTreeSet<_> = cases.iter().flatten().map(|case| case.disks).collect();
    let mut known: Vec<_> = sizes.iter().map(|disks| (Field::Disks, disks.to_string())).collect();
    known.extend(sizes.iter().map(|&disks| (Field::Total, ((1u128 << disks) - 1).to_string())));
    if reader.shape.cases != Cases::One {
        known.extend((1..=3).map(|case| (Field::Case, case.to_string())));
    }
    let readings = |pieces: &Pieces| {
        generalised(pieces, &known).filter(|all| all.len() <= 64).unwrap_or(vec![pieces.clone()])
    };
    let cores = readings(&wording.core);
    let gaps = readings(&wording.gap);
    let pairs = cores
        .iter()
        .flat_map(|core| gaps.iter().map(|gap| Wording { core: core.clone(), gap: gap.clone() }));
    pairs.flat_map(|wording| wording.with_paddings()).take(10_000).collect()
}
