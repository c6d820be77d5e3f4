//! Tries every wording with every reading of the input, and keeps the most preferred that fit.

use super::blanks::restore_blanks;
use super::budget::Budget;
use super::diagnostics;
use super::frames::{framed, Framed};
use super::guesses::{guesses, variants, UNSEEN};
use super::locate::{locate, Mismatch};
use super::rank::{MoveRank, Rank};
use super::samples::{trimmed, Sample};
use super::shapes::{punctuation, read_cases, reader, shapes, tokens, MOST_TOKENS};
use super::wording::Wording;
use crate::catalog::format::{Case, Format, Naming};
use crate::catalog::generators::permutations;
use crate::text::{shared_length, shortened};
use hanoi::solution::run_on;
use std::cmp::Reverse;

/// In about the work of one byte: a few passes over the largest sample.
const WORK: u64 = 900_000_000;
const ATTEMPT_WORK: usize = 10_000;

/// A format in which the goal is the third peg, with the samples' cases as it reads them.
pub struct Fit {
    pub format: Format,
    pub cases: Vec<Vec<Case>>,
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
    best: Option<(Rank, Fit)>,
    /// Set if another format ranks as well as the best, and differs from it.
    ambiguity: Option<String>,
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
    let mut readings = Vec::new();
    for shape in shapes(&samples[0].input, &marks) {
        let format = reader(&shape, &Default::default());
        match shape.naming() {
            // It cannot be read before the pegs' names are known.
            Naming::Picked => readings.push((shape, None)),
            _ => readings.extend(read_cases(&format, samples).map(|cases| (shape, Some(cases)))),
        }
    }

    let words = words.into_iter().collect();
    let mut search =
        Search { samples, budget: Budget::new(WORK), best: None, ambiguity: None, furthest: None };
    for (wording, name_sets) in &guesses(samples, &words) {
        for (shape, cases) in &readings {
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
                if search.budget.is_spent() {
                    break;
                }
                let format = reader(shape, &pegs);
                let reread;
                let cases = match cases {
                    Some(cases) if shape.naming() == Naming::Given => cases,
                    _ => {
                        reread = read_cases(&format, samples).unwrap_or_default();
                        &reread
                    }
                };
                let count: usize = cases.iter().map(Vec::len).sum();
                if search.budget.spend(ATTEMPT_WORK + 500 * count) && count > 0 {
                    search.try_wording(wording, &format, cases);
                }
            }
        }
    }
    let simplest = readings.iter().find_map(|(_, cases)| cases.as_ref());
    match (search.best, search.ambiguity, search.furthest, simplest) {
        (_, Some(ambiguity), ..) => Err(ambiguity),
        (Some(_), ..) | (_, _, None, _) if search.budget.is_spent() => {
            Err("the search for a format gave up; a smaller sample may do".into())
        }
        (Some((_, fit)), ..) if fit.format.pegs.iter().any(|name| name == UNSEEN) => {
            Err("the start peg's name never appears; add a sample with three disks or more".into())
        }
        (Some((_, fit)), ..) => diagnostics::unlikely_constant(&fit, &samples[0]).map_or(Ok(fit), Err),
        (_, _, furthest, Some(cases)) => {
            Err(diagnostics::no_fit(samples, cases, furthest.map(|(_, why)| why)))
        }
        (_, _, Some((_, why)), None) => Err(diagnostics::with_next_step(why, &samples[0])),
        (.., None) => Err(format!(
            "the input {:?} is not understood: a case must be n (0 to 64; for a larger count, see luogu-p1760), \
             alone or with the pegs' names. `hanoi list` shows the other puzzles that we know",
            shortened(samples[0].input.trim_end(), 60)
        )),
    }
}

impl<'a> Search<'a> {
    fn try_wording(&mut self, wording: &Wording, reader: &Format, cases: &[Vec<Case>]) {
        let has_single_moves = cases.iter().flatten().any(|case| case.disks == 1);
        for wording in variants(wording, reader, cases) {
            let rank = MoveRank::of(&wording);
            if self.best.as_ref().is_some_and(|best| best.0.of_moves < rank)
                || !self.budget.spend(ATTEMPT_WORK)
            {
                return;
            }
            for echoes in 0..if has_single_moves { 3 } else { 1 } {
                match self.try_variant(&wording, reader, cases, echoes) {
                    Ok(()) => break,
                    Err(mismatch) => {
                        let reach = (mismatch.fitted, Reverse(rank), mismatch.offset);
                        if !self.budget.is_spent()
                            && mismatch.fitted >= 3
                            && self.furthest.as_ref().map_or(true, |known| known.0 < reach)
                        {
                            self.furthest = Some((reach, diagnostics::mismatch_text(&mismatch)));
                        }
                    }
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
        for Framed { mut format, pieces } in framed(reader, wording, &found, &mut self.budget)? {
            let rank = Rank::of(wording, &format, &pieces, &cases[0][0].names);
            if self.best.as_ref().is_some_and(|best| best.0 < rank)
                || !self.budget.spend(size(self.samples) + 3_000_000)
            {
                continue;
            }
            restore_blanks(&mut format, &found);
            let rival = self.best.as_ref().filter(|best| best.0 == rank);
            let ambiguity = rival
                .map(|(_, fit)| diagnostics::difference([&fit.format, &format], &fit.cases[0][0]));
            if ambiguity == Some(None) {
                continue;
            }
            let fitted = found.iter().map(|found| found.values.total).sum();
            self.samples.iter().try_for_each(|sample| reproduce(&format, sample, fitted))?;
            match ambiguity.flatten() {
                Some((how, sample)) => {
                    self.ambiguity =
                        self.ambiguity.take().or(Some(format!("{how}; {sample} would settle it")))
                }
                None => {
                    (self.best, self.ambiguity) =
                        (Some((rank, Fit { format, cases: cases.to_vec() })), None)
                }
            }
        }
        Ok(())
    }
}

pub fn size(samples: &[Sample]) -> usize {
    samples.iter().map(Sample::size_bound).sum()
}

/// The final check uses the code that users will run.
pub fn reproduce<'a>(format: &Format, sample: &'a Sample, fitted: u64) -> Result<(), Mismatch<'a>> {
    let mut printed = std::io::Cursor::new(vec![0; sample.size_bound()].into_boxed_slice());
    let solved =
        run_on(&mut sample.input.as_bytes(), &mut printed, |input, out| format.solve(input, out));
    let printed =
        trimmed(&String::from_utf8_lossy(&printed.get_ref()[..printed.position() as usize]));
    if solved.is_ok() && printed == sample.output {
        return Ok(());
    }
    let offset = shared_length(printed, &sample.output);
    Err(Mismatch {
        sample,
        offset,
        fitted,
        why: "the other samples are printed differently".into(),
    })
}
