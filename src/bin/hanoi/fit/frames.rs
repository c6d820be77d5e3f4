//! Works out the text around the moves, and completes the format.

use super::budget::Budget;
use super::learn::LONGEST_FRAME;
use super::locate::{Found, Slip};
use super::wording::{
    fields, generalised, literal, paddings, starts_with_move, template, Item, Wording, BREAK,
};
use crate::format::{Format, Naming};
use crate::rendering::rendered;
use crate::template::{parse, Field, Values};
use crate::text::shared_length;
use hanoi::cases::Cases;
use std::cmp::Reverse;
use std::ops::Range;

/// How many readings of the text before, and of the text after, are paired up.
const KEPT_READINGS: usize = 24;

/// A format, with its items as for a case of two moves.
pub struct Framed {
    pub format: Format,
    pub items: Vec<Item>,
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
) -> Result<Vec<Framed>, Slip<'a>> {
    let frames = Frames { reader, found };
    let (head, tail) = (frames.outer(Side::Before), frames.outer(Side::After));
    let near = |index, side| {
        literal(&frames.text(index, side).chars().take(LONGEST_FRAME).collect::<String>())
    };
    let [_, line, separator, _] =
        divide(wording, &near(head, Side::Before), &near(tail, Side::After));
    frames.refuse_stray_moves(&line)?;
    // Words that all moves have on their lines but the first, or but the last, hide a slip.
    let has_words = |part: Option<&[Item]>| {
        let is_word = |item: &Item| matches!(item, Item::Char(c) if c.is_alphanumeric());
        wording.gap.contains(&BREAK) && part.is_some_and(|part| part.iter().any(is_word))
    };
    let parts = || separator.split(|&item| item == BREAK);
    let why = "the other moves are worded differently";
    if has_words(parts().next_back()) {
        return Err(frames.slip(head, found[head].span.start, why));
    }
    if has_words(parts().next()) && !line.contains(&BREAK) {
        return Err(frames.slip(tail, found[tail].span.end, why));
    }

    let (befores, afters) =
        (frames.readings(Side::Before, budget)?, frames.readings(Side::After, budget)?);
    let (mut framed, mut slip) = (Vec::new(), None);
    for (before, after) in
        befores.iter().flat_map(|before| afters.iter().map(move |after| (before, after)))
    {
        if !budget.spend(200 * found.len()) {
            break;
        }
        match frames.between(before, after) {
            Ok(between) => {
                let parts = divide(wording, before, after);
                let [before, line, separator, after] =
                    parts.each_ref().map(|items| template(items));
                let format = Format { before, line, separator, after, between, ..reader.clone() };
                framed.push(Framed {
                    format,
                    items: [&parts[..3], &parts[1..2], &parts[3..]].concat().concat(),
                });
            }
            Err(error) => slip = slip.or(Some(error)),
        }
    }
    slip.filter(|_| framed.is_empty()).map_or(Ok(framed), Err)
}

/// Shares the gap out: what also leads the first move or trails the last belongs to each move.
/// Gives the text before, the line, the separator and the text after.
fn divide(Wording { core, gap }: &Wording, before: &[Item], after: &[Item]) -> [Vec<Item>; 4] {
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

    fn slip(&self, index: usize, offset: usize, why: impl Into<String>) -> Slip<'a> {
        // All moves fit, which beats a reading that gets as far with a slip among them.
        let fitted = 1 + self.found.iter().map(|found| found.values.total).sum::<u64>();
        Slip { sample: self.found[index].sample, offset, fitted, why: why.into() }
    }

    /// The best readings of one case's text on that side that hold for every case.
    fn readings(&self, side: Side, budget: &mut Budget) -> Result<Vec<Vec<Item>>, Slip<'a>> {
        let model = self.outer(side);
        let (text, known) = (self.text(model, side), self.known(&self.found[model].values));
        let readings =
            (text.chars().count() <= LONGEST_FRAME).then(|| generalised(&literal(text), &known));
        let Some(Some(mut readings)) = readings else {
            let why = "too much text or too many numbers stand beside the moves";
            return Err(self.slip(model, self.span(model, side).start, why));
        };
        readings.sort_by_key(|items| (paddings(items), Reverse(fields(items).count())));
        let (mut kept, mut furthest) = (Vec::new(), None::<(usize, usize, String)>);
        for items in readings {
            let template = template(&items);
            let pieces = parse(&template);
            let misfit = (0..self.found.len()).find_map(|index| {
                let (wanted, text) =
                    (rendered(&pieces, &self.found[index].values), self.text(index, side));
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
            match misfit {
                None => kept.push(items),
                Some(misfit) if furthest.as_ref().is_none_or(|known| known.0 < misfit.0) => {
                    furthest = Some(misfit)
                }
                Some(_) => {}
            }
            if kept.len() == KEPT_READINGS || budget.is_spent() {
                break;
            }
        }
        match furthest.filter(|_| kept.is_empty()) {
            Some((index, offset, wanted)) => Err(self.slip(
                index,
                offset,
                format!("as in the other cases, {wanted:?} should stand beside the moves"),
            )),
            None => Ok(kept),
        }
    }

    /// What may be a field beside these moves.
    fn known(&self, values: &Values) -> Vec<(Field, String)> {
        let mut known = vec![
            (Field::Disks, values.disks.to_string()),
            (Field::Total, values.total.to_string()),
        ];
        known.extend(
            (self.reader.shape.cases != Cases::One).then(|| (Field::Case, values.case.to_string())),
        );
        if self.reader.shape.naming() != Naming::Fixed {
            known.extend(
                [Field::From, Field::To, Field::Spare]
                    .into_iter()
                    .zip(values.pegs.map(String::from)),
            );
        }
        known
    }

    /// What is left between two cases, which must always be the same.
    fn between(&self, before: &[Item], after: &[Item]) -> Result<String, Slip<'a>> {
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
                return Err(self.slip(index, found.span.end + closing.len(), why));
            }
        }
        Ok(known.flatten().unwrap_or_default().to_string())
    }

    /// A surplus move must not pass for a heading or a closing text.
    fn refuse_stray_moves(&self, line: &[Item]) -> Result<(), Slip<'a>> {
        for (index, found) in self.found.iter().enumerate().take(100) {
            for span in [Side::Before, Side::After].map(|side| self.span(index, side)) {
                let output = &found.sample.output[..span.end];
                let starts_line = |at: usize| at == 0 || output.as_bytes()[at - 1] == b'\n';
                let mut starts = span
                    .take(4 * LONGEST_FRAME)
                    .filter(|&at| !line.contains(&BREAK) || starts_line(at));
                if let Some(at) = starts
                    .find(|&at| starts_with_move(&output.as_bytes()[at..], line, found.values.pegs))
                {
                    let Values { disks, total, .. } = found.values;
                    return Err(self.slip(
                        index,
                        at,
                        format!("it is a move beyond the {total} for n = {disks}"),
                    ));
                }
            }
        }
        Ok(())
    }
}
