// UVa 254: Towers of Hanoi
// https://onlinejudge.org/external/2/254.pdf
//
// Odd moves take disk 1 one step along A -> B -> C -> A, and even moves are the only other legal
// move. Those are the moves of the usual solution, to B for odd n and to C for even n. Go from the
// largest disk down. A transfer of the disks 1 to d has 2^d - 1 moves, and disk d makes the middle
// one, move 2^(d-1). Before that move, the smaller disks are on their way to the spare peg. After
// it, they come from there.
use std::io::{self, BufWriter, Read, Write};
use std::mem::swap;

/// How many disks are on each peg after these moves.
pub fn heights_after(disks: u32, mut moves: u128) -> [u32; 3] {
    let mut heights = [0; 3];
    let (mut from, mut to, mut spare) = if disks % 2 == 1 { (0, 1, 2) } else { (0, 2, 1) };
    for disk in (1..=disks).rev() {
        let middle = 1 << (disk - 1);
        if moves < middle {
            heights[from] += 1;
            swap(&mut to, &mut spare); // the smaller disks are on their way to the spare peg
        } else {
            heights[to] += 1;
            moves -= middle;
            swap(&mut from, &mut spare); // the smaller disks come from the spare peg
        }
    }
    heights
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    // k has up to 100 bits, so it fits a `u128`.
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let mut out = BufWriter::new(io::stdout());
    while let (Some(disks), Some(moves)) = (numbers.next(), numbers.next()) {
        if disks == 0 {
            break;
        }
        let [a, b, c] = heights_after(disks as u32, moves);
        writeln!(out, "{} {} {}", a, b, c)?;
    }
    out.flush()
}
