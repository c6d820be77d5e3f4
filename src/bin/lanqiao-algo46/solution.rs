// Lanqiao ALGO-46: Hanoi问题
//
// Glue the disks together in blocks of m. Each block acts as one disk of the usual puzzle, so b
// blocks take 2^b - 1 moves. The last block may be smaller, so b is n / m rounded up.
use std::io::{self, Read, Write};

pub fn answer(disks: u32, block: u32, out: &mut impl Write) -> io::Result<()> {
    let blocks = if disks == 0 { 0 } else { (disks - 1) / block + 1 };
    writeln!(out, "{}", 2u128.pow(blocks) - 1)
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let words: Vec<&str> = text.split_whitespace().collect();
    let disks = words[0].parse().unwrap();
    let block = words[1].parse().unwrap();
    answer(disks, block, &mut io::stdout())
}
