// mccme 3052: Циклические башни
// https://informatics.msk.ru/mod/statements/view.php?chapterid=3052
//
// To go one peg forward, the smaller disks wait on the spare peg while the largest hops. To go two
// pegs forward, the largest hops twice: the smaller disks wait on the goal for the first hop, and
// on the start for the second.
use std::io::{self, BufWriter, Write};

/// Carries the top `n` disks from peg `from` to peg `to`.
pub fn carry(n: u32, from: u8, to: u8, out: &mut impl Write) -> io::Result<()> {
    if n == 0 {
        return Ok(());
    }
    // The pegs are 1, 2 and 3, and 1 + 2 + 3 = 6. So `6 - from - to` is the remaining peg.
    let spare = 6 - from - to;
    let is_one_peg_forward = to == from % 3 + 1;
    if is_one_peg_forward {
        carry(n - 1, from, spare, out)?;
        writeln!(out, "{} {} {}", n, from, to)?;
        carry(n - 1, spare, to, out)
    } else {
        // `to` is two pegs forward, so the largest disk stops on the spare peg.
        carry(n - 1, from, to, out)?;
        writeln!(out, "{} {} {}", n, from, spare)?;
        carry(n - 1, to, from, out)?;
        writeln!(out, "{} {} {}", n, spare, to)?;
        carry(n - 1, from, to, out)
    }
}

fn main() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let disks = line.trim().parse().unwrap();
    let mut out = BufWriter::new(io::stdout());
    carry(disks, 1, 3, &mut out)?;
    out.flush()
}
