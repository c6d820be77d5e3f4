//! Tries every wording with every reading of the input, and keeps the most preferred that fit.

use super::blanks::restore_blanks;
use super::budget::Budget;
use super::diagnostics::{self, difference};
use super::frames::framed;
use super::guesses::{guesses, variants, UNSEEN};
use super::locate::{locate, Mismatch};
use super::rank::{move_rank, MoveRank, Rank};
use super::samples::{line_at, trimmed, Sample};
use super::shapes::{punctuation, read_cases, reader, shapes, tokens, MOST_TOKENS};
use super::wording::Wording;
use crate::catalog::format::{Case, Format, Naming, Shape};
use crate::catalog::generators::permutations;
use crate::text::{shared_length, shortened};
use hanoi::solution::{run_on, Input, Output};
use std::cmp::Reverse;

/// In about the work of one byte: a few passes over the largest sample.
pub const WORK: u64 = 900_000_000;
const ATTEMPT_WORK: usize = 10_000;

/// A format in which the goal is the third peg, with the samples' cases as it reads them.
pub struct Fit {
    pub format: Format,
    pub cases: Vec<Vec<Case>>,
    /// Other formats that print the samples too, the likeliest first.
    pub rivals: Vec<Format>,
}

impl Fit {
    pub fn most_disks(&self) -> u32 {
        self.cases.iter().flatten().map(|case| case.disks).max().unwrap_or(0)
    }
}

/// Moves fitted, then the wording's rank, then the offset of the mismatch. More is better.
type Reach = (u64, Reverse<MoveRank>, usize);

struct Search<'a> {
    samples: &'a [Sample],
    budget: Budget,
    /// Every format that prints the samples.
    fits: Vec<(Rank, Format)>,
    /// How far the best reading that failed got, and why it failed.
    furthest: Option<(Reach, String)>,
}

pub fn fit(samples: &[Sample]) -> Result<Fit, String> {
    let marks = punctuation(samples);
    let words =
        samples.iter().flat_map(|s| tokens(&s.input, &marks).map(|span| s.input[span].to_string()));
    let words: Vec<_> = words.take(MOST_TOKENS + 1).collect();
    if words.len() > MOST_TOKENS {
        return Err(format!("the inputs hold over {MOST_TOKENS} values; a small sample is enough"));
    }
    let cases = |shape: &Shape| read_cases(&reader(shape, &Default::default()), samples);
    let mut shapes = shapes(&samples[0].input, &marks);
    // An input that picks pegs cannot be read before their names are known.
    shapes.retain(|shape| shape.naming() == Naming::Picked || cases(shape).is_some());

    let words = words.into_iter().collect();
    let mut search =
        Search { samples, budget: Budget::new(WORK), fits: Vec::new(), furthest: None };
    for (wording, name_sets) in &guesses(samples, &words) {
        for shape in &shapes {
            let choices = match shape.naming() {
                Naming::Given => vec![vec![String::new(); 3]],
                Naming::Fixed => name_sets.iter().flat_map(|names| permutations(names)).collect(),
                Naming::Picked => {
                    let is_picked = |names: &&Vec<String>| {
                        names.iter().filter(|&name| words.contains(name)).count() >= 2
                    };
                    name_sets.iter().filter(is_picked).cloned().collect()
                }
            };
            for pegs in choices.into_iter().flat_map(<[String; 3]>::try_from) {
                search.try_wording(wording, &reader(shape, &pegs));
            }
        }
    }
    if search.budget.is_spent() && (!search.fits.is_empty() || search.furthest.is_none()) {
        return Err("the search for a format gave up; a smaller sample may do".into());
    }
    search.fits.sort_by_key(|fit| fit.0);
    let furthest = search.furthest.map(|(reach, why)| (reach.0, why));
    match (&search.fits[..], furthest, shapes.iter().find_map(cases)) {
        ([best, others @ ..], ..) => choose(best, others, samples),
        (_, furthest, Some(cases)) => Err(diagnostics::no_fit(samples, &cases, furthest)),
        (_, Some((_, why)), None) => Err(diagnostics::with_next_step(why, &samples[0])),
        (.., None) => Err(format!(
            "the input {:?} is not understood: a case must be n (0 to 64; for a larger count, see luogu-p1760), \
             alone or with the pegs' names. `hanoi list` shows the other puzzles that we know",
            shortened(samples[0].input.trim_end(), 60)
        )),
    }
}

