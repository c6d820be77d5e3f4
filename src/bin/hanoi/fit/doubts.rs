//! Says why samples are refused: no reading fits them, or two do that differ.

use super::budget::Budget;
use super::learn::{learn, Edges, STEPS};
use super::locate::{at_step, values, Slip};
use super::samples::Sample;
use super::wording::{fields, is_joined};
use crate::format::{Case, Format, Naming};
use crate::rendering::rendered;
use crate::template::parse;
use crate::text::shortened;
use hanoi::cases::Cases;
use hanoi::listing::MAX_DISKS;
use std::collections::{BTreeSet, HashSet};
use std::iter::once;

pub fn misfit(slip: &Slip) -> String {
    let (place, text) = slip.sample.line_at(slip.offset);
    let why = shortened(&slip.why, 200);
    match slip.offset < slip.sample.output.len() {
        true => format!("{place} does not fit: it is {:?}, but {why}", shortened(text, 60)),
        false => format!("{place} is missing: {why}"),
    }
}

/// Why nothing fits. `furthest` is the slip of the reading that fitted the most moves.
pub fn no_fit(samples: &[Sample], cases: &[Vec<Case>], furthest: Option<(u64, String)>) -> String {
    let disks = |cases: &[Case]| cases.iter().map(|case| case.disks).max().unwrap_or(0);
    let pairs = samples.iter().zip(cases).map(|(sample, cases)| (sample, disks(cases)));
    let (sample, disks) = pairs.max_by_key(|pair| pair.1).unwrap_or((&samples[0], 0));
    let is_close = furthest.as_ref().is_some_and(|slip| u128::from(slip.0) >= (1 << disks) / 2);
    if disks >= 2 && !is_close && shows_piles(&sample.output, disks) {
        let name = &sample.name;
        return format!(
            "{name} prints the pegs' contents after each move, which cannot be worked out"
        );
    }
    match furthest {
        Some((_, slip)) => slip,
        None if disks < 2 => {
            "with one disk the spare peg never appears; add a sample with two disks or more".into()
        }
        None => no_moves(sample, disks),
    }
}

/// For a sample in which no three moves in a row were found.
fn no_moves(sample: &Sample, disks: u32) -> String {
    let (lines, total) = (sample.output.lines().count() as u128, (1u128 << disks) - 1);
    let (offset, why) = match (disks == 2).then(|| mended_word(&sample.output)).flatten() {
        Some((offset, word)) => (offset, format!("it would with {word:?} in it")),
        None if lines != 1 && lines < total => (
            sample.output.len(),
            format!(
                "n = {disks} takes {total} moves; a line may be lost, or this is another puzzle"
            ),
        ),
        None => (
            0,
            format!(
                "nothing from there on reads as the {total} moves for n = {disks}; \
                 a typing slip, or another puzzle?"
            ),
        ),
    };
    misfit(&Slip { sample, offset, fitted: 0, why })
}

/// Three moves have no others to go by. So tries each word and mark in the place of each other,
/// and gives the last change that makes them read as moves.
fn mended_word(output: &str) -> Option<(usize, &str)> {
    const MOST_WORDS: usize = 100;
    let characters = output.char_indices().zip(once('\n').chain(output.chars()));
    let starts =
        characters.filter(|&((_, right), left)| !is_joined(left, right)).map(|((at, _), _)| at);
    let edges: Vec<_> = starts.take(MOST_WORDS).chain([output.len()]).collect();
    if edges.len() > MOST_WORDS || output.len() > 10 * MOST_WORDS {
        return None;
    }
    let spans = || edges.windows(2).map(|pair| pair[0]..pair[1]);
    let words: BTreeSet<_> =
        spans().map(|span| &output[span]).filter(|word| *word != "\n").collect();
    let lost = edges.iter().map(|&at| at..at);
    let changes =
        spans().chain(lost).flat_map(|span| words.iter().map(move |&word| (span.clone(), word)));
    let mut budget = Budget::new(STEPS);
    let scored = changes.filter_map(|(span, word)| {
        let mended = [&output[..span.start], word, &output[span.end..]].concat();
        let guesses = learn(&mended, Edges::BetweenWords, &HashSet::new(), &mut budget);
        let most = guesses.iter().map(|guess| fields(&guess.wording.core).count()).max()?;
        Some((most, span.start, word))
    });
    scored.max().map(|(_, offset, word)| (offset, word))
}

