//! Tries every wording with every reading of the input, and keeps the most preferred that fit.

use super::blanks::restore_blanks;
use super::budget::Budget;
use super::doubts;
use super::frames::{framed, Framed};
use super::learn::{learn, Edges, Guess};
use super::locate::{locate, Slip};
use super::samples::{trimmed, Sample};
use super::shapes::{orders, punctuation, read_cases, reader, shapes, tokens, MOST_TOKENS};
use super::wording::{crowded, fields, generalised, paddings, Item, Wording};
use crate::format::{Case, Format, Naming};
use crate::template::Field;
use hanoi::cases::Cases;
use hanoi::solution::run_on;
use std::cmp::Reverse;
use std::collections::HashSet;

/// In about the work of one byte: a few passes over the largest sample.
const WORK: u64 = 1_200_000_000;
/// Stands for a peg that no move names. No sample holds this character.
const UNSEEN: &str = "\0";

/// The preferences, strongest first. Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    of_moves: MoveRank,
    paddings: usize,
    fields: Reverse<usize>,
    crowded: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct MoveRank {
    fields: Reverse<usize>,
    line_breaks: usize,
    paddings: usize,
}

impl MoveRank {
    fn of(wording: &Wording) -> MoveRank {
        let varies = |field: &(Field, _)| {
            matches!(field.0, Field::Step | Field::Disk | Field::From | Field::To)
        };
        MoveRank {
            fields: Reverse(fields(&wording.core).filter(varies).count()),
            line_breaks: wording.core.iter().filter(|&&item| item == Item::Char('\n')).count(),
            paddings: paddings(&wording.core),
        }
    }
}

/// A format in which the goal is the third peg, with the samples' cases as it reads them.
pub struct Fit {
    pub format: Format,
    pub cases: Vec<Vec<Case>>,
}

struct Search<'a> {
    samples: &'a [Sample],
    budget: Budget,
    /// Those of the best rank so far, no two alike.
    best: Option<(Rank, Fit)>,
    doubt: Option<String>,
    /// How far the best reading that failed got, and why it failed.
    misfit: Option<((u64, Reverse<MoveRank>), String)>,
}

pub fn fit(samples: &[Sample]) -> Result<Fit, String> {
    let marks = punctuation(samples);
    let words =
        samples.iter().flat_map(|s| tokens(&s.input, &marks).map(|span| s.input[span].to_string()));
    let words: Vec<_> = words.take(MOST_TOKENS + 1).collect();
    if words.len() > MOST_TOKENS {
        return Err(format!("the inputs hold over {MOST_TOKENS} values; a small sample is enough"));
    }
    let mut readings = Vec::new();
    for shape in shapes(samples) {
        let format = reader(&shape, &Default::default());
        match shape.naming() {
            // It cannot be read before the pegs' names are known.
            Naming::Picked => readings.push((shape, None)),
            _ => readings.extend(read_cases(&format, samples).map(|cases| (shape, Some(cases)))),
        }
    }

    let guesses = guesses(samples, &words.iter().cloned().collect());
    let mut search =
        Search { samples, budget: Budget::new(WORK), best: None, doubt: None, misfit: None };
    for (wording, name_sets) in &guesses {
        for (shape, cases) in &readings {
            let choices = match shape.naming() {
                Naming::Given => vec![vec![String::new(); 3]],
                Naming::Picked => name_sets.clone(),
                Naming::Fixed => name_sets.iter().flat_map(|names| orders(names)).collect(),
            };
            for pegs in choices.into_iter().flat_map(<[String; 3]>::try_from) {
                let format = reader(shape, &pegs);
                if search.budget.spend(300 * words.len()) {
                    let cases = cases.clone().filter(|_| shape.naming() == Naming::Given);
                    cases
                        .or_else(|| read_cases(&format, samples))
                        .inspect(|cases| search.try_wording(wording, &format, cases));
                }
            }
        }
    }
    let simplest = readings.iter().find_map(|(_, cases)| cases.as_ref());
    match (search.best, search.doubt, search.misfit, simplest) {
        (_, Some(doubt), ..) => Err(doubt),
        (Some(_), ..) | (_, _, None, _) if search.budget.is_spent() => {
            Err("the search for a format gave up; a smaller sample may do".into())
        }
        (Some((_, fit)), ..) if fit.format.pegs.iter().any(|name| name == UNSEEN) => {
            Err("the start peg's name never appears; add a sample with three disks or more".into())
        }
        (Some((_, fit)), ..) => Ok(fit),
        (_, _, Some((_, misfit)), _) => Err(misfit),
        (.., Some(cases)) => Err(doubts::no_moves(samples, cases)),
        (.., None) => Err(format!(
            "the input {:?} is not understood: each case must be n, alone or with the pegs' names",
            crate::check::shortened(samples[0].input.trim_end(), 60)
        )),
    }
}

/// Each wording in the longest samples, the most telling first, with its possible three names.
fn guesses(samples: &[Sample], input_words: &HashSet<String>) -> Vec<(Wording, Vec<Vec<String>>)> {
    let mut longest: Vec<_> = samples.iter().map(|sample| &sample.output).collect();
    longest.sort_by_key(|output| Reverse(output.len()));
    let learned =
        |edges| longest.iter().take(2).flat_map(move |output| learn(output, edges, input_words));
    let all: Vec<Guess> =
        [Edges::BetweenWords, Edges::Anywhere].into_iter().flat_map(learned).collect();
    let mut guesses: Vec<(Wording, Vec<Vec<String>>)> = Vec::new();
    for Guess { wording, .. } in &all {
        if guesses.iter().any(|known| known.0 == *wording) {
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
                sets.extend((!sets.contains(&set)).then_some(set));
            }
        }
        guesses.push((wording.clone(), sets));
    }
    guesses.sort_by_key(|guess| MoveRank::of(&guess.0));
    guesses
}

