//! Says why samples are refused: no reading fits them, or two do that differ.

use super::locate::values;
use super::samples::SampleFile;
use super::search::{fit, Failure, Fit, Furthest};
use crate::rules::format::{Case, Naming};
use crate::text::{counted, listed, shortened};
use hanoi::internal::template::{parse, rendered};

const OTHER_PUZZLES: &str = "`hanoi list` shows the puzzles that we know";

/// A kind of format that we know and cannot fit.
#[derive(Clone, Copy, PartialEq)]
enum Cause {
    SeveralMovesOnALine,
    Prompts,
    Piles,
    DisksFromZero,
    DisksFromLargest,
    StepsFromZero,
    Ordinals,
    Directions,
}

impl Cause {
    /// Whether we find it only where the moves are the usual ones.
    fn shows_usual_moves(self) -> bool {
        use Cause::*;
        matches!(self, SeveralMovesOnALine | Prompts | DisksFromZero | DisksFromLargest)
    }

    fn text(self) -> &'static str {
        match self {
            Cause::SeveralMovesOnALine => "has several moves on a line",
            Cause::Prompts => "has a prompt before every case, and one more at the end",
            Cause::Piles => "prints the pegs' contents after each move",
            Cause::DisksFromZero => "counts the disks from 0",
            Cause::DisksFromLargest => "counts the disks from the largest",
            Cause::StepsFromZero => "counts the steps from 0",
            Cause::Ordinals => "uses ordinals (1st, 2nd)",
            Cause::Directions => "gives a direction in place of the pegs",
        }
    }
}

pub fn refusal(failure: Failure, samples: &[SampleFile]) -> String {
    match failure {
        Failure::Refused(why) => why,
        Failure::NoFit { cases: Some(cases), furthest } => no_fit(samples, &cases, furthest),
        Failure::NoFit { furthest: Some(furthest), .. } if furthest.is_nearly_usual => {
            with_next_step(furthest.why)
        }
        Failure::NoFit { .. } => format!(
            "the input {:?} is not understood: a case must be n (0 to 64; for a larger count, see \
             luogu-p1760), alone or with the pegs' names. `hanoi list` shows the other puzzles that we know",
            shortened(samples[0].input.trim_end(), 60)
        ),
    }
}

fn no_fit(samples: &[SampleFile], cases: &[Vec<Case>], furthest: Option<Furthest>) -> String {
    let disks = |cases: &[Case]| cases.iter().map(|case| case.disks).max().unwrap_or(0);
    let Some((sample, cases)) = samples.iter().zip(cases).max_by_key(|(_, cases)| disks(cases))
    else {
        return String::new();
    };
    let fitted = furthest.as_ref().map_or(0, |furthest| furthest.moves.into());
    let name = &sample.name;
    let disks = disks(cases);
    if sample.output.is_empty() {
        return format!("{name} is empty; paste the sample's output into it");
    }
    if disks < 2 && sample.output.trim().lines().count() <= 2 * cases.len() {
        return "with one disk the spare peg never appears; add a sample with two disks or more"
            .into();
    }
    let typo = furthest.filter(|furthest| furthest.is_nearly_usual);
    match (cause(sample, cases, fitted).filter(|_| disks >= 2), typo) {
        (Some(cause), _) => {
            let why = format!("{name} {}, and we cannot infer such a format", cause.text());
            if cause.shows_usual_moves() {
                with_next_step(why)
            } else {
                format!("{why}. {OTHER_PUZZLES}")
            }
        }
        (None, Some(typo)) => with_next_step(typo.why),
        (None, None) => {
            let moves = counted((1u128 << disks) - 1, "move");
            let larger = if disks < 3 { ", or add a sample with 3 disks" } else { "" };
            format!(
                "{name} does not look like the usual puzzle, which takes {moves} for n = {disks}. \
                 If it is the usual one, copy the sample again{larger}. {OTHER_PUZZLES}"
            )
        }
    }
}

/// For a sample with the usual moves.
fn with_next_step(why: String) -> String {
    format!(
        "{why}. If the sample is right, choose a file from the table of listings in \
         docs/problems.md, edit its output line, and check that its tower ends on your goal"
    )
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

fn cause(sample: &SampleFile, cases: &[Case], fitted: u128) -> Option<Cause> {
    let disks = cases[0].disks;
    let text = sample.output.to_lowercase();
    let total = (1u128 << disks) - 1;
    let lines = Vec::from_iter(text.lines().take(200).map(numbers));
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
    let line_count = text.lines().count();
    let is_dense = (2..=total * cases.len() as u128 * 2 / 3).contains(&(line_count as u128));
    if is_dense && fit(&[SampleFile::new(String::new(), &sample.input, &reflowed)]).is_ok() {
        Some(Cause::SeveralMovesOnALine)
    } else if cases.len() > 1
        && fitted > cases.iter().map(|case| (1 << case.disks) - 1).sum()
        && often(&opening) == cases.len() as u128 + 1
        && text.lines().last().is_some_and(|last| last.starts_with(&opening))
    {
        Some(Cause::Prompts)
    } else if shows_piles && (1..=disks).all(is_frequent) {
        Some(Cause::Piles)
    } else if has_column(&|step| step.trailing_zeros()) {
        Some(Cause::DisksFromZero)
    } else if has_column(&|step| disks - step.trailing_zeros()) {
        Some(Cause::DisksFromLargest)
    } else if has_column(&|step| step - 1) {
        Some(Cause::StepsFromZero)
    } else if often("1st") > 0 && often("2nd") > 0 || often("first d") > 1 && often("second d") > 0
    {
        Some(Cause::Ordinals)
    } else if (total.max(3)..=line_count as u128).contains(&turns)
        && often("mid") + often("cent") == 0
    {
        Some(Cause::Directions)
    } else {
        None
    }
}

/// Text beside the moves that only one size shows, and that hardly stays the same for others.
pub fn unlikely_constant(Fit { format, cases, .. }: &Fit) -> Option<String> {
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
        (Some(line), _) => with_next_step(format!("the line {:?} lists the disks of a peg, and we cannot infer such a line", shortened(line, 60))),
        (_, line) => format!("the line {:?} is neither n nor the number of moves; if it is no typo, a sample with another n would settle it", shortened(line?, 60)),
    };
    cases.iter().flatten().all(|case| case.disks == disks).then_some(why)
}

/// A refusal for pegs such as A, B and D. With two disks, a puzzle with more pegs looks the same.
pub fn skipped_peg(fit: &Fit) -> Option<String> {
    let names = &fit.format.pegs;
    if fit.format.is_count() || fit.format.shape.naming() == Naming::Given || fit.most_disks() > 2 {
        return None;
    }
    let span = |places: Option<Vec<u32>>| {
        let places = places?;
        Some(places.iter().max()? - places.iter().min()?)
    };
    let numbers = span(names.iter().map(|name| name.parse().ok()).collect());
    let letter = |name: &String| name.parse().ok().filter(char::is_ascii_alphabetic).map(u32::from);
    // Letters that are far apart, such as S, A and D, are the initials of words.
    let letters = span(names.iter().map(letter).collect()).filter(|&span| span <= 5);
    let mut sorted = Vec::from_iter(names.iter().map(String::as_str));
    sorted.sort();
    (numbers.or(letters)? > 2).then(|| {
        format!(
            "the pegs are {}, so the puzzle may have more than three; add a sample with three disks",
            listed(&sorted, "and")
        )
    })
}