/// Whether lines vary in shape, every disk is named about once a move, and the whole tower shows.
fn shows_piles(output: &str, disks: u32) -> bool {
    let outlines: HashSet<_> = output
        .lines()
        .skip(1)
        .take(100)
        .map(|line| line.replace(char::is_alphanumeric, ""))
        .collect();
    if outlines.len() < 2 {
        return false;
    }
    let numbers: Vec<u32> =
        output.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
    let is_frequent =
        |disk| numbers.iter().filter(|&&number| number == disk).count() as u128 + 1 >= 1 << disks;
    let is_tower =
        |run: &&[u32]| run.iter().copied().eq(1..=disks) || run.iter().rev().copied().eq(1..=disks);
    (1..=disks).all(is_frequent) && numbers.windows(disks as usize).any(|run| is_tower(&run))
}

/// A line that is only a number hardly stands for itself, unless two sizes agree on it.
pub fn lone_constant(format: &Format, cases: &[Vec<Case>]) -> Option<String> {
    let disks = cases[0][0].disks;
    let is_number =
        |line: &&str| !line.is_empty() && line.bytes().all(|byte| byte.is_ascii_digit());
    let number = format.before.lines().chain(format.after.lines()).find(is_number)?;
    cases.iter().flatten().all(|case| case.disks == disks).then(|| {
        format!(
            "the line {:?} is neither n nor the number of moves; \
             if it is no typing slip, a sample with another n would settle it",
            shortened(number, 60)
        )
    })
}

/// If two formats differ on some input, which sample would tell them apart.
pub fn difference(formats: [&Format; 2], shown: &Case) -> Option<String> {
    let [first, second] = formats;
    if first.shape != second.shape {
        let [first, second] = formats.map(Format::input_in_words);
        return Some(format!(
            "the input may be ({first}) or ({second}); a sample whose values all differ would settle it"
        ));
    }
    let other_names = ["p", "q", "r"].map(String::from);
    let place = if first.shape.cases == Cases::One { "" } else { " in its first case" };
    let mut probes = vec![(1, &shown.names, place)];
    probes.extend((first.shape.cases != Cases::One).then_some((
        2,
        &shown.names,
        " in its second case",
    )));
    probes.extend((first.shape.naming() != Naming::Fixed).then_some((
        1,
        &other_names,
        " and other pegs",
    )));
    for (number, names, more) in probes {
        for disks in (2..=MAX_DISKS).chain([1]) {
            let [ours, theirs] = formats.map(|format| {
                let names =
                    if format.shape.naming() == Naming::Fixed { &format.pegs } else { names };
                excerpts(format, &Case { disks, names: names.clone() }, number)
            });
            if let Some((ours, theirs)) = ours.iter().zip(&theirs).find(|(a, b)| a != b) {
                let same = ours
                    .split_inclusive('\n')
                    .zip(theirs.split_inclusive('\n'))
                    .take_while(|(a, b)| a == b)
                    .count();
                let [ours, theirs] = [ours, theirs]
                    .map(|text| shortened(text.lines().nth(same).unwrap_or_default(), 60));
                return Some(format!(
                    "two readings fit, and print {ours:?} or {theirs:?}; \
                     a sample with {disks} disks{more} would settle it"
                ));
            }
        }
    }
    None
}

/// The opening and closing moves with their frames, then moves with each width of step and disk.
fn excerpts(format: &Format, case: &Case, number: u64) -> Vec<String> {
    let tower = values(case, number);
    let [before, line, separator, after] =
        [&format.before, &format.line, &format.separator, &format.after].map(|text| parse(text));
    let text = |steps: &[u64]| {
        let shown = steps.iter().filter(|&&step| step <= tower.total);
        let lines: Vec<_> = shown.map(|&step| rendered(&line, &at_step(&tower, step))).collect();
        rendered(&before, &tower)
            + &lines.join(&rendered(&separator, &tower))
            + &rendered(&after, &tower)
            + &format.between
    };
    vec![text(&[1, 2, 3, 4, 5, 6, 7]), text(&[1, tower.total / 2 + 1, tower.total])]
}
