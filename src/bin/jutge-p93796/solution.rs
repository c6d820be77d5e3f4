// Jutge P93796: Towers of Hanoi
// https://jutge.org/problems/P93796_en
//
// Run the usual recursion on three real stacks. Show the start, and the new position after each
// move.
use std::io::{self, BufWriter, Write};

const NAMES: [char; 3] = ['A', 'B', 'C'];

/// The disks on each peg, from the bottom up.
type Piles = [Vec<u32>; 3];

fn show(piles: &Piles, out: &mut impl Write) -> io::Result<()> {
    for (name, pile) in NAMES.iter().zip(piles) {
        write!(out, "{}:", name)?;
        for disk in pile {
            write!(out, " {}", disk)?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn carry(
    n: u32,
    from: usize,
    to: usize,
    piles: &mut Piles,
    out: &mut impl Write,
) -> io::Result<()> {
    if n == 0 {
        return Ok(());
    }
    // The pegs are 0, 1 and 2, and 0 + 1 + 2 = 3. So `3 - from - to` is the remaining peg.
    let spare = 3 - from - to;
    carry(n - 1, from, spare, piles, out)?;
    piles[from].pop();
    piles[to].push(n);
    writeln!(out, "--------------------")?;
    show(piles, out)?;
    carry(n - 1, spare, to, piles, out)
}

pub fn print_positions(disks: u32, out: &mut impl Write) -> io::Result<()> {
    let mut piles = [(1..=disks).rev().collect(), Vec::new(), Vec::new()];
    show(&piles, out)?;
    carry(disks, 0, 2, &mut piles, out)
}

fn main() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let mut out = BufWriter::new(io::stdout());
    print_positions(line.trim().parse().unwrap(), &mut out)?;
    out.flush()
}
