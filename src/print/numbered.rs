//! The writer for listings with step numbers. [`Listing::write`] uses it by itself.
//!
//! With step numbers, blocks of moves still repeat, except for their digits. So a block is copied
//! whole, and then each step number is stamped over the copy. The last four digits come from a
//! table. The digits before them change only once in 10,000 moves.

use super::listing::Listing;
use super::printer::Printer;
use crate::solution::{Output, Result};

/// The table holds the numbers below this, with four digits each.
const TABLE_SIZE: u64 = 10_000;

/// The same as [`Listing::write`].
pub fn write_numbered(listing: &Listing, disks: u32, out: &mut Output) -> Result<()> {
    listing.write(disks, out)
}

/// Writes all moves: first those with four digits or fewer, then five digits, six, and so on.
pub(super) fn write_moves(printer: &Printer, out: &mut Output) -> Result<()> {
    let total = printer.tower.total() as u64;
    printer.write_steps(1, total.min(TABLE_SIZE - 1), out)?;
    let mut next = Some(TABLE_SIZE);
    while let Some(first) = next.filter(|&first| first <= total) {
        next = first.checked_mul(10);
        let last = next.map_or(total, |next| total.min(next - 1));
        write_same_width(printer, first, last, out)?;
    }
    Ok(())
}

/// Writes steps that all have as many digits as `first`, which is a power of ten.
fn write_same_width(printer: &Printer, first: u64, last: u64, out: &mut Output) -> Result<()> {
    let (small, blocks) = printer.blocks(first);
    let block_moves = u64::MAX >> (64 - small);
    let others = printer.blocks(first + 1).1;
    let fields = [0, 1, 2].map(|peg| find_steps(&blocks[peg], &others[peg], block_moves));
    let table: Vec<_> = (0..TABLE_SIZE).map(four_digits).collect();

    // Single moves lead up to the first whole block, and follow the last one.
    let mut done = last.min(first | block_moves);
    printer.write_steps(first, done, out)?;
    while last - done > block_moves {
        let large = printer.tower.nth_move((done + 1).into());
        printer.push(done + 1, large, &mut out.buffer);
        let (peg, start) = (large.from.third(large.to) as usize, out.buffer.len());
        out.buffer.extend_from_slice(&blocks[peg]);
        for ends in &fields[peg] {
            stamp(&mut out.buffer[start..], ends, done + 2, &table);
        }
        out.drain()?;
        done += block_moves + 1;
    }
    if done < last {
        printer.write_steps(done + 1, last, out)?;
    }
    Ok(())
}

/// For each `{step}` in the template, finds where it ends in every line of a block.
///
/// `other` is the same block with a step that is one higher, so the two differ in last digits only.
fn find_steps(block: &[u8], other: &[u8], lines: u64) -> Vec<Vec<usize>> {
    let ends: Vec<_> = (1..=block.len()).filter(|end| block[end - 1] != other[end - 1]).collect();
    let per_line = (ends.len() as u64 / lines) as usize;
    (0..per_line).map(|nth| ends[nth..].iter().step_by(per_line).copied().collect()).collect()
}

fn four_digits(number: u64) -> [u8; 4] {
    [1000, 100, 10, 1].map(|unit| b'0' + (number / unit % 10) as u8)
}

/// Writes the numbers `first`, `first + 1` and so on, so that they end at `ends`.
fn stamp(text: &mut [u8], ends: &[usize], first: u64, table: &[[u8; 4]]) {
    let mut done = 0;
    while done < ends.len() {
        let step = first + done as u64;
        let (digits, lows) = (step.to_string(), &table[(step % TABLE_SIZE) as usize..]);
        let (digits, ends) = (digits.as_bytes(), &ends[done..]);
        // With a width that the compiler knows, a number costs two instructions and one check.
        match digits.len() {
            5 => stamp_run(text, ends, &digits[..5], lows),
            6 => stamp_run(text, ends, &digits[..6], lows),
            7 => stamp_run(text, ends, &digits[..7], lows),
            8 => stamp_run(text, ends, &digits[..8], lows),
            9 => stamp_run(text, ends, &digits[..9], lows),
            10 => stamp_run(text, ends, &digits[..10], lows),
            _ => stamp_run(text, ends, digits, lows),
        }
        done += lows.len();
    }
}

/// Stamps numbers that start as `digits` does, and end with each of `lows` in turn.
#[inline(always)]
fn stamp_run(text: &mut [u8], ends: &[usize], digits: &[u8], lows: &[[u8; 4]]) {
    let width = digits.len();
    // Copying four bytes is faster than copying three. The low digits overwrite the surplus.
    let high = &digits[..(width - 4).next_multiple_of(4)];
    for (&end, low) in ends.iter().zip(lows) {
        let number = &mut text[end - width..end];
        number[..high.len()].copy_from_slice(high);
        number[width - 4..].copy_from_slice(low);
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
            write_same_width(&printer, first, last, &mut out).and_then(|()| out.flush()).unwrap();
            let mut out = Output::new(&mut single);
            printer.write_steps(first, last, &mut out).and_then(|()| out.flush()).unwrap();
            assert!(stamped == single, "from step {first}");
            assert!(stamped.ends_with(format!(" {last}\n").as_bytes()));
        }
    }
}
