//! Says why samples are refused: no reading fits them, or two do that differ.

use super::guesses::UNSEEN;
use super::locate::{at_step, values, Mismatch};
use super::samples::{line_at, Sample};
use super::search::{fit, Fit};
use crate::catalog::format::{Case, Format, Naming};
use crate::text::shortened;
use hanoi::cases::Cases;
use hanoi::internal::template::{parse, rendered};
use hanoi::listing::MAX_DISKS;

pub fn mismatch_text(Mismatch { sample, offset, why, .. }: &Mismatch) -> String {
    let (number, text) = line_at(&sample.output, *offset);
    let (place, why) = (format!("{}, line {number}", sample.name), shortened(why, 200));
    match *offset < sample.output.len() {
        true => format!("{place} does not fit: it is {:?}, but {why}", shortened(text, 60)),
        false => format!("{place} is missing: {why}"),
    }
}

/// Why nothing fits. `furthest` is the most moves that a reading fitted, and its mismatch.
pub fn no_fit(samples: &[Sample], cases: &[Vec<Case>], furthest: Option<(u64, String)>) -> String {
    let disks = |cases: &[Case]| cases.iter().map(|case| case.disks).max().unwrap_or(0);
    let Some((sample, cases)) = samples.iter().zip(cases).max_by_key(|pair| disks(pair.1)) else {
        return String::new();
    };
    let fitted = furthest.as_ref().map_or(0, |furthest| furthest.0.into());
    let why = match (cause(sample, cases, fitted), furthest, disks(cases)) {
        (.., 0 | 1) => {
            return "with one disk the spare peg never appears; add a sample with two disks or more"
                .into()
        }
        (Some(cause), ..) => format!("{} {cause}, and we cannot infer such a format", sample.name),
        (_, Some((_, mismatch)), _) => mismatch,
        (.., disks) => {
            let short = if disks == 2 {
                ". A three-move sample is too short to tell a typo from a different format"
            } else {
                ""
            };
            let why = format!(
                "we find no list of the {} moves for n = {disks}{short}",
                (1u128 << disks) - 1
            );
            mismatch_text(&Mismatch { sample, offset: 0, fitted: 0, why })
        }
    };
    with_next_step(why, sample)
}

/// Adds the built-in program that is nearest to the sample.
pub fn with_next_step(why: String, sample: &Sample) -> String {
    let nearest = match sample.output.lines().take(8).map(|line| numbers(line).len()).max() {
        _ if why.contains("contents") => "paiza-hanoi",
        Some(0) => "classic-arrows",
        Some(1 | 3) => "classic",
        _ => "classic-trace",
    };
    format!("{why}. If the sample is right, run `hanoi bundle {nearest} -o main.c` and edit its output line")
}

fn numbers(text: &str) -> Vec<u32> {
    text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
}

/// Whether the numbers hold the disks from 1 to `disks` in a row, in either direction.
fn has_tower(numbers: &[u32], disks: u32) -> bool {
    let is_tower =
        |run: &[u32]| run.iter().copied().eq(1..=disks) || run.iter().rev().copied().eq(1..=disks);
    numbers.windows(disks.max(1) as usize).any(is_tower)
}

