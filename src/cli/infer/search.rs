//! Tries every wording with every reading of the input, and keeps the most preferred that fit.

use super::blanks::restore_blanks;
use super::budget::Budget;
use super::difference::{difference, Difference};
use super::frames::framed;
use super::guesses::{guesses, variants, UNSEEN};
use super::locate::{locate, Misfit};
use super::rank::{move_rank, MoveRank, Rank};
use super::resemblance::is_nearly_usual;
use super::samples::{line_at, trimmed, SampleFile};
use super::shapes::{punctuation, read_cases, reader, shapes, tokens, MOST_TOKENS};
use super::wording::Wording;
use crate::rules::format::{Case, Format, Naming, Shape, Token};
use crate::testgen::generators::permutations;
use crate::text::shared_length;
use hanoi::solution::{run_on, Input, Output};
use hanoi::tower::Peg;
use std::cmp::Reverse;

/// One unit is about the cost of reading one byte. This is enough to read the largest sample a few
/// times.
pub const SEARCH_BUDGET: u64 = 900_000_000;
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

pub enum Failure {
    /// With the reason.
    Refused(String),
    /// No reading prints the samples. `cases` is `None` if not even the input can be read.
    NoFit { cases: Option<Vec<Vec<Case>>>, furthest: Option<Furthest> },
}

/// How far a reading got before it failed. They are compared in the order of these fields.
#[derive(PartialEq, PartialOrd)]
pub struct Furthest {
    pub moves: u64,
    rank: Reverse<MoveRank>,
    offset: usize,
    pub why: String,
    /// The samples hold nearly every move of the usual solution, and little else.
    pub is_nearly_usual: bool,
}

/// A format that prints the samples.
struct Candidate {
    rank: Rank,
    format: Format,
}

struct Search<'a> {
    samples: &'a [SampleFile],
    budget: Budget,
    fits: Vec<Candidate>,
    furthest: Option<Furthest>,
}

pub fn fit(samples: &[SampleFile]) -> Result<Fit, Failure> {
    let marks = punctuation(samples);
    let words =
        samples.iter().flat_map(|s| tokens(&s.input, &marks).map(|span| s.input[span].to_string()));
    let words: Vec<_> = words.take(MOST_TOKENS + 1).collect();
    if words.len() > MOST_TOKENS {
        return Err(Failure::Refused(format!(
            "the inputs hold over {MOST_TOKENS} values; a small sample is enough"
        )));
    }
    let cases = |shape: &Shape| read_cases(&reader(shape, &Default::default()), samples);
    let mut shapes = shapes(&samples[0].input, &marks);
    // An input that picks pegs cannot be read before their names are known.
    shapes.retain(|shape| shape.naming() == Naming::Picked || cases(shape).is_some());

    let words = words.into_iter().collect();
    let mut search =
        Search { samples, budget: Budget::new(SEARCH_BUDGET), fits: Vec::new(), furthest: None };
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
        return Err(Failure::Refused(
            "the search for a format gave up; a smaller sample may do".into(),
        ));
    }
    search.fits.sort_by_key(|fit| fit.rank);
    match search.fits.split_first() {
        Some((best, others)) => choose(best, others, samples).map_err(Failure::Refused),
        None => {
            Err(Failure::NoFit { cases: shapes.iter().find_map(cases), furthest: search.furthest })
        }
    }
}

