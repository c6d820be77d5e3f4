//! Reads a position that is given peg by peg, each pile from the bottom up.

use crate::error::{Error, Result};
use crate::input::Input;
use crate::position::Position;
use crate::tower::Peg;

/// Three piles as they were read. No disk is in them twice, but they may be out of order.
pub struct Piles {
    pegs: Vec<Option<Peg>>,
    disorder: Option<Error>,
}

impl Piles {
    /// Reads three piles, each after its height, with disks numbered up to `largest`.
    pub fn read(input: &mut Input, largest: u32) -> Result<Piles> {
        Piles::read_with(input, largest, |input, peg| Piles::height(input, peg, largest))
    }

    /// Reads three heights and then the three piles, with disks numbered up to `largest`.
    pub fn read_heights_first(input: &mut Input, largest: u32) -> Result<Piles> {
        let mut heights = Vec::new();
        for &peg in &Peg::ALL {
            heights.push(Piles::height(input, peg, largest)?);
        }
        Piles::read_with(input, largest, |_, peg| Ok(heights[peg as usize]))
    }

    /// How many disks were read.
    pub fn disks(&self) -> u32 {
        self.pegs.iter().flatten().count() as u32
    }

    /// Where disks 1 to `disks` are, whatever their order. Fails if one of them is missing.
    pub fn position(&self, input: &Input, disks: u32) -> Result<Position> {
        let pegs = (1..=disks).map(|disk| {
            let peg = self.pegs.get(disk as usize - 1).and_then(|&peg| peg);
            peg.ok_or_else(|| input.error(format_args!("disk {} is missing", disk)))
        });
        pegs.collect::<Result<_>>().map(Position::new)
    }

    /// Fails if a disk lies on a smaller one.
    pub fn check_order(self) -> Result<()> {
        self.disorder.map_or(Ok(()), Err)
    }

    fn height(input: &mut Input, peg: Peg, most: u32) -> Result<u32> {
        input.number(format_args!("the number of disks on peg {}", peg.number()), 0..=most)
    }

    fn read_with(
        input: &mut Input,
        largest: u32,
        height: impl Fn(&mut Input, Peg) -> Result<u32>,
    ) -> Result<Piles> {
        let mut piles = Piles { pegs: vec![None; largest as usize], disorder: None };
        for &peg in &Peg::ALL {
            let mut below = u32::MAX;
            for _ in 0..height(input, peg)? {
                let disk =
                    input.number(format_args!("a disk on peg {}", peg.number()), 1..=largest)?;
                if piles.pegs[disk as usize - 1].replace(peg).is_some() {
                    return Err(input.error(format_args!("disk {} is listed twice", disk)));
                }
                if disk > below && piles.disorder.is_none() {
                    let fault = format!("disk {} lies on the smaller disk {}", disk, below);
                    piles.disorder = Some(input.error(fault));
                }
                below = disk;
            }
        }
        Ok(piles)
    }
}
