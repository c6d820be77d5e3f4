// Baekjoon 9942: 하노이의 네 탑
// https://www.acmicpc.net/problem/9942
//
// This is the Frame-Stewart method for four pegs. Park some small disks using all four pegs, carry
// the others on three pegs, and bring the small ones back. With the best split, the counts are 1,
// 3, 5, 9, 13, 17, 25. Their differences are 1, 2, 2, 4, 4, 4, 8: the difference 2^k occurs k + 1
// times.
//
// Why? One more disk joins either the carried disks or the parked ones. Carried on three pegs,
// further disks cost 1, 2, 4, 8, ... moves. The parked disks travel twice, so there they cost twice
// the differences: 2, 4, 4, 8, 8, 8, ... Always take the cheapest cost that is left in the two
// lists. That gives 1, 2, 2, 4, 4, 4, and so on.
//
// Adding equal differences at once takes O(sqrt n).
use std::io::{self, BufWriter, Read, Write};

pub fn fewest_moves(disks: u32) -> u128 {
    let mut left = disks;
    let mut moves = 0;
    let mut k = 0;
    while left > 0 {
        let times = left.min(k + 1);
        moves += u128::from(times) * (1 << k);
        left -= times;
        k += 1;
    }
    moves
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let text = text.replace('\x1a', ""); // some judges end the input with Ctrl-Z
    let mut out = BufWriter::new(io::stdout());
    for (test, word) in (1..).zip(text.split_whitespace()) {
        writeln!(out, "Case {}: {}", test, fewest_moves(word.parse().unwrap()))?;
    }
    out.flush()
}
