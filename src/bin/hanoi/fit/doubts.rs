//! Says why samples are refused: no reading fits them, or two do that differ.

use super::locate::{at_step, rendered, values, Slip};
use super::samples::Sample;
use crate::check::shortened;
use crate::format::{Case, Format, Naming};
use crate::template::parse;
use hanoi::cases::Cases;
use hanoi::listing::MAX_DISKS;

pub fn misfit(slip: &Slip) -> String {
    let (place, text) = slip.sample.line_at(slip.offset);
    let why = shortened(&slip.why, 200);
    match slip.offset < slip.sample.output.len() {
        true => format!("{place} does not fit: it is {:?}, but {why}", shortened(text, 60)),
        false => format!("{place} is missing: {why}"),
    }
}

/// For samples in which no three moves in a row were found.
pub fn no_moves(samples: &[Sample], cases: &[Vec<Case>]) -> String {
    let disks = |cases: &[Case]| cases.iter().map(|case| case.disks).max().unwrap_or(0);
    let pairs = samples.iter().zip(cases).map(|(sample, cases)| (sample, disks(cases)));
    let Some((sample, disks @ 2..)) = pairs.max_by_key(|pair| pair.1) else {
        return "with one disk the spare peg never appears; add a sample with two disks or more"
            .into();
    };
    if shows_piles(&sample.output, disks) {
        return format!(
            "{} prints the pegs' contents after each move, which cannot be worked out",
            sample.name
        );
    }
    let lines: Vec<_> = sample.output.lines().collect();
    let offset = |index: usize| lines[..index].iter().map(|line| line.len() + 1).sum();
    let outline = |index: usize| lines[index].replace(char::is_alphanumeric, "");
    let is_odd_one_out = |&odd: &usize| {
        lines.len() == 3
            && outline((odd + 1) % 3) == outline((odd + 2) % 3)
            && outline(odd) != outline((odd + 1) % 3)
    };
    let total = (1u128 << disks) - 1;
    let (offset, why) = match (0..3).find(is_odd_one_out) {
        Some(odd) => (offset(odd), "the other lines are worded differently".to_string()),
        None if lines.len() != 1 && (lines.len() as u128) < total => {
            (offset(lines.len()), format!("n = {disks} takes {total} moves; a line may be lost, or this is another puzzle"))
        }
        None => (0, format!("nothing from there on reads as the {total} moves for n = {disks}; a typing slip, or another puzzle?")),
    };
    misfit(&Slip { sample, offset, fitted: 0, why })
}

/// Whether every disk is named about once a move, and the whole tower at least twice.
fn shows_piles(output: &str, disks: u32) -> bool {
    let numbers: Vec<u32> =
        output.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
    let is_frequent =
        |disk| numbers.iter().filter(|&&number| number == disk).count() as u128 + 1 >= 1 << disks;
    let is_tower =
        |run: &&[u32]| run.iter().copied().eq(1..=disks) || run.iter().rev().copied().eq(1..=disks);
    (1..=disks).all(is_frequent) && numbers.windows(disks as usize).any(|run| is_tower(&run))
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
    let mut probes = vec![(1, &shown.names, "")];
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
                    "two readings fit, and print {ours:?} or {theirs:?}; a sample with {disks} disks{more} would settle it"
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
