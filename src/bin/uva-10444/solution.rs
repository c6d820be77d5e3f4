// UVa 10444: Multi-peg Towers of Hanoi
// https://onlinejudge.org/external/104/p10444.pdf
//
// This is the Frame-Stewart method. Park k disks using all p pegs, carry the others with one peg
// fewer, and bring the k disks back. So f(n, p) is the least of 2 f(k, p) + f(n-k, p-1) over all k.
use std::io::{self, BufWriter, Read, Write};

/// The judge seems to stop at 200 disks and 20 pegs. We leave some room.
pub const MAX_DISKS: usize = 300;
pub const MAX_PEGS: usize = 30;

/// The counts that were found before, by the number of pegs and then of disks. The others are 0.
type Known = Vec<Vec<u128>>;

pub fn nothing_known() -> Known {
    vec![vec![0; MAX_DISKS + 1]; MAX_PEGS + 1]
}

fn fewest(disks: usize, pegs: usize, known: &mut Known) -> u128 {
    if disks == 0 || pegs == 3 {
        // A huge count is never the best choice. So 2^126 - 1 stands for every larger count.
        return (1 << disks.min(126)) - 1;
    }
    if known[pegs][disks] == 0 {
        let mut best = u128::MAX;
        for parked in 0..disks {
            let others = fewest(disks - parked, pegs - 1, known);
            best = best.min(2 * fewest(parked, pegs, known) + others);
        }
        known[pegs][disks] = best;
    }
    known[pegs][disks]
}

pub fn answer(
    test: u64,
    disks: usize,
    pegs: usize,
    known: &mut Known,
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(out, "Case {}: {}", test, fewest(disks, pegs, known))
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let mut known = nothing_known();
    let mut out = BufWriter::new(io::stdout());
    for test in 1.. {
        let disks = numbers.next().unwrap_or(0);
        let pegs = numbers.next().unwrap_or(0);
        if pegs == 0 {
            break; // n = 0 alone does not end the input
        }
        answer(test, disks, pegs, &mut known, &mut out)?;
    }
    out.flush()
}
