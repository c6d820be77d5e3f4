// HDU 2184: 汉诺塔VIII
// http://acm.hdu.edu.cn/showproblem.php?pid=2184
//
// Go from the largest disk down. A transfer of the disks 1 to d has 2^d - 1 moves, and disk d makes
// the middle one, move 2^(d-1). Before that move, the smaller disks are on their way to the spare
// peg. After it, they come from there.
use std::io::{self, BufWriter, Read, Write};
use std::mem::swap;

/// The disks on each peg, from the bottom up.
fn piles_after(disks: u32, mut moves: u128) -> [Vec<u32>; 3] {
    let mut piles = [Vec::new(), Vec::new(), Vec::new()];
    let (mut from, mut to, mut spare) = (0, 2, 1);
    for disk in (1..=disks).rev() {
        let middle = 1 << (disk - 1);
        if moves < middle {
            piles[from].push(disk);
            swap(&mut to, &mut spare); // the smaller disks are on their way to the spare peg
        } else {
            piles[to].push(disk);
            moves -= middle;
            swap(&mut from, &mut spare); // the smaller disks come from the spare peg
        }
    }
    piles
}

pub fn print_piles(disks: u32, moves: u128, out: &mut impl Write) -> io::Result<()> {
    for pile in &piles_after(disks, moves) {
        write!(out, "{}", pile.len())?;
        for disk in pile {
            write!(out, " {}", disk)?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut words = text.split_whitespace();
    let tests: u32 = words.next().unwrap().parse().unwrap();
    let mut out = BufWriter::new(io::stdout());
    for _ in 0..tests {
        let disks = words.next().unwrap().parse().unwrap();
        let moves = words.next().unwrap().parse().unwrap();
        print_piles(disks, moves, &mut out)?;
    }
    out.flush()
}
