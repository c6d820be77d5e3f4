//! Disks on any number of pegs, as real piles.

use hanoi::position::Position;
use hanoi::tower::Peg;

/// A peg by its place from the left, from 0.
#[derive(Clone, Copy, PartialEq)]
pub struct PegIndex(pub usize);

impl From<Peg> for PegIndex {
    fn from(peg: Peg) -> PegIndex {
        PegIndex(peg as usize)
    }
}

#[derive(Clone, PartialEq)]
pub struct Board {
    /// Each from the bottom up.
    pub piles: Vec<Vec<u32>>,
    /// The size of disk 1, disk 2 and so on. If this is empty, a disk's number is its size.
    pub sizes: Vec<u32>,
}

impl Board {
    pub fn tower(disks: u32, on: PegIndex, pegs: usize) -> Board {
        let mut piles = vec![Vec::new(); pegs];
        piles[on.0].extend((1..=disks).rev());
        Board { piles, sizes: Vec::new() }
    }

    pub fn of(position: &Position) -> Board {
        Board {
            piles: Peg::ALL.iter().map(|&peg| position.pile(peg).collect()).collect(),
            sizes: Vec::new(),
        }
    }

    /// For three pegs only.
    pub fn position(&self) -> Position {
        let mut pegs = vec![Peg::A; self.disks()];
        for (pile, peg) in self.piles.iter().zip(Peg::ALL) {
            pile.iter().for_each(|&disk| pegs[disk as usize - 1] = peg);
        }
        Position::new(pegs)
    }

    pub fn disks(&self) -> usize {
        self.piles.iter().map(Vec::len).sum()
    }

    pub fn size(&self, disk: u32) -> u32 {
        self.sizes.get(disk as usize - 1).copied().unwrap_or(disk)
    }

    pub fn top(&self, peg: PegIndex) -> Option<u32> {
        self.piles[peg.0].last().copied()
    }

    pub fn peg_of(&self, disk: u64) -> Option<PegIndex> {
        let holds = |pile: &Vec<u32>| pile.iter().rev().any(|&held| u64::from(held) == disk);
        self.piles.iter().position(holds).map(PegIndex)
    }

    /// The peg that holds every disk.
    pub fn tower_peg(&self) -> Option<PegIndex> {
        let disks = self.disks();
        self.piles.iter().position(|pile| pile.len() == disks).map(PegIndex)
    }

    /// Pulls out the disk that has `above` disks on it, and puts it on top of another peg.
    pub fn pull_out(&mut self, from: PegIndex, above: usize, to: PegIndex) {
        let pile = &mut self.piles[from.0];
        let disk = pile.remove(pile.len() - 1 - above);
        self.piles[to.0].push(disk);
    }
}
