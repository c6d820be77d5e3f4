// Baekjoon 31248: 3+1 하노이 탑
// https://www.acmicpc.net/problem/31248
//
// No disk may leave D, so the largest must arrive first, and D is no place to park. Carry the top n
// - 2 disks aside on the three usual pegs. The two largest then reach D in three moves. Repeat this
// from where the others now stand. So f(n) = (2^(n-2) - 1) + 3 + f(n-2).
use std::io::{self, BufWriter, Write};

pub fn fewest_moves(n: u32) -> u64 {
    if n <= 1 {
        return u64::from(n);
    }
    (1 << (n - 2)) - 1 + 3 + fewest_moves(n - 2)
}

/// The usual puzzle, on three pegs.
fn carry(n: u32, from: char, to: char, spare: char, out: &mut impl Write) -> io::Result<()> {
    if n == 0 {
        return Ok(());
    }
    carry(n - 1, from, spare, to, out)?;
    writeln!(out, "{} {}", from, to)?;
    carry(n - 1, spare, to, from, out)
}

/// Takes the tower of `n` disks from peg `from` to D. The pegs `aside` and `spare` are empty.
pub fn finish(
    n: u32,
    from: char,
    aside: char,
    spare: char,
    out: &mut impl Write,
) -> io::Result<()> {
    if n == 0 {
        return Ok(());
    }
    if n == 1 {
        return writeln!(out, "{} D", from);
    }
    carry(n - 2, from, aside, spare, out)?;
    writeln!(out, "{} {}", from, spare)?;
    writeln!(out, "{} D", from)?;
    writeln!(out, "{} D", spare)?;
    finish(n - 2, aside, from, spare, out)
}

fn main() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let disks = line.trim().parse().unwrap();
    let mut out = BufWriter::new(io::stdout());
    writeln!(out, "{}", fewest_moves(disks))?;
    finish(disks, 'A', 'C', 'B', &mut out)?;
    out.flush()
}
