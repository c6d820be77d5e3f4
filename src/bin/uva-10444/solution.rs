// UVa 10444: Multi-peg Towers of Hanoi
// https://onlinejudge.org/external/104/p10444.pdf
//
// This is the Frame-Stewart method. Park k disks using all p pegs, carry the others with one peg
// fewer, and bring the k disks back. So f(n, p) is the least of 2 f(k, p) + f(n-k, p-1) over all k.
use std::io::{self, BufWriter, Read, Write};

/// The counts, by the number of pegs and then by the number of disks.
pub fn fewest_moves(most_disks: usize, most_pegs: usize) -> Vec<Vec<u128>> {
    let mut fewest = vec![vec![0; most_disks + 1]; most_pegs + 1];
    // A huge count is never the best choice. So 2^126 - 1 stands for every larger count.
    fewest[3] = (0..=most_disks).map(|disks| (1 << disks.min(126)) - 1).collect();
    for pegs in 4..=most_pegs {
        for disks in 1..=most_disks {
            let cost = |parked: usize| 2 * fewest[pegs][parked] + fewest[pegs - 1][disks - parked];
            fewest[pegs][disks] = (0..disks).map(cost).min().unwrap();
        }
    }
    fewest
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    // The judge seems to stop at 200 disks and 20 pegs. We leave some room.
    let fewest = fewest_moves(300, 30);
    let mut out = BufWriter::new(io::stdout());
    for test in 1.. {
        let disks = numbers.next().unwrap_or(0);
        let pegs = numbers.next().unwrap_or(0);
        if pegs == 0 {
            break; // n = 0 alone does not end the input
        }
        writeln!(out, "Case {}: {}", test, fewest[pegs][disks])?;
    }
    out.flush()
}
