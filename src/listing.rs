//! A judge's way of printing moves, as data, and the block writer for it.
//!
//! The k smallest disks only ever make three transfers, one from each peg. Their text is rendered
//! once, as three blocks. The whole output is those blocks in rotation, with one move of a larger
//! disk between each two.

use crate::error::Result;
use crate::output::Output;
use crate::template::{parse, render, Field, Piece, Values};
use crate::tower::{Move, Peg, Transfer};
use std::iter::once;

/// The most disks that a listing takes: their moves are counted in a `u64`.
pub const MAX_DISKS: u32 = 64;

/// Blocks stop doubling here, so that all three stay in the processor's cache.
const BLOCK_BYTES: usize = 16 * 1024;

/// How a judge prints the moves that take a tower from its first peg to its goal.
///
/// The four texts are templates. `line` may hold `{step}`, `{disk}`, `{from}`, `{to}` and
/// `{spare}`; all may hold `{n}`, `{total}` and `{case}`. Outside `line`, `{from}`, `{to}` and
/// `{spare}` are those of the whole tower. `{step:3}`, `{step:03}` and `{step:<3}` pad a number as
/// `format!` does. `{{` and `}}` are braces.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Listing<'a> {
    /// Before the first move.
    pub before: &'a str,
    /// One move, with its line break if it has one.
    pub line: &'a str,
    /// Between two moves.
    pub separator: &'a str,
    /// After the last move.
    pub after: &'a str,
    /// The pegs' names, from left to right.
    pub pegs: [&'a str; 3],
    /// Where the tower ends: B or C.
    pub goal: Peg,
    /// The value of `{case}`.
    pub case: u64,
}

impl<'a> Listing<'a> {
    /// Moves alone, from A to C on pegs named `A`, `B` and `C`.
    pub const fn new(line: &'a str) -> Self {
        let pegs = ["A", "B", "C"];
        Listing { before: "", line, separator: "", after: "", pegs, goal: Peg::C, case: 1 }
    }

    /// Sets the text before the first move.
    pub const fn before(self, before: &'a str) -> Self {
        Listing { before, ..self }
    }

    /// Sets the text between two moves.
    pub const fn separator(self, separator: &'a str) -> Self {
        Listing { separator, ..self }
    }

    /// Sets the text after the last move.
    pub const fn after(self, after: &'a str) -> Self {
        Listing { after, ..self }
    }

    /// Names the pegs.
    pub const fn pegs(self, pegs: [&'a str; 3]) -> Self {
        Listing { pegs, ..self }
    }

    /// Sets where the tower ends: B or C.
    pub const fn goal(self, goal: Peg) -> Self {
        Listing { goal, ..self }
    }

    /// Sets the value of `{case}`.
    pub const fn case(self, case: u64) -> Self {
        Listing { case, ..self }
    }

    /// Writes the shortest transfer in constant memory. Panics above [`MAX_DISKS`] disks.
    ///
    /// With `{step}`, [`write_numbered`](crate::numbered::write_numbered) is many times faster.
    pub fn write(&self, disks: u32, out: &mut Output) -> Result<()> {
        let printer = Printer::new(self, disks);
        out.bytes(&printer.text(self.before))?;
        let (small, blocks) = printer.blocks(0);
        let first = blocks[0].get(printer.separator.len()..).unwrap_or(&[]);
        if printer.line.iter().any(|piece| matches!(piece, Piece::Field(Field::Step, _))) {
            printer.write_steps(1, printer.values.total, out)?;
        } else if small == disks {
            out.bytes(first)?;
        } else {
            let lines: Vec<_> = (1..=disks).map(|disk| printer.lines(0, disk)).collect();
            let rest = (1..1 << (disks - small)).flat_map(|index| {
                let Move { disk, from, to } = printer.tower.nth_move(index << small);
                let line = &lines[disk as usize - 1][from as usize];
                // While a larger disk moves, the small ones wait on the third peg.
                once(&line[..]).chain(once(&blocks[from.third(to) as usize][..]))
            });
            out.gather(once(first).chain(rest))?;
        }
        out.bytes(&printer.text(self.after))
    }

    /// Writes any moves, one at a time. `{n}` and `{total}` are those of a tower of `disks`.
    pub fn write_moves(
        &self,
        disks: u32,
        moves: impl Iterator<Item = Move>,
        out: &mut Output,
    ) -> Result<()> {
        let printer = Printer::new(self, disks);
        out.bytes(&printer.text(self.before))?;
        for (step, next) in (1..=u64::MAX).zip(moves) {
            printer.push(step, next, &mut out.buffer);
            out.drain()?;
        }
        out.bytes(&printer.text(self.after))
    }
}

/// A listing made ready for one number of disks.
pub(crate) struct Printer<'a> {
    listing: Listing<'a>,
    line: Vec<Piece<'a>>,
    separator: Vec<u8>,
    values: Values<'a>,
    pub tower: Transfer,
}

impl<'a> Printer<'a> {
    pub fn new(listing: &Listing<'a>, disks: u32) -> Self {
        assert!(disks <= MAX_DISKS, "too many disks to list");
        let tower = Transfer { disks, from: Peg::A, to: listing.goal };
        let (pegs, total) = (names(listing, tower.from, tower.to), tower.total() as u64);
        let values = Values { step: 0, disk: disks, pegs, disks, total, case: listing.case };
        let mut separator = Vec::new();
        render(&parse(listing.separator), &values, &mut separator);
        Printer { listing: *listing, line: parse(listing.line), separator, values, tower }
    }

    pub fn text(&self, template: &str) -> Vec<u8> {
        let mut text = Vec::new();
        render(&parse(template), &self.values, &mut text);
        text
    }

    /// Appends a move, after the separator unless it is move 1.
    pub fn push(&self, step: u64, Move { disk, from, to }: Move, text: &mut Vec<u8>) {
        if step != 1 {
            text.extend_from_slice(&self.separator);
        }
        let pegs = names(&self.listing, from, to);
        render(&self.line, &Values { step, disk, pegs, ..self.values }, text);
    }

    pub fn write_steps(&self, first: u64, last: u64, out: &mut Output) -> Result<()> {
        (first..=last).try_for_each(|step| {
            self.push(step, self.tower.nth_move(step.into()), &mut out.buffer);
            out.drain()
        })
    }

    /// The three moves that `disk` ever makes, by the peg that it leaves.
    fn lines(&self, step: u64, disk: u32) -> [Vec<u8>; 3] {
        let mut lines = <[Vec<u8>; 3]>::default();
        for hops in 0..3 {
            let (from, to) = (self.tower.peg_of(disk, hops), self.tower.peg_of(disk, hops + 1));
            self.push(step, Move { disk, from, to }, &mut lines[from as usize]);
        }
        lines
    }

    /// How many disks make a block, and their transfer from each peg. Every line shows `step`.
    pub fn blocks(&self, step: u64) -> (u32, [Vec<u8>; 3]) {
        let (mut small, mut blocks) = (0, <[Vec<u8>; 3]>::default());
        while small < self.tower.disks && blocks[0].len() < BLOCK_BYTES {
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

fn names<'a>(listing: &Listing<'a>, from: Peg, to: Peg) -> [&'a str; 3] {
    let name = |peg: Peg| listing.pegs[peg as usize];
    [name(from), name(to), name(from.third(to))]
}
