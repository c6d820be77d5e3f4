// mccme 3054: Сортирующие башни
// https://informatics.msk.ru/mod/statements/view.php?chapterid=3054
//
// Put the disks on their goals one by one, from the largest down. To move a disk, first bring every
// smaller disk to the spare peg. A disk that is already where it should be costs nothing.
use std::io::{self, BufWriter, Write};

/// Takes `disk` to peg `to`, after clearing its way.
fn bring(disk: usize, to: u8, peg_of: &mut [u8], out: &mut impl Write) -> io::Result<()> {
    let from = peg_of[disk - 1];
    if from == to {
        return Ok(());
    }
    for smaller in (1..disk).rev() {
        // The pegs are 1, 2 and 3, and 1 + 2 + 3 = 6. So `6 - from - to` is the remaining peg.
        bring(smaller, 6 - from - to, peg_of, out)?;
    }
    peg_of[disk - 1] = to;
    writeln!(out, "{} {} {}", disk, from, to)
}

pub fn print_moves(disks: usize, out: &mut impl Write) -> io::Result<()> {
    let mut peg_of = vec![1; disks];
    for disk in (1..=disks).rev() {
        let goal = if disk % 2 == 1 { 2 } else { 3 };
        bring(disk, goal, &mut peg_of, out)?;
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let mut out = BufWriter::new(io::stdout());
    print_moves(line.trim().parse().unwrap(), &mut out)?;
    out.flush()
}
