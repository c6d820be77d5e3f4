//! Fits samples whose answer is the number of moves alone.

use super::budget::Budget;
use super::locate::values;
use super::rank::{likelihood, padding_cost};
use super::samples::SampleFile;
use super::search::{reproduce, Fit, WORK};
use super::shapes::{punctuation, read_cases, reader, shapes, tokens, MOST_TOKENS};
use super::wording::{generalised, known, literal, template};
use crate::rules::format::{Format, Naming};

/// One case's answer and the text between two cases have at most this many lines together.
const MOST_LINES: usize = 6;

/// With one size, more answers or a list of moves could pass for the wording of a count.
fn is_mere_wording(template: &str) -> bool {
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
    let (mut candidates, marks) = (Vec::new(), punctuation(samples));
    let is_small = samples.iter().flat_map(|s| tokens(&s.input, &marks)).nth(MOST_TOKENS).is_none();
    let shapes = is_small.then(|| shapes(&samples[0].input, &marks))?;
    for shape in shapes.iter().filter(|shape| shape.naming() == Naming::Fixed) {
        let reader = reader(shape, &["A", "B", "C"].map(String::from));
        let Some(cases) = read_cases(&reader, samples) else { continue };
        // The sample with the most cases also shows what stands between them.
        let (sample, shown) = samples.iter().zip(&cases).max_by_key(|(_, cases)| cases.len())?;
        let (values, lines) = (values(&shown[0], 1), sample.output.split_inclusive('\n'));
        let lines = Vec::from_iter(lines.take(MOST_LINES).take_while(|line| line.len() < 200));
        let sizes_differ = cases.iter().flatten().any(|case| case.disks != values.disks);
        for (own, all) in (1..=lines.len()).flat_map(|all| (1..=all).map(move |own| (own, all))) {
            let text = literal(&lines[..own].concat());
            for pieces in generalised(&text, &known(&reader, &values)).unwrap_or_default() {
                let (before, between) = (template(&pieces), lines[own..all].concat());
                if before.contains("{total") && (sizes_differ || is_mere_wording(&before)) {
                    let rank = (own, -likelihood(&pieces, &values), padding_cost(&pieces), all);
                    candidates.push((rank, Format { before, between, ..reader.clone() }));
                }
            }
        }
    }
    candidates.sort_by_key(|(rank, _)| *rank);
    let (formats, mut budget) =
        (candidates.into_iter().map(|(_, format)| format), Budget::new(WORK));
    let mut rivals = Vec::from_iter(formats.filter(|f| reproduce(f, samples, &mut budget).is_ok()));
    if samples.iter().all(SampleFile::ends_with_empty_line) {
        for format in rivals.iter_mut().filter(|format| format.between == "\n") {
            format.before += &std::mem::take(&mut format.between);
        }
    }
    let format = rivals.first()?.clone();
    Some(Fit { cases: read_cases(&format, samples)?, format, rivals })
        .filter(|f| f.most_disks() > 1)
}
