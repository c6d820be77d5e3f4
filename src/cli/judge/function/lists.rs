//! The three lists that a function moves the disks between, and what is wrong with them.

use crate::language::Language;
use crate::text::{escaped, shortened};
use hanoi::tower::Peg;

/// Each as JSON, from the bottom up.
pub struct Lists([String; 3]);

/// The first move that put a disk on a smaller one.
pub struct BadMove {
    number: u64,
    disk: i64,
    smaller: i64,
    peg: Peg,
    after: Lists,
}

impl Lists {
    pub fn new(texts: [&str; 3]) -> Lists {
        Lists(texts.map(String::from))
    }

    fn disks(&self, peg: Peg) -> Vec<i64> {
        self.0[peg as usize].split(['[', ',', ']']).flat_map(str::parse).collect()
    }

    fn lines(&self) -> String {
        let line = |peg| format!("  {peg} = {}\n", shortened(&escaped(&self.0[peg as usize]), 70));
        Peg::ALL.map(line).concat()
    }

    /// For lists in which C is not the `tower` that A held at the start.
    pub fn explain(&self, tower: &[i64], language: Option<Language>) -> String {
        let [a, b, c] = Peg::ALL.map(|peg| self.disks(peg));
        let wanted = format!("{tower:?}").replace(' ', "");
        let text =
            format!("After the call, C must be {wanted}. But the lists are:\n{}", self.lines());
        let is_missing = |disk| [&a, &b, &c].iter().all(|list| !list.contains(disk));
        let sign = if a == tower && b.is_empty() && c.is_empty() {
            "No disk has moved, and C is still empty."
        } else if tower.iter().any(is_missing) {
            "Some disks are in none of the lists."
        } else if b == tower {
            return text
                + "The tower has ended on B. Swap the goal and the spare in your first call.\n";
        } else {
            return text;
        };
        let advice = match language {
            Some(Language::Cpp) => {
                "Pass the lists by reference, as `vector<int>&`. A copy changes nothing.\n"
            }
            Some(Language::Java | Language::JavaScript | Language::Python) => {
                "Change the lists in place: `C = ...` does not change the caller's list.\n"
            }
            _ => "",
        };
        format!("{text}{sign}\n{advice}")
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

    pub fn text(&self) -> String {
        let BadMove { number, disk, smaller, peg, after } = self;
        format!(
            "Move {number} puts disk {disk} on the smaller disk {smaller}, in {peg}. The lists after it are:\n{}",
            after.lines()
        )
    }
}
