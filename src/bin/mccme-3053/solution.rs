// mccme 3053: Несправедливые башни
// https://informatics.msk.ru/mod/statements/view.php?chapterid=3053
//
// Disk 1 is always on peg 1 or on peg 3, so no other disk can go straight between those two. They
// all go by way of peg 2, and the recursion has three calls. Only disk 1 jumps straight.
use std::io::{self, BufWriter, Write};

/// Carries `n` disks from one outer peg to the other.
pub fn cross(n: u32, from: char, to: char, out: &mut impl Write) -> io::Result<()> {
    if n == 1 {
        return writeln!(out, "1 {} {}", from, to);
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
