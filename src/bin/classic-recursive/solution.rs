// Classic: The recursion
//
// The largest disk can move only while all the others wait on the spare peg. Carrying those n - 1
// disks is the same puzzle, one disk smaller, so the function calls itself.
use std::io::{self, BufWriter, Write};

/// Carries the top `n` disks from peg `from` to peg `to`.
pub fn carry(n: u32, from: char, to: char, spare: char, out: &mut impl Write) -> io::Result<()> {
    if n == 0 {
        return Ok(()); // the base case: nothing to do
    }
    carry(n - 1, from, spare, to, out)?; // the smaller disks get out of the way
    writeln!(out, "{} {}->{}", n, from, to)?; // the largest disk moves
    carry(n - 1, spare, to, from, out) // the smaller disks come back onto it
}

fn main() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let disks = line.trim().parse().unwrap();
    let mut out = BufWriter::new(io::stdout());
    carry(disks, 'A', 'B', 'C', &mut out)?; // the start, the goal and the spare peg
    out.flush()
}