/// Fails if another format ranks as well as the best, and differs from it.
fn choose(best: &Candidate, others: &[Candidate], samples: &[SampleFile]) -> Result<Fit, String> {
    let format = best.format.clone();
    let cases = read_cases(&format, samples).unwrap_or_default();
    let tied = others.iter().take_while(|other| other.rank == best.rank);
    for other in tied {
        if other.format.shape != format.shape {
            // n, the start and the goal have a usual order, which comes first. Three names have none.
            if !format.shape.tokens.contains(&Token::Name(Peg::B)) {
                continue;
            }
            let [one, another] = [&format, &other.format].map(Format::input_in_words);
            return Err(format!(
                "the input may be ({one}) or ({another}); a sample whose values all differ would settle it"
            ));
        }
        if let Some(Difference { lines: [one, another], needs }) =
            difference([&format, &other.format], &cases[0][0])
        {
            return Err(format!(
                "two readings fit, and print {one:?} or {another:?}; a sample with {needs} would settle it"
            ));
        }
    }
    if format.pegs.iter().any(|name| name == UNSEEN) {
        return Err(
            "the start peg's name never appears; add a sample with three disks or more".into()
        );
    }
    Ok(Fit { format, cases, rivals: others.iter().map(|other| other.format.clone()).collect() })
}

impl<'a> Search<'a> {
    fn try_wording(&mut self, wording: &Wording, reader: &Format) {
        let rank = move_rank(wording);
        let is_outranked = self.fits.first().is_some_and(|fit| fit.rank.of_moves < rank);
        if is_outranked || !self.budget.spend(ATTEMPT_WORK) {
            return;
        }
        let Some(cases) = read_cases(reader, self.samples) else { return };
        self.budget.spend(500 * cases.iter().flatten().count());
        let has_single_moves = cases.iter().flatten().any(|case| case.disks == 1);
        let longest =
            self.samples.iter().zip(&cases).rev().max_by_key(|(sample, _)| sample.output.len());
        let first_case = longest.and_then(|(_, cases)| cases.iter().find(|case| case.disks > 1));
        let opening = first_case.map_or(0, |case| if case.disks > 2 { 7 } else { 3 });
        for (index, wording) in variants(wording, reader, &cases).iter().enumerate() {
            for echoes in 0..if has_single_moves { 3 } else { 1 } {
                let Err(mismatch) = self.try_variant(wording, reader, &cases, echoes) else {
                    break;
                };
                let moves = mismatch.fitted;
                let offset = mismatch.offset;
                let reach = Furthest {
                    moves,
                    rank: Reverse(rank),
                    offset,
                    why: String::new(),
                    is_nearly_usual: false,
                };
                let is_further = self.furthest.as_ref().map_or(true, |known| *known < reach);
                if self.budget.spend(ATTEMPT_WORK) && moves >= 3 && is_further {
                    let is_nearly_usual = is_nearly_usual(wording, self.samples, &cases);
                    self.furthest =
                        Some(Furthest { why: mismatch.text(), is_nearly_usual, ..reach });
                }
                // The first variant is the text as it was seen, so its opening must fit somewhere.
                if self.budget.is_spent() || index == 0 && moves < opening {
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
    ) -> Result<(), Misfit<'c>>
    where
        'a: 'c,
    {
        let found = locate(wording, self.samples, cases, echoes, &mut self.budget)?;
        if found.iter().all(|found| found.values.disks < 2) {
            return Ok(());
        }
        // All moves fit, which beats a reading that gets as far with a mismatch among them.
        let fitted = 1 + found.iter().map(|found| found.values.total).sum::<u64>();
        let count = self.fits.len();
        let mut first_mismatch = None;
        let formats = framed(reader, wording, &found, &mut self.budget);
        for (rank, mut format) in formats.map_err(|mismatch| Misfit { fitted, ..mismatch })? {
            restore_blanks(&mut format, &found);
            match reproduce(&format, self.samples, &mut self.budget) {
                Ok(()) => self.fits.push(Candidate { rank, format }),
                Err(mismatch) => first_mismatch = first_mismatch.or(Some(mismatch)),
            }
        }
        let mismatch = first_mismatch.filter(|_| self.fits.len() == count);
        mismatch.map_or(Ok(()), |mismatch| Err(Misfit { fitted, ..mismatch }))
    }
}

/// The final check uses the code that users will run.
pub fn reproduce<'a>(
    format: &Format,
    samples: &'a [SampleFile],
    budget: &mut Budget,
) -> Result<(), Misfit<'a>> {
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
        Err(Misfit { sample, offset, fitted: 0, why })
    })
}
