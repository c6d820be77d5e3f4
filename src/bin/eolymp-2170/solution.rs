// Eolymp 2170: Repair in Hanoi
// https://basecamp.eolymp.com/en/problems/2170
//
// The largest disk goes to the middle peg while the others are on the goal. Then it goes to the
// goal while they are on the start. So the recursion has three calls.
use std::io::{self, BufWriter, Write};

/// Carries `n` disks from one outer peg to the other.
pub fn cross(n: u32, from: char, to: char, out: &mut impl Write) -> io::Result<()> {
    if n == 0 {
        return Ok(());
    }
    cross(n - 1, from, to, out)?;
    writeln!(out, "{} {} 2", n, from)?;
    cross(n - 1, to, from, out)?;
    writeln!(out, "{} 2 {}", n, to)?;
    cross(n - 1, from, to, out)
}

fn main() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let disks = line.trim().parse().unwrap();
    let mut out = BufWriter::new(io::stdout());
    cross(disks, '1', '3', &mut out)?;
    out.flush()
}
