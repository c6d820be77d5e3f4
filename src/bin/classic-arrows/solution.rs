// Classic: Arrows
//
// The largest disk can move only while all the others wait on the spare peg. Carrying those n - 1
// disks is the same puzzle, one disk smaller, so the function calls itself.
use std::io::{self, BufWriter, Write};

/// Carries the top `n` disks from peg `from` to peg `to`.
fn carry(n: u32, from: char, to: char, spare: char, out: &mut impl Write) -> io::Result<()> {
    if n == 0 {
        return Ok(()); // the base case: nothing to do
    }
    // The smaller disks get out of the way.
    carry(n - 1, from, spare, to, out)?;
    // The largest disk moves.
    writeln!(out, "{} --> {}", from, to)?;
    // The smaller disks come back onto it.
    carry(n - 1, spare, to, from, out)
}

fn main() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let disks: u32 = line.trim().parse().unwrap();
    let mut out = BufWriter::new(io::stdout());
    carry(disks, 'A', 'C', 'B', &mut out)?; // the start, the goal and the spare peg
    out.flush()
}
