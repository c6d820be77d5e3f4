//! Works out the text around the moves, and completes the format.

use super::budget::Budget;
use super::learn::LONGEST_FRAME;
use super::locate::{Found, Misfit};
use super::rank::{likelihood, padding_cost, Rank};
use super::wording::{generalised, known, literal, printed, template, Pieces, Wording, BREAK};
use crate::rules::format::Format;
use crate::testgen::generators::permutations;
use crate::text::shared_length;
use hanoi::internal::template::{Piece, Values};

/// How many readings of the text before, and of the text after, are tried.
const KEPT_READINGS: usize = 24;

/// The formats that may print these cases. `reader` has the input's shape and the pegs.
pub fn framed<'a>(
    reader: &Format,
    wording: &Wording,
    found: &[Found<'a>],
    budget: &mut Budget,
) -> Result<Vec<(Rank, Format)>, Misfit<'a>> {
    // Only a sample's first and last case have nothing but their own text on one side.
    let count = 1 + found[1..].iter().take_while(|case| case.values.case > 1).count();
    let head = &found[0];
    let tail = &found[count - 1];
    let near = |text: &str| Vec::from_iter(text.chars().take(LONGEST_FRAME).map(Piece::Text));
    let [_, line, separator, _] = divide(wording, &near(head.before), &near(tail.after));
    refuse_stray_moves(&line, found)?;
    // If a word stands beside every move except the first or the last, that move differs from the
    // others. Report it, and do not take the word for a separator.
    let is_word = |piece: &Piece<char>| matches!(piece, Piece::Text(c) if c.is_alphanumeric());
    let has_words = separator.split(|&piece| piece == BREAK).map(|part| part.iter().any(is_word));
    let has_words = Vec::from_iter(has_words);
    let why = "the other moves are worded differently";
    if wording.gap.contains(&BREAK) && has_words[has_words.len() - 1] {
        return Err(mismatch(head, head.span.start, why));
    } else if wording.gap.contains(&BREAK) && has_words[0] && !line.contains(&BREAK) {
        return Err(mismatch(tail, tail.span.end, why));
    }

    let why = "too much text or too many numbers stand beside the moves";
    let befores =
        readings(reader, head.before, head, found, |c, text| c.before.ends_with(text), budget);
    let afters =
        readings(reader, tail.after, tail, found, |c, text| c.after.starts_with(text), budget);
    let befores = befores.ok_or(mismatch(head, 0, why))?;
    let afters = afters.ok_or(mismatch(tail, tail.span.end, why))?;
    // The two sides are independent, so each varies while the other keeps its best reading.
    let pairs = befores.iter().map(|before| (before, &afters[0]));
    let pairs = pairs.chain(afters[1..].iter().map(|after| (&befores[0], after)));
    let formats = Vec::from_iter(pairs.filter_map(|(before, after)| {
        let between = between(before, after, found).ok()?.to_string();
        let parts = divide(wording, before, after);
        let [before, line, separator, after] = [0, 1, 2, 3].map(|at| template(&parts[at]));
        let format = Format { before, line, separator, after, between, ..reader.clone() };
        Some((Rank::of(wording, &parts, &head.values), format))
    }));
    // Text between cases, or a failure to find it, may be a surplus move in one case.
    if formats.iter().all(|(_, format)| !format.between.trim().is_empty()) {
        found.chunks(1).take(100).try_for_each(|case| refuse_stray_moves(&line, case))?;
        between(&befores[0], &afters[0], found)?;
    }
    Ok(formats)
}

fn mismatch<'a>(case: &Found<'a>, offset: usize, why: &str) -> Misfit<'a> {
    Misfit { sample: case.sample, offset, fitted: 0, why: why.into() }
}

