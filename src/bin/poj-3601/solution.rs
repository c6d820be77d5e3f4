// POJ 3601: Tower of Hanoi
// http://poj.org/problem?id=3601
//
// Moving a group of equal disks reverses it. Add the groups from the smallest up, and keep two
// counts: one where the bottom group may end reversed, and one where every group keeps its order.
// To keep its order, the bottom group moves twice. The smaller disks then cross twice in any order,
// and once in order.
use std::io::{self, BufWriter, Read, Write};

/// The fewest moves for the groups so far, as remainders.
pub struct Tower {
    modulus: u64,
    is_empty: bool,
    /// The bottom group may end reversed.
    any_order: u64,
    /// Every group keeps its order.
    in_order: u64,
}

impl Tower {
    pub fn new(modulus: u64) -> Tower {
        Tower { modulus, is_empty: true, any_order: 0, in_order: 0 }
    }

    /// Puts a group of equal disks under the tower.
    pub fn add_group(&mut self, disks: u64) {
        let in_order = if self.is_empty {
            2 * disks - 1 // with nothing above it, the last disk can go straight to the goal
        } else if disks == 1 {
            2 * self.any_order + 1 // a single disk cannot be out of order
        } else {
            2 * self.any_order + 2 * disks + self.in_order
        };
        self.in_order = in_order % self.modulus;
        self.any_order = (2 * self.any_order + disks) % self.modulus;
        self.is_empty = false;
    }

    pub fn answer(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", self.in_order)
    }
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let text = text.replace('\x1a', ""); // some judges end the input with Ctrl-Z
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let mut out = BufWriter::new(io::stdout());
    while let (Some(sizes), Some(modulus)) = (numbers.next(), numbers.next()) {
        let mut tower = Tower::new(modulus);
        for disks in numbers.by_ref().take(sizes as usize) {
            tower.add_group(disks);
        }
        tower.answer(&mut out)?;
    }
    out.flush()
}
