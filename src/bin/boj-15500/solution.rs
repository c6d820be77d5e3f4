// Baekjoon 15500: 이상한 하노이 탑
// https://www.acmicpc.net/problem/15500
//
// This is selection sort. The largest disk that is not yet on peg 3 lies on peg 1 or peg 2. Move
// the disks above it to the other of those two pegs, and then move it to peg 3. That takes at most
// 7626 moves.
use std::io::{self, BufWriter, Read, Write};

/// `pile` has the disks on peg 1, from the bottom up.
pub fn print_moves(pile: Vec<usize>, out: &mut impl Write) -> io::Result<()> {
    let disks = pile.len();
    let mut piles = [Vec::new(), pile, Vec::new()]; // by peg number, so the first is unused
    let mut moves = Vec::new();
    for largest in (1..=disks).rev() {
        let (from, other) = if piles[1].contains(&largest) { (1, 2) } else { (2, 1) };
        while let Some(disk) = piles[from].pop() {
            if disk == largest {
                moves.push((from, 3));
                break;
            }
            piles[other].push(disk);
            moves.push((from, other));
        }
    }
    writeln!(out, "{}", moves.len())?;
    for (from, to) in moves {
        writeln!(out, "{} {}", from, to)?;
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let disks = numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout());
    print_moves(numbers.take(disks).collect(), &mut out)?;
    out.flush()
}
