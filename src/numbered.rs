//! The writer for listings with step numbers.
//!
//! Blocks still repeat, apart from their digits. So a block is copied whole, and then its step
//! numbers are stamped over it: the last four digits from a table, and the others from a prefix
//! that changes once in 10,000 moves.

use crate::error::Result;
use crate::listing::{Listing, Printer};
use crate::output::Output;

const LOW_DIGITS: usize = 4;
const LOW_COUNT: u64 = 10_000;

/// Writes the same bytes as [`Listing::write`], fast also where the line holds `{step}`.
pub fn write_numbered(listing: &Listing, disks: u32, out: &mut Output) -> Result<()> {
    let printer = Printer::new(listing, disks);
    let total = printer.tower.total() as u64;
    out.bytes(&printer.text(listing.before))?;
    printer.write_steps(1, total.min(LOW_COUNT - 1), out)?;
    let mut next = Some(LOW_COUNT);
    while let Some(first) = next.filter(|&first| first <= total) {
        next = first.checked_mul(10);
        write_stamped(&printer, first, next.map_or(total, |next| total.min(next - 1)), out)?;
    }
    out.bytes(&printer.text(listing.after))
}

/// Writes steps that all have as many digits as `first`, a power of ten.
fn write_stamped(printer: &Printer, first: u64, last: u64, out: &mut Output) -> Result<()> {
    let (small, blocks) = printer.blocks(first);
    let lines = u64::MAX >> (64 - small);
    let others = printer.blocks(first + 1).1;
    let slots: Vec<_> = blocks.iter().zip(&others).map(|(a, b)| slots(a, b, lines)).collect();
    let table: Vec<_> = (0..LOW_COUNT).map(low_digits).collect();
    let mut done = last.min(first | lines);
    printer.write_steps(first, done, out)?;
    while last - done > lines {
        let large = printer.tower.nth_move((done + 1).into());
        printer.push(done + 1, large, &mut out.buffer);
        let peg = large.from.third(large.to) as usize;
        let start = out.buffer.len();
        out.buffer.extend_from_slice(&blocks[peg]);
        for ends in &slots[peg] {
            stamp(&mut out.buffer[start..], ends, done + 2, &table);
        }
        out.drain()?;
        done += lines + 1;
    }
    if done < last {
        printer.write_steps(done + 1, last, out)?;
    }
    Ok(())
}

/// For each `{step}` of the template, where it ends in each line: two blocks whose steps are one
/// apart differ just there.
fn slots(block: &[u8], other: &[u8], lines: u64) -> Vec<Vec<usize>> {
    let ends: Vec<_> = (1..=block.len()).filter(|end| block[end - 1] != other[end - 1]).collect();
    let per_line = (ends.len() as u64 / lines) as usize;
    (0..per_line).map(|slot| ends[slot..].iter().step_by(per_line).copied().collect()).collect()
}

fn low_digits(number: u64) -> [u8; LOW_DIGITS] {
    let digit = |unit: u64| b'0' + (number / unit % 10) as u8;
    [digit(1000), digit(100), digit(10), digit(1)]
}

/// Writes `first`, `first + 1` and so on, so that they end at `ends`.
fn stamp(text: &mut [u8], ends: &[usize], first: u64, table: &[[u8; LOW_DIGITS]]) {
    let mut done = 0;
    while done < ends.len() {
        let step = first + done as u64;
        let (digits, lows) = (step.to_string(), &table[(step % LOW_COUNT) as usize..]);
        let (digits, ends) = (digits.as_bytes(), &ends[done..]);
        // A copy of constant size is one instruction. Where it overshoots, the table repairs it.
        match digits.len() {
            5..=8 => stamp_run(text, ends, digits.len(), &digits[..4], lows),
            9..=12 => stamp_run(text, ends, digits.len(), &digits[..8], lows),
            width => stamp_run(text, ends, width, digits, lows),
        }
        done += lows.len();
    }
}

#[inline(always)]
fn stamp_run(text: &mut [u8], ends: &[usize], width: usize, high: &[u8], lows: &[[u8; 4]]) {
    for (&end, low) in ends.iter().zip(lows) {
        let number = &mut text[end - width..end];
        number[..high.len()].copy_from_slice(high);
        number[width - LOW_DIGITS..].copy_from_slice(low);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// No whole run reaches these steps, so the two ways of writing them are compared directly.
    #[test]
    fn stamping_agrees_with_single_moves_at_every_width() {
        let printer = Printer::new(&Listing::new("{step:7} {disk}{from}{to} {step}\n"), 64);
        for first in (4..=19).map(|zeros| 10u64.pow(zeros)) {
            let last = first + 25_000;
            let (mut stamped, mut single) = (Vec::new(), Vec::new());
            let mut out = Output::new(&mut stamped);
            write_stamped(&printer, first, last, &mut out).and_then(|()| out.flush()).unwrap();
            let mut out = Output::new(&mut single);
            printer.write_steps(first, last, &mut out).and_then(|()| out.flush()).unwrap();
            assert!(stamped == single, "from step {}", first);
            assert!(stamped.ends_with(format!(" {}\n", last).as_bytes()));
        }
    }
}
