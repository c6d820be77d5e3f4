//! Fits samples whose answer is the number of moves alone.

use super::locate::values;
use super::rank::{likelihood, padding_cost};
use super::samples::Sample;
use super::search::{reproduce, Fit};
use super::shapes::{punctuation, read_cases, reader, shapes};
use super::wording::{fields, generalised, known, literal, template};
use crate::catalog::format::{Format, Naming};
use hanoi::internal::template::{Field, Piece};

/// One case's answer and the text between two cases have at most this many lines together.
const MOST_LINES: usize = 6;

/// Whether the text around the count can be mere words. With one size, it may hide more answers.
fn is_wording(pieces: &[Piece<char>], sizes_differ: bool) -> bool {
    let text =
        String::from_iter(
            pieces.iter().map(|piece| if let Piece::Text(c) = piece { *c } else { '_' }),
        );
    let has_numbers = text.contains(|c: char| c.is_ascii_digit()) && !text.contains("2^");
    let lists_moves =
        text.split_whitespace().count() > 20 || text.matches(['A', 'B', 'C', '>']).count() > 5;
    sizes_differ || !has_numbers && !lists_moves && text.trim().lines().count() <= 2
}

pub fn fit(samples: &[Sample]) -> Option<Fit> {
    let mut candidates = Vec::new();
    for shape in shapes(&samples[0].input, &punctuation(samples))
        .iter()
        .filter(|shape| shape.naming() == Naming::Fixed)
    {
        let reader = reader(shape, &["A", "B", "C"].map(String::from));
        let Some(cases) = read_cases(&reader, samples) else { continue };
        // The sample with the most cases also shows what stands between them.
        let (sample, shown) = samples.iter().zip(&cases).max_by_key(|pair| pair.1.len())?;
        let lines: Vec<_> = sample
            .output
            .split_inclusive('\n')
            .take(MOST_LINES)
            .take_while(|line| line.len() < 200)
            .collect();
        for (own, all) in (1..=lines.len()).flat_map(|all| (1..=all).map(move |own| (own, all))) {
            let readings = generalised(
                &literal(&lines[..own].concat()),
                &known(&reader, &values(&shown[0], 1)),
            );
            for pieces in readings
                .unwrap_or_default()
                .iter()
                .filter(|pieces| fields(pieces).any(|field| field.0 == Field::Total))
            {
                let rank = (own, -likelihood(pieces, &shown[0].names), padding_cost(pieces), all);
                let format = Format {
                    before: template(pieces),
                    between: lines[own..all].concat(),
                    ..reader.clone()
                };
                let sizes_differ = cases.iter().flatten().any(|case| case.disks != shown[0].disks);
                candidates.extend(is_wording(pieces, sizes_differ).then_some((rank, format)));
            }
        }
    }
    candidates.sort_by_key(|candidate| candidate.0);
    let fits = |format: &Format| samples.iter().all(|sample| reproduce(format, sample, 0).is_ok());
    let mut format = candidates.into_iter().map(|candidate| candidate.1).take(2000).find(fits)?;
    if format.between == "\n" && samples.iter().all(Sample::ends_with_empty_line) {
        format.before += &std::mem::take(&mut format.between);
    }
    Some(Fit { cases: read_cases(&format, samples)?, format }).filter(|fit| fit.most_disks() >= 2)
}
