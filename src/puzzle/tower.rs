//! Pegs, moves, and the shortest three-peg transfer in closed form.
//!
//! Count the moves from 1. Move k takes the disk whose number is one more than the trailing zero
//! bits of k. Each disk walks round the pegs in one direction: the largest from start to goal, the
//! next the other way, and so on. So any move is known without making those before it.

pub use crate::peg::Peg;

/// The most disks whose moves can be counted in a `u128`.
pub const MAX_COUNTED: u32 = 127;

/// One disk going from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// 1 is the smallest.
    pub disk: u32,
    /// The peg that it leaves.
    pub from: Peg,
    /// The peg that it lands on.
    pub to: Peg,
}

impl std::fmt::Display for Move {
    /// Prints a move such as `disk 1 from A to C`.
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "disk {} from {} to {}", self.disk, self.from, self.to)
    }
}

/// The shortest way to carry a whole tower to another peg.
///
/// ```
/// # use hanoi::tower::{Move, Peg, Transfer};
/// let transfer = Transfer { disks: 3, from: Peg::A, to: Peg::C };
/// assert_eq!(transfer.total(), 7);
/// assert_eq!(transfer.nth_move(4), Move { disk: 3, from: Peg::A, to: Peg::C });
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Transfer {
    /// The height of the tower.
    pub disks: u32,
    /// Where it starts.
    pub from: Peg,
    /// Where it ends. If this is `from`, every use of the transfer panics.
    pub to: Peg,
}

impl Transfer {
    /// The number of moves, 2^disks - 1. Panics above [`MAX_COUNTED`] disks.
    pub fn total(self) -> u128 {
        self.assert_has(0);
        2u128.checked_pow(self.disks).expect("too many disks to count") - 1
    }

    /// Move number `step`, in O(1). Panics unless `step` is from 1 to the total.
    pub fn nth_move(self, step: u128) -> Move {
        assert!(step >= 1, "moves are counted from 1");
        self.assert_has(step);
        let disk = step.trailing_zeros() + 1;
        let hops = (step >> (disk - 1)) / 2;
        Move { disk, from: self.peg_of(disk, hops), to: self.peg_of(disk, hops + 1) }
    }

    /// All moves in order, each in O(1). Panics above [`MAX_COUNTED`] disks.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        (1..=self.total()).map(move |step| self.nth_move(step))
    }

    /// Panics unless this is a real transfer, with at least this many moves.
    pub(crate) fn assert_has(self, moves: u128) {
        assert!(self.from != self.to, "a transfer must end on another peg");
        let digits = u128::BITS - moves.leading_zeros();
        assert!(digits <= self.disks, "the transfer has fewer than {moves} moves");
    }

    /// Where `disk` stands once it has moved `hops` times.
    pub(crate) fn peg_of(self, disk: u32, hops: u128) -> Peg {
        let spare = self.from.third(self.to);
        let circle = match (self.disks - disk) % 2 {
            0 => [self.from, self.to, spare],
            _ => [self.from, spare, self.to],
        };
        circle[(hops % 3) as usize]
    }
}
