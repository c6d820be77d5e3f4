//! A listing made ready for one number of disks: the text of single moves, and of blocks.
//!
//! A block is the text of a whole transfer of the smallest disks. Those disks only ever make three
//! transfers, one from each peg. So any output is three blocks in turn, with one move of a larger
//! disk between each two.

use super::listing::{Listing, MAX_DISKS};
use super::template::{parse, render, Field, Piece, Values};
use crate::solution::{Output, Result};
use crate::tower::{Move, Peg, Transfer};

/// Blocks stop doubling at this size, so that all three stay in the processor's cache.
const BLOCK_BYTES: usize = 16 * 1024;
/// A block with step numbers shares the cache with their places and digits.
const NUMBERED_BLOCK_BYTES: usize = 8 * 1024;

pub struct Printer<'a> {
    listing: Listing<'a>,
    line: Vec<Piece<&'a str>>,
    values: Values<'a>,
    pub separator: Vec<u8>,
    pub tower: Transfer,
}

impl<'a> Printer<'a> {
    pub fn new(listing: &Listing<'a>, disks: u32) -> Self {
        assert!(disks <= MAX_DISKS, "too many disks to list");
        assert!(listing.goal != Peg::A, "the goal must be B or C, since the tower starts on A");
        let values = Values::of_tower(listing, disks);
        let mut separator = Vec::new();
        render(&parse(listing.separator), &values, &mut separator);
        let tower = Transfer { disks, from: Peg::A, to: listing.goal };
        Printer { listing: *listing, line: parse(listing.line), values, separator, tower }
    }

    pub fn has_steps(&self) -> bool {
        self.line.iter().any(|piece| matches!(piece, Piece::Field(Field::Step, _)))
    }

    /// Writes the text before or after the moves.
    pub fn write_frame(&self, template: &str, out: &mut Output) -> Result<()> {
        render(&parse(template), &self.values, &mut out.buffer);
        out.drain()
    }

    /// Appends a move. The separator comes first, unless this is move 1.
    pub fn push(&self, step: u64, Move { disk, from, to }: Move, text: &mut Vec<u8>) {
        if step != 1 {
            text.extend_from_slice(&self.separator);
        }
        let pegs = [from, to, from.third(to)].map(|peg| self.listing.pegs[peg as usize]);
        render(&self.line, &Values { step, disk, pegs, ..self.values }, text);
    }

    /// Writes the moves from `first` to `last`, one at a time.
    pub fn write_steps(&self, first: u64, last: u64, out: &mut Output) -> Result<()> {
        (first..=last).try_for_each(|step| {
            self.push(step, self.tower.nth_move(step.into()), &mut out.buffer);
            out.drain()
        })
    }

    /// The three moves that `disk` ever makes, indexed by the peg that it leaves.
    pub fn lines(&self, step: u64, disk: u32) -> [Vec<u8>; 3] {
        let mut lines = <[Vec<u8>; 3]>::default();
        for hops in 0..3 {
            let (from, to) = (self.tower.peg_of(disk, hops), self.tower.peg_of(disk, hops + 1));
            self.push(step, Move { disk, from, to }, &mut lines[from as usize]);
        }
        lines
    }

    /// How many disks make a block, and the block for each start peg. Every line shows `step`.
    pub fn blocks(&self, step: u64) -> (u32, [Vec<u8>; 3]) {
        let mut small = 0;
        let mut blocks = <[Vec<u8>; 3]>::default();
        let enough = if self.has_steps() { NUMBERED_BLOCK_BYTES } else { BLOCK_BYTES };
        while small < self.tower.disks && blocks[0].len() < enough {
            small += 1;
            let mut taller = self.lines(step, small);
            for hops in 0..3 {
                let from = self.tower.peg_of(small, hops) as usize;
                let spare = self.tower.peg_of(small, hops + 2) as usize;
                taller[from] = [&blocks[from][..], &taller[from], &blocks[spare]].concat();
            }
            blocks = taller;
        }
        (small, blocks)
    }
}
