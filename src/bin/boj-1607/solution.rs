// Baekjoon 1607: 원숭이 타워
// https://www.acmicpc.net/problem/1607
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
use std::io;

const MODULUS: u64 = 9901;

/// The count, as a remainder.
pub fn fewest_moves(disks: u64) -> u64 {
    let mut left = disks;
    let mut moves = 0;
    let mut difference = 1; // 2^k, as a remainder
    let mut k = 0;
    while left > 0 {
        let times = left.min(k + 1);
        moves = (moves + times * difference) % MODULUS;
        difference = 2 * difference % MODULUS;
        left -= times;
        k += 1;
    }
    moves
}

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    println!("{}", fewest_moves(line.trim().parse().unwrap()));
}
