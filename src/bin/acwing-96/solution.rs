// AcWing 96: 奇怪的汉诺塔
// https://www.acwing.com/problem/content/98/
//
// This is the Frame-Stewart method. Park some small disks using all four pegs, carry the others on
// three pegs, and bring the small ones back. The parked disks travel twice. The other m disks take
// 2^m - 1 moves. Try every number of parked disks, and keep the best.
use std::io::{self, Write};

pub fn answer(out: &mut impl Write) -> io::Result<()> {
    let mut fewest = [0u32; 13];
    for disks in 1..=12 {
        let cost = |parked: usize| 2 * fewest[parked] + (1 << (disks - parked)) - 1;
        fewest[disks] = (0..disks).map(cost).min().unwrap();
        writeln!(out, "{}", fewest[disks])?;
    }
    Ok(())
}

fn main() -> io::Result<()> {
    answer(&mut io::stdout())
}