/// Fails if another format ranks as well as the best, and differs from it.
fn choose(
    best: &(Rank, Format),
    others: &[(Rank, Format)],
    samples: &[Sample],
) -> Result<Fit, String> {
    let (format, cases) = (best.1.clone(), read_cases(&best.1, samples).unwrap_or_default());
    let mut equals = others.iter().take_while(|other| other.0 == best.0);
    if let Some((how, sample)) =
        equals.find_map(|other| difference([&format, &other.1], &cases[0][0]))
    {
        return Err(format!("{how}; {sample} would settle it"));
    }
    if format.pegs.iter().any(|name| name == UNSEEN) {
        return Err(
            "the start peg's name never appears; add a sample with three disks or more".into()
        );
    }
    let fit = Fit { format, cases, rivals: others.iter().map(|other| other.1.clone()).collect() };
    diagnostics::unlikely_constant(&fit, &samples[0]).map_or(Ok(fit), Err)
}

impl<'a> Search<'a> {
    fn try_wording(&mut self, wording: &Wording, reader: &Format) {
        let rank = move_rank(wording);
        let is_outranked = self.fits.first().is_some_and(|fit| fit.0.of_moves < rank);
        if is_outranked || !self.budget.spend(ATTEMPT_WORK) {
            return;
        }
        let Some(cases) = read_cases(reader, self.samples) else { return };
        self.budget.spend(500 * cases.iter().flatten().count());
        let has_single_moves = cases.iter().flatten().any(|case| case.disks == 1);
        let longest = self.samples.iter().zip(&cases).rev().max_by_key(|pair| pair.0.output.len());
        let first_case = longest.and_then(|pair| pair.1.iter().find(|case| case.disks > 1));
        let opening = first_case.map_or(0, |case| if case.disks > 2 { 7 } else { 3 });
        for (index, wording) in variants(wording, reader, &cases).iter().enumerate() {
            for echoes in 0..if has_single_moves { 3 } else { 1 } {
                let Err(mismatch) = self.try_variant(wording, reader, &cases, echoes) else {
                    break;
                };
                let reach = (mismatch.fitted, Reverse(rank), mismatch.offset);
                let is_further = self.furthest.as_ref().map_or(true, |known| known.0 < reach);
                if self.budget.spend(ATTEMPT_WORK) && reach.0 >= 3 && is_further {
                    self.furthest = Some((reach, diagnostics::mismatch_text(&mismatch)));
                }
                // The first variant is the text as it was seen, so its opening must fit somewhere.
                if self.budget.is_spent() || index == 0 && reach.0 < opening {
                    return;
                }
            }
        }
    }

    fn try_variant<'c>(
        &mut self,
        wording: &Wording,
        reader: &Format,
        cases: &'c [Vec<Case>],
        echoes: usize,
    ) -> Result<(), Mismatch<'c>>
    where
        'a: 'c,
    {
        let found = locate(wording, self.samples, cases, echoes, &mut self.budget)?;
        if found.iter().all(|found| found.values.disks < 2) {
            return Ok(());
        }
        // All moves fit, which beats a reading that gets as far with a mismatch among them.
        let fitted = 1 + found.iter().map(|found| found.values.total).sum::<u64>();
        let (count, mut first_mismatch) = (self.fits.len(), None);
        let formats = framed(reader, wording, &found, &mut self.budget);
        for (rank, mut format) in formats.map_err(|mismatch| Mismatch { fitted, ..mismatch })? {
            restore_blanks(&mut format, &found);
            match reproduce(&format, self.samples, &mut self.budget) {
                Ok(()) => self.fits.push((rank, format)),
                Err(mismatch) => first_mismatch = first_mismatch.or(Some(mismatch)),
            }
        }
        let mismatch = first_mismatch.filter(|_| self.fits.len() == count);
        mismatch.map_or(Ok(()), |mismatch| Err(Mismatch { fitted, ..mismatch }))
    }
}

/// The final check uses the code that users will run.
pub fn reproduce<'a>(
    format: &Format,
    samples: &'a [Sample],
    budget: &mut Budget,
) -> Result<(), Mismatch<'a>> {
    samples.iter().try_for_each(|sample| {
        let mut printed = std::io::Cursor::new(vec![0; sample.size_bound()].into_boxed_slice());
        let solve = |input: &mut Input, out: &mut Output| format.solve(input, out);
        let is_solved = budget.spend(sample.size_bound() + 300 * sample.input.len() + ATTEMPT_WORK)
            && run_on(&mut sample.input.as_bytes(), &mut printed, solve).is_ok();
        let printed =
            trimmed(&String::from_utf8_lossy(&printed.get_ref()[..printed.position() as usize]));
        if is_solved && printed == sample.output {
            return Ok(());
        }
        let offset = shared_length(&printed, &sample.output);
        let why = format!("the other cases suggest {:?}", line_at(&printed, offset).1);
        Err(Mismatch { sample, offset, fitted: 0, why })
    })
}
