// NYOJ 88: 汉诺塔(一)
// http://acm.nyist.edu.cn/JudgeOnline/problem.php?pid=88
//
// The count is 2^n - 1. Finding the power takes O(log n). Square the base again and again, and
// multiply together the squares that the 1 bits of n select. For example, 13 is 1101 in binary, so
// 2^13 = 2^1 * 2^4 * 2^8. We take the remainder after each step, so nothing overflows.
use std::io::{self, BufWriter, Read, Write};

const MODULUS: u64 = 1_000_000;

fn pow_mod(mut base: u64, mut exponent: u64) -> u64 {
    let mut power = 1;
    while exponent > 0 {
        if exponent % 2 == 1 {
            power = power * base % MODULUS;
        }
        base = base * base % MODULUS;
        exponent /= 2;
    }
    power
}

/// The count, as a remainder.
pub fn fewest_moves(disks: u64) -> u64 {
    // Adding MODULUS keeps the number from becoming negative.
    (pow_mod(2, disks) + MODULUS - 1) % MODULUS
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
