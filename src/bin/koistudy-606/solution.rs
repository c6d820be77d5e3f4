// KOISTUDY 606: The Tower of Hanoi II
// http://koistudy.net/?mid=prob_page&NO=606
//
// The largest disk goes to the middle peg while the others are on the goal. Then it goes to the
// goal while they are on the start. So the recursion has three calls, and makes 3^n - 1 moves.
use std::io::{self, BufWriter, Write};

/// Carries `n` disks from one outer peg to the other.
pub fn cross(n: u32, from: char, to: char, out: &mut impl Write) -> io::Result<()> {
    if n == 0 {
        return Ok(());
    }
    cross(n - 1, from, to, out)?;
    writeln!(out, "{} : {}->B", n, from)?;
    cross(n - 1, to, from, out)?;
    writeln!(out, "{} : B->{}", n, to)?;
    cross(n - 1, from, to, out)
}

fn main() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let disks = line.trim().parse().unwrap();
    let mut out = BufWriter::new(io::stdout());
    cross(disks, 'A', 'C', &mut out)?;
    writeln!(out, "{}", 3u64.pow(disks) - 1)?;
    out.flush()
}
