//! Writes a listing: chooses the fast way that suits its format.

use super::listing::Listing;
use super::numbered;
use super::printer::Printer;
use crate::solution::{Output, Result};
use crate::tower::Move;
use std::iter::once;

impl Listing<'_> {
    /// Writes the shortest transfer in constant memory. Panics above [`MAX_DISKS`] disks.
    ///
    /// [`MAX_DISKS`]: crate::listing::MAX_DISKS
    pub fn write(&self, disks: u32, out: &mut Output) -> Result<()> {
        let printer = Printer::new(self, disks);
        printer.write_frame(self.before, out)?;
        if printer.has_steps() {
            numbered::write_moves(&printer, out)?;
        } else {
            write_blocks(&printer, out)?;
        }
        printer.write_frame(self.after, out)
    }

    /// Writes any moves, one at a time. `{n}` and `{total}` are those of a tower of `disks`.
    /// Panics as [`Listing::write`] does.
    pub fn write_moves(
        &self,
        disks: u32,
        moves: impl Iterator<Item = Move>,
        out: &mut Output,
    ) -> Result<()> {
        let printer = Printer::new(self, disks);
        printer.write_frame(self.before, out)?;
        for (step, next) in (1..=u64::MAX).zip(moves) {
            printer.push(step, next, &mut out.buffer);
            out.drain()?;
        }
        printer.write_frame(self.after, out)
    }
}

/// Without step numbers the blocks never change, so the kernel reads them where they are.
fn write_blocks(printer: &Printer, out: &mut Output) -> Result<()> {
    let disks = printer.tower.disks;
    let (small, blocks) = printer.blocks(0);
    let first = blocks[0].get(printer.separator.len()..).unwrap_or(&[]);
    if small == disks {
        return out.bytes(first);
    }
    let lines: Vec<_> = (1..=disks).map(|disk| printer.lines(0, disk)).collect();
    let rest = (1..1 << (disks - small)).flat_map(|index| {
        let Move { disk, from, to } = printer.tower.nth_move(index << small);
        // While a larger disk moves, the small ones wait on the spare peg.
        [&lines[disk as usize - 1][from as usize][..], &blocks[from.third(to) as usize]]
    });
    out.gather(once(first).chain(rest))
}