/// A kind of format that we know and cannot fit.
fn cause(sample: &Sample, cases: &[Case], fitted: u128) -> Option<&'static str> {
    let (disks, text) = (cases[0].disks, sample.output.to_lowercase());
    let (total, lines) =
        ((1u128 << disks) - 1, Vec::from_iter(text.lines().take(200).map(numbers)));
    // Whether some column of numbers runs like this through the first moves.
    let has_column = |value: &dyn Fn(u32) -> u32| {
        let holds = |rows: &[Vec<u32>], column| {
            (1..).zip(rows).all(|(step, row)| row.get(column) == Some(&value(step)))
        };
        disks >= 2
            && lines
                .windows(total.min(7) as usize)
                .take(6)
                .any(|rows| (0..4).any(|column| holds(rows, column)))
    };
    let often = |word: &str| text.matches(word).count() as u128;
    let opening: String = text.chars().take(20).collect();
    let is_frequent =
        |disk| numbers(&text).iter().filter(|&&number| number == disk).count() as u128 >= total;
    // With each word on a line of its own, the sample's line breaks no longer matter.
    let reflowed = Vec::from_iter(sample.output.split_whitespace()).join("\n");
    let turns = often("left") + often("right") + often("clockwise");
    let changes = lines.windows(2).filter(|pair| pair[0].len() != pair[1].len()).count() as u128;
    let shows_piles = lines.iter().any(|line| has_tower(line, disks))
        && (text.contains("[]") || changes >= total.min(20))
        // If most moves fit, the rest have a typo.
        && (fitted <= 4 || 2 * fitted <= total);
    Some(match () {
        _ if (2..=total * cases.len() as u128 * 2 / 3)
            .contains(&(text.lines().count() as u128))
            // This also ends the recursion, since a reflowed sample has one word a line.
            && (cases.len() + 1..reflowed.lines().count()).contains(&text.lines().count())
            && fit(&[Sample::new(String::new(), &sample.input, &reflowed)]).is_ok() =>
        {
            "has several moves on a line"
        }
        _ if cases.len() > 1
            && fitted > cases.iter().map(|case| (1 << case.disks) - 1).sum()
            && often(&opening) == cases.len() as u128 + 1
            && text.lines().last().is_some_and(|last| last.starts_with(&opening)) =>
        {
            "has a prompt before every case, and one more at the end"
        }
        _ if shows_piles && (1..=disks).all(is_frequent) => {
            "prints the pegs' contents after each move"
        }
        _ if has_column(&|step| step.trailing_zeros()) => "counts the disks from 0",
        _ if has_column(&|step| disks - step.trailing_zeros()) => {
            "counts the disks from the largest"
        }
        _ if has_column(&|step| step - 1) => "counts the steps from 0",
        _ if often("1st") > 0 && often("2nd") > 0
            || often("first d") > 1 && often("second d") > 0 =>
        {
            "uses ordinals (1st, 2nd)"
        }
        _ if turns >= total.max(3)
            && turns <= text.lines().count() as u128
            && often("mid") + often("cent") == 0 =>
        {
            "gives a direction in place of the pegs"
        }
        _ => return None,
    })
}

/// Text beside the moves that only one size shows, and that hardly stays the same for others.
pub fn unlikely_constant(Fit { format, cases, .. }: &Fit, sample: &Sample) -> Option<String> {
    let disks = cases[0][0].disks;
    let text = [&format.before, &format.after]
        .map(|text| rendered(&parse(text), &values(&cases[0][0], 1)))
        .concat();
    let lists_disks = |line: &&str| {
        has_tower(&numbers(line), disks)
            && (disks > 2 || line.contains("[2"))
            && !line.trim_matches(|c: char| !c.is_ascii_digit()).contains(char::is_alphabetic)
            && !line.to_lowercase().contains("pegs")
    };
    let is_number =
        |line: &&str| !line.is_empty() && line.bytes().all(|byte| byte.is_ascii_digit());
    let why = match (text.lines().find(lists_disks), format.before.lines().chain(format.after.lines()).find(is_number)) {
        (Some(line), _) => with_next_step(format!("the line {:?} lists the disks of a peg, and we cannot infer such a line", shortened(line, 60)), sample),
        (_, line) => format!("the line {:?} is neither n nor the number of moves; if it is no typo, a sample with another n would settle it", shortened(line?, 60)),
    };
    cases.iter().flatten().all(|case| case.disks == disks).then_some(why)
}

/// If two formats differ on some input: how they differ, and the sample that would tell them apart.
pub fn difference(formats: [&Format; 2], shown: &Case) -> Option<(String, String)> {
    let [first, second] = formats;
    if first.shape != second.shape {
        let [first, second] = formats.map(Format::input_in_words);
        return Some((
            format!("the input may be ({first}) or ({second})"),
            "a sample whose values all differ".into(),
        ));
    }
    let other_names = ["p", "q", "r"].map(String::from);
    let place = if first.shape.cases == Cases::One { "" } else { " in its first case" };
    let probes = [
        (1, &shown.names, place, true),
        (2, &shown.names, " in its second case", first.shape.cases != Cases::One),
        (1, &other_names, " and other pegs", first.shape.naming() != Naming::Fixed),
    ];
    for (number, names, more, _) in probes.into_iter().filter(|probe| probe.3) {
        for disks in (2..=MAX_DISKS).chain([1]) {
            let [ours, theirs] = formats.map(|format| {
                let names =
                    if format.shape.naming() == Naming::Fixed { &format.pegs } else { names };
                excerpts(format, &Case { disks, names: names.clone() }, number)
            });
            if let Some((ours, theirs)) = ours.iter().zip(&theirs).find(|(a, b)| a != b) {
                let (ours, theirs) =
                    ours.lines().zip(theirs.lines()).find(|(a, b)| a != b).unwrap_or_default();
                let [ours, theirs] =
                    [ours, theirs].map(|line| shortened(&line.replace(UNSEEN, "?"), 60));
                let sample = format!("a sample with {}{more}", crate::text::counted(disks, "disk"));
                return Some((
                    format!("two readings fit, and print {ours:?} or {theirs:?}"),
                    sample,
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
