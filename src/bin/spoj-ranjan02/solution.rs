// SPOJ RANJAN02: Tower Of Hanoi - Revisited
// https://www.spoj.com/problems/RANJAN02/
//
// The largest disk goes to the middle peg while the others are on the goal. Then it goes to the
// goal while they are on the start. So they cross three times: f(n) = 3 f(n-1) + 2 = 3^n - 1.
use std::io::{self, BufWriter, Read, Write};

pub fn fewest_moves(disks: u32) -> u128 {
    3u128.pow(disks) - 1
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let tests = numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout());
    for disks in numbers.take(tests as usize) {
        writeln!(out, "{}", fewest_moves(disks))?;
    }
    out.flush()
}
