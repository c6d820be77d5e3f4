//! How a position relates to whole towers: the way to gather it, and its place in a transfer.

use crate::position::Position;
use crate::tower::{Move, Peg, Transfer};

impl Position {
    /// The position after `moves` moves of a transfer, in O(n). Panics if it has fewer moves.
    pub fn after(transfer: Transfer, moves: u128) -> Position {
        transfer.assert_has(moves);
        // Disk d moves at the odd multiples of 2^(d-1).
        let multiples = |disk: u32| moves.checked_shr(disk - 1).unwrap_or(0);
        let peg = |disk| transfer.peg_of(disk, multiples(disk) - multiples(disk) / 2);
        Position::new((1..=transfer.disks).map(peg).collect())
    }

    /// The disks on `peg`, from the bottom up.
    pub fn pile(&self, peg: Peg) -> impl Iterator<Item = u32> + '_ {
        (1..=self.pegs().len() as u32)
            .rev()
            .filter(move |&disk| self.pegs()[disk as usize - 1] == peg)
    }

    /// The key moves that gather the `disks` smallest disks on `goal`, the last move first.
    ///
    /// A disk that is not on its goal moves there once, and for that the smaller ones must gather
    /// on the spare peg. They then follow it as a tower, so disk d accounts for 2^(d-1) moves.
    ///
    /// Panics if the position has fewer disks.
    pub fn gathering(&self, disks: u32, mut goal: Peg) -> impl Iterator<Item = Move> + '_ {
        assert!(disks as usize <= self.pegs().len(), "the position has fewer than {disks} disks");
        (1..=disks).rev().filter_map(move |disk| {
            let key = Move { disk, from: self.pegs()[disk as usize - 1], to: goal };
            goal = key.from.third(goal);
            Some(key).filter(|key| key.from != key.to)
        })
    }

    /// The fewest moves that gather the `disks` smallest disks, at most 128, on `goal`.
    fn moves_to_gather(&self, disks: u32, goal: Peg) -> u128 {
        self.gathering(disks, goal).map(|key| 2u128.pow(key.disk - 1)).sum()
    }

    /// After how many moves a transfer of all its disks passes this position, if it does.
    ///
    /// Panics if the transfer has another number of disks, or too many for [`Transfer::total`].
    pub fn moves_into(&self, transfer: Transfer) -> Option<u128> {
        assert!(transfer.disks as usize == self.pegs().len(), "the numbers of disks differ");
        let total = transfer.total();
        // There is one shortest way, and a position is on it if it is no detour.
        let made = self.moves_to_gather(transfer.disks, transfer.from);
        let left = self.moves_to_gather(transfer.disks, transfer.to);
        Some(made).filter(|made| made + left == total)
    }
}
