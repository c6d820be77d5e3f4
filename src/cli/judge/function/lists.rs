//! The three lists that a function moves the disks between.

use hanoi::tower::Peg;

/// Each as JSON, from the bottom up.
pub struct Lists(pub [String; 3]);

/// The first move that put a disk on a smaller one.
pub struct BadMove {
    pub number: u64,
    pub disk: i64,
    pub smaller: i64,
    pub peg: Peg,
    pub after: Lists,
}

impl Lists {
    pub fn new(texts: [&str; 3]) -> Lists {
        Lists(texts.map(String::from))
    }

    pub fn disks(&self, peg: Peg) -> Vec<i64> {
        self.0[peg as usize].split(['[', ',', ']']).flat_map(str::parse).collect()
    }
}

impl BadMove {
    pub fn new(number: &str, after: Lists) -> Option<BadMove> {
        let on = |peg| {
            let disks = after.disks(peg);
            disks.windows(2).find(|pair| pair[0] < pair[1]).map(|pair| (peg, pair[0], pair[1]))
        };
        let (peg, smaller, disk) = Peg::ALL.into_iter().find_map(on)?;
        Some(BadMove { number: number.parse().ok()?, disk, smaller, peg, after })
    }
}
