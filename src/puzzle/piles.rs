//! Reads a position that is given peg by peg, each pile from the bottom up.

use crate::peg::Peg;
use crate::position::Position;
use crate::solution::{Error, Input, Result};

/// Three piles as they were read. No disk is in them twice, but they may be out of order.
///
/// ```
/// # use hanoi::{piles::Piles, solution::run_on, tower::Peg};
/// // Peg A has one disk, which is disk 2. Peg B is empty. Peg C has disk 1.
/// run_on(&mut "1 2\n0\n1 1".as_bytes(), &mut Vec::new(), |input, _| {
///     let piles = Piles::read(input, 2)?;
///     assert_eq!(piles.position(input, 2)?.pegs(), [Peg::C, Peg::A]);
///     assert_eq!(piles.as_read(), &[vec![2], vec![], vec![1]]);
///     piles.check_order()
/// })?;
/// # Ok::<(), hanoi::solution::Error>(())
/// ```
pub struct Piles {
    pegs: Vec<Option<Peg>>,
    lists: [Vec<usize>; 3],
    disorder: Option<Error>,
}

impl Piles {
    /// Reads three piles, each after its height, with disks numbered up to `largest`.
    pub fn read(input: &mut Input, largest: u32) -> Result<Piles> {
        let mut piles = Piles::empty(largest);
        for peg in Peg::ALL {
            let height = input.number("the number of disks on a peg", 0..=largest)?;
            piles.read_pile(input, peg, height)?;
        }
        Ok(piles)
    }

    /// Reads three heights and then the three piles, with disks numbered up to `largest`.
    pub fn read_heights_first(input: &mut Input, largest: u32) -> Result<Piles> {
        let mut height = || input.number("the number of disks on a peg", 0..=largest);
        let heights = [height()?, height()?, height()?];
        let mut piles = Piles::empty(largest);
        for peg in Peg::ALL {
            piles.read_pile(input, peg, heights[peg as usize])?;
        }
        Ok(piles)
    }

    /// How many disks were read.
    pub fn disks(&self) -> u32 {
        self.pegs.iter().flatten().count() as u32
    }

    /// The disks on each peg, in the order in which they were read.
    pub fn as_read(&self) -> &[Vec<usize>; 3] {
        &self.lists
    }

    /// Where disks 1 to `disks` are, whatever their order. Fails if one of them is missing.
    pub fn position(&self, input: &Input, disks: u32) -> Result<Position> {
        let pegs = (0..disks as usize).map(|index| {
            let peg = self.pegs.get(index).and_then(|&peg| peg);
            peg.ok_or_else(|| input.error(format!("disk {} is missing", index + 1)))
        });
        pegs.collect::<Result<_>>().map(Position::new)
    }

    /// Fails if a disk lies on a smaller one.
    pub fn check_order(self) -> Result<()> {
        self.disorder.map_or(Ok(()), Err)
    }

    fn empty(largest: u32) -> Piles {
        Piles { pegs: vec![None; largest as usize], lists: Default::default(), disorder: None }
    }

    fn read_pile(&mut self, input: &mut Input, peg: Peg, height: u32) -> Result<()> {
        let mut below = usize::MAX;
        for _ in 0..height {
            let disk = input.number("a disk", 1..=self.pegs.len())?;
            if self.pegs[disk - 1].replace(peg).is_some() {
                return Err(input.error(format!("disk {} is listed twice", disk)));
            } else if disk > below && self.disorder.is_none() {
                let fault = format!("disk {} lies on the smaller disk {}", disk, below);
                self.disorder = Some(input.error(fault));
            }
            self.lists[peg as usize].push(disk);
            below = disk;
        }
        Ok(())
    }
}
