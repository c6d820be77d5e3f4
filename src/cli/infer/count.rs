//! Fits samples whose answer is the number of moves alone.

use super::budget::Budget;
use super::locate::values;
use super::rank::{likelihood, padding_cost};
use super::samples::SampleFile;
use super::search::{reproduce, Fit, SEARCH_BUDGET};
use super::shapes::{punctuation, read_cases, reader, shapes, tokens, MOST_TOKENS};
use super::wording::{generalised, known, literal, template};
use crate::rules::format::{Format, Naming};

/// One case's answer and the text between two cases have at most this many lines together.
const MOST_LINES: usize = 6;

/// If the samples show only one n, a further number in the output may be a second answer, and not
/// fixed text.
fn has_no_other_answer(template: &str) -> bool {
    let text = String::from_iter(template.split(['{', '}']).step_by(2));
    // Numbers that are part of words, as in `3 pegs` and `2^n - 1`, are small.
    let most = if text.contains(|c: char| c.is_alphabetic() || c == '^') { 3 } else { 0 };
    let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty());
    numbers.all(|word| word.parse().is_ok_and(|number| (1..=most).contains(&number)))
        && template.matches(['A', 'B', 'C', '>', '1', '2', '3', '{']).count() <= 6
        && template.split_whitespace().count() <= 20
        && template.trim().lines().count() <= 2
}

pub fn fit(samples: &[SampleFile]) -> Option<Fit> {
    let marks = punctuation(samples);
    let mut all_tokens = samples.iter().flat_map(|sample| tokens(&sample.input, &marks));
    if all_tokens.nth(MOST_TOKENS).is_some() {
        return None;
    }
    let mut candidates = Vec::new();
    for shape in shapes(&samples[0].input, &marks) {
        if shape.naming() == Naming::Fixed {
            let reader = reader(&shape, &["A", "B", "C"].map(String::from));
            candidates.extend(wordings(&reader, samples).unwrap_or_default());
        }
    }
    candidates.sort_by_key(|(rank, _)| *rank);

    let mut budget = Budget::new(SEARCH_BUDGET);
    let mut rivals: Vec<_> = candidates.into_iter().map(|(_, format)| format).collect();
    rivals.retain(|format| reproduce(format, samples, &mut budget).is_ok());
    // If an empty line follows the last case too, it belongs to each answer.
    if samples.iter().all(SampleFile::ends_with_empty_line) {
        for format in rivals.iter_mut().filter(|format| format.between == "\n") {
            format.before += &std::mem::take(&mut format.between);
        }
    }
    let format = rivals.first()?.clone();
    let fit = Fit { cases: read_cases(&format, samples)?, format, rivals };
    // With one disk, n and the count are both 1.
    (fit.most_disks() > 1).then_some(fit)
}

/// The lower, the likelier. They are compared in the order of these fields.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    answer_lines: usize,
    unlikelihood: i32,
    padding_cost: usize,
    lines_between: usize,
}

/// Each way to read the first lines of an output as one answer, and then the text between cases.
/// `None` if `reader` cannot read the inputs.
fn wordings(reader: &Format, samples: &[SampleFile]) -> Option<Vec<(Rank, Format)>> {
    let cases = read_cases(reader, samples)?;
    // The sample with the most cases also shows what stands between them.
    let (sample, shown) = samples.iter().zip(&cases).max_by_key(|(_, cases)| cases.len())?;
    let values = values(&shown[0], 1);
    let sizes_differ = cases.iter().flatten().any(|case| case.disks != values.disks);
    let lines = sample.output.split_inclusive('\n').take(MOST_LINES);
    let lines: Vec<_> = lines.take_while(|line| line.len() < 200).collect();

    let mut found = Vec::new();
    for answer_lines in 1..=lines.len() {
        let (answer, rest) = lines.split_at(answer_lines);
        let text = literal(&answer.concat());
        for pieces in generalised(&text, &known(reader, &values)).unwrap_or_default() {
            let before = template(&pieces);
            if !before.contains("{total") || !sizes_differ && !has_no_other_answer(&before) {
                continue;
            }
            let unlikelihood = -likelihood(&pieces, &values);
            let padding_cost = padding_cost(&pieces);
            for lines_between in 0..=rest.len() {
                let rank = Rank { answer_lines, unlikelihood, padding_cost, lines_between };
                let between = rest[..lines_between].concat();
                found.push((rank, Format { before: before.clone(), between, ..reader.clone() }));
            }
        }
    }
    Some(found)
}
