//! Works out the text around the moves, and completes the format.

use super::budget::Budget;
use super::learn::LONGEST_FRAME;
use super::locate::{Found, Mismatch};
use super::rank::{likelihood, padding_cost};
use super::wording::{generalised, known, literal, starts_with_move, template, Wording, BREAK};
use crate::catalog::format::Format;
use crate::text::shared_length;
use hanoi::internal::template::{parse, rendered, Piece, Values};
use std::ops::Range;

/// How many readings of the text before, and of the text after, are paired up.
const KEPT_READINGS: usize = 24;

/// A format, with its pieces as for a case of two moves.
pub struct Framed {
    pub format: Format,
    pub pieces: Vec<Piece<char>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Before,
    After,
}

/// `reader` has the input's shape and the pegs. `found` is not empty.
pub fn framed<'a>(
    reader: &Format,
    wording: &Wording,
    found: &[Found<'a>],
    budget: &mut Budget,
) -> Result<Vec<Framed>, Mismatch<'a>> {
    let frames = Frames { reader, found };
    let (head, tail) = (frames.outer(Side::Before), frames.outer(Side::After));
    let near = |index, side| {
        literal(&frames.text(index, side).chars().take(LONGEST_FRAME).collect::<String>())
    };
    let [_, line, separator, _] =
        divide(wording, &near(head, Side::Before), &near(tail, Side::After));
    frames.refuse_stray_moves(&line)?;
    // Words that all moves have on their lines but the first, or but the last, hide a mismatch.
    let has_words = |part: Option<&[Piece<char>]>| {
        let is_word = |piece: &Piece<char>| matches!(piece, Piece::Text(c) if c.is_alphanumeric());
        wording.gap.contains(&BREAK) && part.is_some_and(|part| part.iter().any(is_word))
    };
    let parts = || separator.split(|&piece| piece == BREAK);
    let why = "the other moves are worded differently";
    if has_words(parts().next_back()) {
        return Err(frames.mismatch(head, found[head].span.start, why));
    }
    if has_words(parts().next()) && !line.contains(&BREAK) {
        return Err(frames.mismatch(tail, found[tail].span.end, why));
    }

    let (befores, afters) =
        (frames.readings(Side::Before, budget)?, frames.readings(Side::After, budget)?);
    let (mut framed, mut mismatch) = (Vec::new(), None);
    for (before, after) in
        befores.iter().flat_map(|before| afters.iter().map(move |after| (before, after)))
    {
        if !budget.spend(200 * found.len()) {
            break;
        }
        match frames.between(before, after) {
            Ok(between) => {
                let parts = divide(wording, before, after);
                let [before, line, separator, after] = [0, 1, 2, 3].map(|at| template(&parts[at]));
                let format = Format { before, line, separator, after, between, ..reader.clone() };
                framed.push(Framed {
                    format,
                    pieces: [&parts[..3], &parts[1..2], &parts[3..]].concat().concat(),
                });
            }
            Err(error) => mismatch = mismatch.or(Some(error)),
        }
    }
    mismatch.filter(|_| framed.is_empty()).map_or(Ok(framed), Err)
}

/// Shares the gap out: what also leads the first move or trails the last belongs to each move.
/// Gives the text before, the line, the separator and the text after.
fn divide(
    Wording { core, gap }: &Wording,
    before: &[Piece<char>],
    after: &[Piece<char>],
) -> [Vec<Piece<char>>; 4] {
    let shared = gap.iter().rev().zip(before.iter().rev());
    let lead = shared.take_while(|(a, b)| a == b && **a != BREAK).count();
    let (rest, lead) = gap.split_at(gap.len() - lead);
    let (trail, separator) =
        rest.split_at(rest.iter().zip(after).take_while(|(a, b)| a == b).count());
    let before = &before[..before.len() - lead.len()];
    [
        before.to_vec(),
        [lead, core, trail].concat(),
        separator.to_vec(),
        after[trail.len()..].to_vec(),
    ]
}

struct Frames<'a, 'b> {
    reader: &'b Format,
    found: &'b [Found<'a>],
}

