//! Disks on three pegs, and gathering them on one.
//!
//! On each peg the disks are in order of size, so a position is just the peg of every disk.

use crate::solution::{Input, Result};
use crate::tower::{Move, Peg, Transfer};

/// A legal position on three pegs.
///
/// ```
/// # use hanoi::{position::Position, tower::{Peg, Transfer}};
/// let position = Position::after(Transfer { disks: 3, from: Peg::A, to: Peg::C }, 4);
/// assert_eq!(position.pegs(), [Peg::B, Peg::B, Peg::C]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pegs: Vec<Peg>,
}

impl Position {
    /// From the peg of each disk, the smallest first.
    pub fn new(pegs: Vec<Peg>) -> Position {
        Position { pegs }
    }

    /// Reads a peg number, 1 to 3, for each disk, the smallest first.
    pub fn read(input: &mut Input, disks: u32) -> Result<Position> {
        let mut pegs = Vec::new();
        for disk in 1..=disks {
            let number = input.number(format_args!("the peg of disk {}", disk), 1..=3)?;
            pegs.push(Peg::ALL[number - 1]);
        }
        Ok(Position::new(pegs))
    }

    /// Reads three piles, each as its height and then its disks in any order.
    pub fn read_piles(input: &mut Input, disks: u32) -> Result<Position> {
        let mut pegs = vec![None; disks as usize];
        for &peg in &Peg::ALL {
            for _ in 0..input.number("the number of disks on a peg", 0..=disks)? {
                let disk = input.number("a disk", 1..=pegs.len())?;
                if pegs[disk - 1].replace(peg).is_some() {
                    return Err(input.error(format!("disk {} is listed twice", disk)));
                }
            }
        }
        match pegs.iter().position(Option::is_none) {
            Some(index) => Err(input.error(format!("disk {} is missing", index + 1))),
            None => Ok(Position::new(pegs.into_iter().flatten().collect())),
        }
    }

    /// The position after `moves` moves of a transfer, in O(n).
    pub fn after(transfer: Transfer, moves: u128) -> Position {
        // Disk d moves at the odd multiples of 2^(d-1).
        let multiples = |disk: u32| moves.checked_shr(disk - 1).unwrap_or(0);
        let peg = |disk| transfer.peg_of(disk, multiples(disk) - multiples(disk) / 2);
        Position::new((1..=transfer.disks).map(peg).collect())
    }

    /// The peg of each disk, the smallest first.
    pub fn pegs(&self) -> &[Peg] {
        &self.pegs
    }

    /// The disks on `peg`, from the bottom up.
    pub fn pile(&self, peg: Peg) -> impl Iterator<Item = u32> + '_ {
        (1..=self.pegs.len() as u32).rev().filter(move |&disk| self.pegs[disk as usize - 1] == peg)
    }

    /// The key moves that gather the `disks` smallest disks on `goal`, the last move first.
    ///
    /// A disk that is not on its goal moves there once, and for that the smaller ones must gather
    /// on the third peg. They then follow it as a tower, so disk d accounts for 2^(d-1) moves.
    pub fn gathering(&self, disks: u32, mut goal: Peg) -> impl Iterator<Item = Move> + '_ {
        (1..=disks).rev().filter_map(move |disk| {
            let key = Move { disk, from: self.pegs[disk as usize - 1], to: goal };
            goal = key.from.third(goal);
            Some(key).filter(|key| key.from != key.to)
        })
    }

    /// The fewest moves that gather the `disks` smallest disks, at most 128, on `goal`.
    fn moves_to_gather(&self, disks: u32, goal: Peg) -> u128 {
        self.gathering(disks, goal).map(|key| 2u128.pow(key.disk - 1)).sum()
    }

    /// After how many moves a transfer of all its disks passes this position, if it does.
    pub fn moves_into(&self, transfer: Transfer) -> Option<u128> {
        // There is one shortest way, and a position is on it if it is no detour.
        let made = self.moves_to_gather(transfer.disks, transfer.from);
        let left = self.moves_to_gather(transfer.disks, transfer.to);
        Some(made).filter(|made| made + left == transfer.total())
    }
}
