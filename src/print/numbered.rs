//! The writer for listings with step numbers. `Listing::write` uses it.
//!
//! With step numbers, blocks of moves still repeat, except for their digits. So before a block is
//! written, its step numbers are stamped over the old ones. The low four digits come from a table.
//! The high digits before them change only once in 10,000 moves, so they can mostly stay.

use super::printer::Printer;
use crate::solution::{Output, Result};

/// The table holds the numbers below this, with four digits each.
const TABLE_SIZE: u64 = 10_000;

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
    let (small, mut blocks) = printer.blocks(first);
    let block_moves = u64::MAX >> (64 - small);
    let others = printer.blocks(first + 1).1;
    let fields = [0, 1, 2].map(|peg| find_steps(&blocks[peg], &others[peg], block_moves));
    let table: Vec<_> = (0..TABLE_SIZE).map(four_digits).collect();
    // The high digits that each block's first and last line show now.
    let mut shown = [[0; 2]; 3];

    // Single moves lead up to the first whole block, and follow the last one.
    let mut done = last.min(first | block_moves);
    printer.write_steps(first, done, out)?;
    while last - done > block_moves {
        let large = printer.tower.nth_move((done + 1).into());
        printer.push(done + 1, large, &mut out.buffer);
        let peg = large.from.third(large.to) as usize;
        let highs = [done + 2, done + 1 + block_moves].map(|step| step / TABLE_SIZE);
        let keeps_high = std::mem::replace(&mut shown[peg], highs) == [highs[1]; 2];
        for ends in &fields[peg] {
            stamp(&mut blocks[peg], ends, done + 2, keeps_high, &table);
        }
        out.bytes(&blocks[peg])?;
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
fn stamp(text: &mut [u8], ends: &[usize], first: u64, keeps_high: bool, table: &[[u8; 4]]) {
    let mut done = 0;
    while done < ends.len() {
        let step = first + done as u64;
        let lows = &table[(step % TABLE_SIZE) as usize..];
        let run = &ends[done..ends.len().min(done + lows.len())];
        if !keeps_high {
            // Four digits at a time, from the left. The low digits then overwrite any surplus.
            for back in (5..=step.ilog10() + 1).rev().step_by(4) {
                let high = four_digits(step / 10u64.pow(back - 4));
                put(text, run, back as usize, |_| high);
            }
        }
        put(text, run, 4, |line| lows[line]);
        done += run.len();
    }
}

/// In each line, writes four digits that start `back` bytes before its entry in `ends`.
fn put(text: &mut [u8], ends: &[usize], back: usize, digits: impl Fn(usize) -> [u8; 4]) {
    let load = |line: usize| (ends[line] - back, digits(line));
    let mut store = |(at, four): (usize, [u8; 4])| text[at..at + 4].copy_from_slice(&four);
    // A load may have to wait for the stores before it, so four lines are loaded at once.
    for line in (0..ends.len() / 4).map(|group| 4 * group) {
        let group = [load(line), load(line + 1), load(line + 2), load(line + 3)];
        group.into_iter().for_each(&mut store);
    }
    (ends.len() / 4 * 4..ends.len()).map(load).for_each(store);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::listing::Listing;
    use std::io::Write;

    /// No whole run reaches these steps, so the two ways of writing them are compared directly.
    #[test]
    fn stamping_agrees_with_single_moves_at_every_width() {
        let printer = Printer::new(&Listing::new("{step:7} {disk}{from}{to} {step}\n"), 64);
        for first in (4..=19).map(|zeros| 10u64.pow(zeros)) {
            let last = first + 25_000;
            let mut stamped = Vec::new();
            let mut single = Vec::new();
            let mut out = Output::new(&mut stamped);
            write_same_width(&printer, first, last, &mut out).unwrap();
            out.flush().unwrap();
            let mut out = Output::new(&mut single);
            printer.write_steps(first, last, &mut out).unwrap();
            out.flush().unwrap();
            assert!(stamped == single, "from step {first}");
            assert!(stamped.ends_with(format!(" {last}\n").as_bytes()));
        }
    }
}
