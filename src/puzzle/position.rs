//! Disks on three pegs.
//!
//! On each peg the disks are in order of size, so a position is just the peg of every disk.

use crate::peg::Peg;
use crate::solution::{Input, Result};

/// A legal position on three pegs.
///
/// ```
/// # use hanoi::{position::Position, tower::{Peg, Transfer}};
/// let position = Position::after(Transfer { disks: 3, from: Peg::A, to: Peg::C }, 4);
/// assert_eq!(position.pegs(), [Peg::B, Peg::B, Peg::C]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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
        for peg in Peg::ALL {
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

    /// The peg of each disk, the smallest first.
    pub fn pegs(&self) -> &[Peg] {
        &self.pegs
    }

    /// The number of each disk's peg, 1 to 3, the smallest disk first.
    ///
    /// ```
    /// # use hanoi::{position::Position, tower::Peg};
    /// assert_eq!(Position::new(vec![Peg::C, Peg::A]).into_numbers(), [3, 1]);
    /// ```
    pub fn into_numbers(self) -> Vec<u8> {
        self.pegs.into_iter().map(|peg| peg as u8 + 1).collect()
    }
}
