// Luogu P1573: 栈的操作
// https://www.luogu.com.cn/problem/P1573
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

const MODULUS: u64 = 1_000_007; // 10^6 + 7, not 10^9 + 7

/// The count, as a remainder.
pub fn fewest_moves(items: u64) -> u64 {
    let mut left = items;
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
