// ZeroJudge h664: 河內塔
// https://zerojudge.tw/ShowProblem?problemid=h664
//
// Disk 1 makes every odd move. Remove those moves, and the same puzzle is left without that disk.
// So the lowest 1 bit of k tells which disk moves, whatever n is.
use std::io::{self, BufWriter, Read, Write};

pub fn disk_of_move(step: u128) -> u32 {
    step.trailing_zeros() + 1
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut words = text.split_ascii_whitespace();
    let tests: u32 = words.next().unwrap().parse().unwrap();
    let mut out = BufWriter::new(io::stdout());
    for _ in 0..tests {
        words.next(); // n plays no part
        writeln!(out, "{}", disk_of_move(words.next().unwrap().parse().unwrap()))?;
    }
    out.flush()
}
