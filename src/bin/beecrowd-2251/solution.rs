// beecrowd 2251: Towers of Hanoi
// https://judge.beecrowd.com/en/problems/view/2251
//
// The tower above the largest disk travels twice, so f(n) = 2 f(n-1) + 1 = 2^n - 1. Every case ends
// with an empty line, the last one too.
use std::io::{self, BufWriter, Read, Write};

pub fn fewest_moves(disks: u32) -> u128 {
    2u128.pow(disks) - 1
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let mut out = BufWriter::new(io::stdout());
    for (test, disks) in (1..).zip(numbers.take_while(|&disks| disks != 0)) {
        writeln!(out, "Teste {}\n{}\n", test, fewest_moves(disks))?;
    }
    out.flush()
}