/// The best readings of `model`'s text that hold for all cases. If none does, just the best one.
fn readings(
    reader: &Format,
    text: &str,
    model: &Found,
    found: &[Found],
    holds: fn(&Found, &str) -> bool,
    budget: &mut Budget,
) -> Option<Vec<Pieces>> {
    let text = Some(text).filter(|text| text.chars().count() <= LONGEST_FRAME)?;
    let mut all = generalised(&literal(text), &known(reader, &model.values))?;
    all.sort_by_cached_key(|pieces| (-likelihood(pieces, &model.values), padding_cost(pieces)));
    let holds = |pieces: &&Pieces| {
        let mut cases = found.iter().take_while(|_| budget.spend(20 * pieces.len() + 200));
        cases.all(|case| holds(case, &printed(pieces, &case.values)))
    };
    let kept = Vec::from_iter(all.iter().filter(holds).take(KEPT_READINGS).cloned());
    Some(if kept.is_empty() { all[..1].to_vec() } else { kept })
}

/// What is left between the first two cases that share a sample.
fn between<'a>(
    before: &Pieces,
    after: &Pieces,
    found: &[Found<'a>],
) -> Result<&'a str, Misfit<'a>> {
    let Some([case, next]) = found.windows(2).find(|p| p[1].values.case > 1) else { return Ok("") };
    let closing = printed(after, &case.values);
    let heading = printed(before, &next.values);
    let rest = case.after.strip_prefix(&closing).and_then(|rest| rest.strip_suffix(&heading));
    let offset = case.span.end + shared_length(case.after, closing);
    // A number there belongs to a case, and is missing from the first or the last.
    let rest = rest.filter(|rest| !rest.contains(|c: char| c.is_ascii_digit()));
    rest.ok_or(mismatch(case, offset, "the cases are not all set apart in the same way"))
}

/// Splits the text between two moves into the end of one move, a separator, and the start of the
/// next. Text that also stands before the first move, or after the last, belongs to each move.
/// Gives the text before, the line, the separator and the text after.
fn divide(Wording { core, gap }: &Wording, before: &Pieces, after: &Pieces) -> [Pieces; 4] {
    let shared = gap.iter().rev().zip(before.iter().rev());
    let lead = shared.take_while(|(a, b)| a == b && **a != BREAK).count();
    let (rest, lead) = gap.split_at(gap.len() - lead);
    let (trail, separator) =
        rest.split_at(rest.iter().zip(after).take_while(|(a, b)| a == b).count());
    let (before, after) = (&before[..before.len() - lead.len()], &after[trail.len()..]);
    [before, &[lead, core, trail].concat(), separator, after].map(<[_]>::to_vec)
}

/// A surplus move must not pass for a heading or a closing text. But a heading such as `2 3`
/// may look like a move by chance, which is clear if another case's heading does not.
fn refuse_stray_moves<'a>(line: &Pieces, found: &[Found<'a>]) -> Result<(), Misfit<'a>> {
    let stray = |case: &Found, text: &str, start: usize| {
        let Values { disks, total, pegs, .. } = case.values;
        let numbers =
            (1..=disks + 1).flat_map(|disk| [1, total, total + 1].map(|step| (disk, step)));
        let output = case.sample.output.as_bytes();
        let may_start = |&at: &usize| !line.contains(&BREAK) || at == 0 || output[at - 1] == b'\n';
        let places = numbers.flat_map(|(disk, step)| {
            permutations(&pegs).into_iter().flat_map(move |pegs| {
                let pegs = [pegs[0], pegs[1], pegs[2]];
                let wanted = printed(line, &Values { disk, step, pegs, ..case.values });
                text.match_indices(&wanted).map(|(at, _)| start + at).find(may_start)
            })
        });
        places.min()
    };
    let before = |case: &Found| stray(case, case.before, case.span.start - case.before.len());
    let after = |case: &Found| stray(case, case.after, case.span.end);
    let in_all = |side: &dyn Fn(&Found) -> Option<usize>| {
        side(&found[0]).filter(|_| found.iter().take(100).all(|case| side(case).is_some()))
    };
    let Some(offset) = in_all(&before).or_else(|| in_all(&after)) else { return Ok(()) };
    let Values { disks, total, .. } = found[0].values;
    Err(mismatch(&found[0], offset, &format!("it is a move beyond the {total} for n = {disks}")))
}
