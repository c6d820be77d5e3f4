// Codeforces gym 105537 H: Hanoi Towers Reloaded
// https://codeforces.com/gym/105537/problem/H
//
// With moves between neighbours only, the shortest way from all on rod 1 to all on rod 3 passes
// through all 3^n positions. So no move skips a place on it, and they lie on one line. For two
// disks:
//
//   place        0  1  2  3  4  5  6  7  8
//   large disk   1  1  1  2  2  2  3  3  3
//   small disk   1  2  3  3  2  1  1  2  3
//
// A position's place is a number in base 3, in which the largest disk gives the highest digit.
// While a disk is on rod 2, the smaller disks travel backwards. So their digits are mirrored: digit
// d becomes 2 - d.
//
// The answer is the difference of two places. The larger number need not have the larger remainder,
// so compare the digits first. Equally long lists of digits compare like numbers.
use std::io::{self, BufWriter, Read, Write};
use std::mem::swap;

const MODULUS: u64 = 998_244_353;

/// The digits of a position's place on the line, the highest first.
fn place(rod_of: &[u8]) -> Vec<u8> {
    let mut digits = Vec::new();
    let mut is_mirrored = false;
    for &rod in rod_of.iter().rev() {
        let digit = rod - 1;
        digits.push(if is_mirrored { 2 - digit } else { digit });
        if rod == 2 {
            is_mirrored = !is_mirrored;
        }
    }
    digits
}

fn remainder(digits: &[u8]) -> u64 {
    let mut value = 0;
    for &digit in digits {
        value = (3 * value + u64::from(digit)) % MODULUS;
    }
    value
}

/// The count, as a remainder.
/// `start` and `goal` have the rod of each disk, the smallest first.
pub fn fewest_moves(start: &[u8], goal: &[u8]) -> u64 {
    let (mut low, mut high) = (place(start), place(goal));
    if high < low {
        swap(&mut low, &mut high);
    }
    (remainder(&high) + MODULUS - remainder(&low)) % MODULUS
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let tests = numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout());
    for _ in 0..tests {
        let disks = numbers.next().unwrap();
        let rods: Vec<u8> = numbers.by_ref().take(2 * disks).map(|rod| rod as u8).collect();
        let (start, goal) = rods.split_at(disks);
        writeln!(out, "{}", fewest_moves(start, goal))?;
    }
    out.flush()
}
