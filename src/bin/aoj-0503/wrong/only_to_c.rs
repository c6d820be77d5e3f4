//! Always gathers the cups on C.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::Reader;

pub fn main() {
    let mut read = Reader::new();
    while let (cups @ 1.., most) = (read.number(), read.number()) {
        let step = |(place, mirrored), &tray: &usize| {
            (3 * place + if mirrored { 3 - tray } else { tray - 1 }, mirrored != (tray == 2))
        };
        let fewest = 3usize.pow(cups as u32) - 1 - read.piles().iter().fold((0, false), step).0;
        println!("{}", if fewest <= most { fewest as i64 } else { -1 });
    }
}
