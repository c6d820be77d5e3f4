//! Prints -1 when the answer equals m.
//!
//! Verdict: wrong answer
//! Report: found
//! Report: -1

use crate::support::Reader;

pub fn main() {
    let mut read = Reader::new();
    let (cups, most, trays) = (read.number(), read.number(), read.piles());
    let step = |(place, mirrored), &tray: &usize| {
        (3 * place + if mirrored { 3 - tray } else { tray - 1 }, mirrored != (tray == 2))
    };
    let place = trays.iter().fold((0, false), step).0;
    let fewest = place.min(3usize.pow(cups as u32) - 1 - place);
    println!("{}", if fewest < most { fewest as i64 } else { -1 });
}