impl Search<'_> {
    fn try_wording(&mut self, wording: &Wording, reader: &Format, cases: &[Vec<Case>]) {
        let has_single_moves = cases.iter().flatten().any(|case| case.disks == 1);
        for wording in variants(wording, reader, cases) {
            let rank = MoveRank::of(&wording);
            if self.best.as_ref().is_some_and(|best| best.0.of_moves < rank)
                || !self.budget.spend(5000)
            {
                return;
            }
            for echoes in 0..if has_single_moves { 3 } else { 1 } {
                match self.try_variant(&wording, reader, cases, echoes) {
                    Ok(()) => break,
                    Err(slip) => {
                        let reach = (slip.fitted, Reverse(rank));
                        if !self.budget.is_spent()
                            && slip.fitted >= 3
                            && self.misfit.as_ref().is_none_or(|known| known.0 < reach)
                        {
                            self.misfit = Some((reach, doubts::misfit(&slip)));
                        }
                    }
                }
            }
        }
    }
}

impl<'a> Search<'a> {
    fn try_variant<'c>(
        &mut self,
        wording: &Wording,
        reader: &Format,
        cases: &'c [Vec<Case>],
        echoes: usize,
    ) -> Result<(), Slip<'c>>
    where
        'a: 'c,
    {
        let found = locate(wording, self.samples, cases, echoes, &mut self.budget)?;
        if found.iter().all(|found| found.values.disks < 2) {
            return Ok(());
        }
        for Framed { mut format, items } in framed(reader, wording, &found, &mut self.budget)? {
            let (of_moves, fields) = (MoveRank::of(wording), Reverse(fields(&items).count()));
            let rank =
                Rank { of_moves, paddings: paddings(&items), fields, crowded: crowded(&items) };
            if self.best.as_ref().is_some_and(|best| best.0 < rank)
                || !self.budget.spend(size(self.samples) + 3_000_000)
            {
                continue;
            }
            restore_blanks(&mut format, &found);
            let rival = self.best.as_ref().filter(|best| best.0 == rank);
            let doubt =
                rival.map(|(_, fit)| doubts::difference([&fit.format, &format], &fit.cases[0][0]));
            if doubt == Some(None) {
                continue;
            }
            let fitted = found.iter().map(|found| found.values.total).sum();
            self.samples.iter().try_for_each(|sample| reproduce(&format, sample, fitted))?;
            match doubt.flatten() {
                Some(doubt) => self.doubt = self.doubt.take().or(Some(doubt)),
                None => {
                    (self.best, self.doubt) =
                        (Some((rank, Fit { format, cases: cases.to_vec() })), None)
                }
            }
        }
        Ok(())
    }
}

fn size(samples: &[Sample]) -> usize {
    samples.iter().map(Sample::size_bound).sum()
}

/// The wording with its constants as fields where they can be, and padded, the likeliest first.
fn variants(wording: &Wording, reader: &Format, cases: &[Vec<Case>]) -> Vec<Wording> {
    let sizes: std::collections::BTreeSet<_> =
        cases.iter().flatten().map(|case| case.disks).collect();
    let mut known: Vec<_> = sizes.iter().map(|disks| (Field::Disks, disks.to_string())).collect();
    known.extend(sizes.iter().map(|&disks| (Field::Total, ((1u128 << disks) - 1).to_string())));
    known.extend(
        (1..=3)
            .filter(|_| reader.shape.cases != Cases::One)
            .map(|case| (Field::Case, case.to_string())),
    );
    let readings = |items: &Vec<Item>| {
        generalised(items, &known).filter(|all| all.len() <= 64).unwrap_or(vec![items.clone()])
    };
    let (cores, gaps) = (readings(&wording.core), readings(&wording.gap));
    let pairs = cores
        .iter()
        .flat_map(|core| gaps.iter().map(|gap| Wording { core: core.clone(), gap: gap.clone() }));
    let mut variants: Vec<_> =
        pairs.flat_map(|wording| wording.with_paddings()).take(10_000).collect();
    variants.sort_by_key(MoveRank::of);
    variants
}

/// The last word is with the code that users will run.
fn reproduce<'a>(format: &Format, sample: &'a Sample, fitted: u64) -> Result<(), Slip<'a>> {
    let mut printed = std::io::Cursor::new(vec![0; sample.size_bound()].into_boxed_slice());
    let solved =
        run_on(&mut sample.input.as_bytes(), &mut printed, |input, out| format.solve(input, out));
    let printed =
        trimmed(&String::from_utf8_lossy(&printed.get_ref()[..printed.position() as usize]));
    if solved.is_ok() && printed == sample.output {
        return Ok(());
    }
    let offset = printed.bytes().zip(sample.output.bytes()).take_while(|(a, b)| a == b).count();
    Err(Slip { sample, offset, fitted, why: "the other samples are printed differently".into() })
}