impl<'a> Frames<'a, '_> {
    /// The case on that side of this one, in the same sample.
    fn neighbour(&self, index: usize, side: Side) -> Option<&Found<'a>> {
        let other =
            self.found.get(if side == Side::Before { index.checked_sub(1)? } else { index + 1 });
        other.filter(|other| std::ptr::eq(other.sample, self.found[index].sample))
    }

    /// A case with nothing but its own text on that side.
    fn outer(&self, side: Side) -> usize {
        (0..self.found.len()).find(|&index| self.neighbour(index, side).is_none()).unwrap_or(0)
    }

    /// From a case's moves to the next moves on that side, or to the end of the sample.
    fn span(&self, index: usize, side: Side) -> Range<usize> {
        let (Found { sample, span, .. }, other) = (&self.found[index], self.neighbour(index, side));
        match side {
            Side::Before => other.map_or(0, |other| other.span.end)..span.start,
            Side::After => span.end..other.map_or(sample.output.len(), |other| other.span.start),
        }
    }

    fn text(&self, index: usize, side: Side) -> &'a str {
        &self.found[index].sample.output[self.span(index, side)]
    }

    fn mismatch(&self, index: usize, offset: usize, why: impl Into<String>) -> Mismatch<'a> {
        // All moves fit, which beats a reading that gets as far with a mismatch among them.
        let fitted = 1 + self.found.iter().map(|found| found.values.total).sum::<u64>();
        Mismatch { sample: self.found[index].sample, offset, fitted, why: why.into() }
    }

    /// The best readings of one case's text on that side that hold for every case.
    fn readings(
        &self,
        side: Side,
        budget: &mut Budget,
    ) -> Result<Vec<Vec<Piece<char>>>, Mismatch<'a>> {
        let model = self.outer(side);
        let (text, known) = (self.text(model, side), known(self.reader, &self.found[model].values));
        let readings =
            (text.chars().count() <= LONGEST_FRAME).then(|| generalised(&literal(text), &known));
        let Some(Some(mut readings)) = readings else {
            let why = "too much text or too many numbers stand beside the moves";
            return Err(self.mismatch(model, self.span(model, side).start, why));
        };
        let [start, goal, spare] = self.found[model].values.pegs.map(String::from);
        let names = [start, spare, goal];
        readings.sort_by_cached_key(|pieces| (-likelihood(pieces, &names), padding_cost(pieces)));
        let (mut kept, mut furthest) = (Vec::new(), None::<(usize, usize, String)>);
        for pieces in readings {
            let template = template(&pieces);
            let parsed = parse(&template);
            let mismatch_text = (0..self.found.len()).find_map(|index| {
                let (wanted, text) =
                    (rendered(&parsed, &self.found[index].values), self.text(index, side));
                let holds = match (self.neighbour(index, side), side) {
                    (None, _) => text == wanted,
                    (_, Side::Before) => text.ends_with(&wanted),
                    (_, Side::After) => text.starts_with(&wanted),
                };
                (!budget.spend(4 * wanted.len() + 100) || !holds).then(|| {
                    let same = shared_length(text, &wanted);
                    (index, self.span(index, side).start + same, wanted)
                })
            });
            match mismatch_text {
                None => kept.push(pieces),
                Some(mismatch_text)
                    if furthest.as_ref().map_or(true, |known| known.0 < mismatch_text.0) =>
                {
                    furthest = Some(mismatch_text)
                }
                Some(_) => {}
            }
            if kept.len() == KEPT_READINGS || budget.is_spent() {
                break;
            }
        }
        match furthest.filter(|_| kept.is_empty()) {
            Some((index, offset, wanted)) => Err(self.mismatch(
                index,
                offset,
                format!("as in the other cases, {wanted:?} should stand beside the moves"),
            )),
            None => Ok(kept),
        }
    }

    /// What is left between two cases, which must always be the same.
    fn between(
        &self,
        before: &[Piece<char>],
        after: &[Piece<char>],
    ) -> Result<String, Mismatch<'a>> {
        let (before, after) = (template(before), template(after));
        let (before, after, mut known) = (parse(&before), parse(&after), None);
        for (index, found) in self.found.iter().enumerate() {
            let Some(next) = self.neighbour(index, Side::After) else { continue };
            let closing = rendered(&after, &found.values);
            let rest = self.text(index, Side::After).strip_prefix(&closing);
            let rest = rest.and_then(|rest| rest.strip_suffix(&rendered(&before, &next.values)));
            // A number there belongs to a case, and is missing from the first or the last.
            let rest = rest.filter(|rest| !rest.contains(|c: char| c.is_ascii_digit()));
            if rest.is_none() || *known.get_or_insert(rest) != rest {
                let why = "the cases are not all set apart in the same way";
                return Err(self.mismatch(index, found.span.end + closing.len(), why));
            }
        }
        Ok(known.flatten().unwrap_or_default().to_string())
    }

    /// A surplus move must not pass for a heading or a closing text. But a heading such as `2 3`
    /// may look like a move by chance, which is clear if another case's heading does not.
    fn refuse_stray_moves(&self, line: &[Piece<char>]) -> Result<(), Mismatch<'a>> {
        for side in [Side::Before, Side::After] {
            let stray = |(index, found): (usize, &Found)| {
                let span = self.span(index, side);
                let output = &found.sample.output.as_bytes()[..span.end];
                let may_start =
                    |&at: &usize| !line.contains(&BREAK) || at == 0 || output[at - 1] == b'\n';
                let mut starts = span.take(4 * LONGEST_FRAME).filter(may_start);
                starts.find(|&at| starts_with_move(&output[at..], line, found.values.pegs))
            };
            let strays: Option<Vec<_>> =
                self.found.iter().enumerate().take(100).map(stray).collect();
            if let Some(strays) = strays {
                let Values { disks, total, .. } = self.found[0].values;
                return Err(self.mismatch(
                    0,
                    strays[0],
                    format!("it is a move beyond the {total} for n = {disks}"),
                ));
            }
        }
        Ok(())
    }
}
