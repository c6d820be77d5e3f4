// Lanqiao ALGO-46: Hanoi问题
//
// Glue the disks together in blocks of m. Each block acts as one disk of the usual puzzle, so b
// blocks take 2^b - 1 moves. The last block may be smaller, so b is n / m rounded up.
use std::io::{self, Read};

pub fn fewest_moves(disks: u32, block: u32) -> u128 {
    let blocks = if disks == 0 { 0 } else { (disks - 1) / block + 1 };
    2u128.pow(blocks) - 1
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let disks = words[0].parse().unwrap();
    let block = words[1].parse().unwrap();
    println!("{}", fewest_moves(disks, block));
}
