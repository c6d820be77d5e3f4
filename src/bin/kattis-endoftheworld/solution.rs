// Kattis endoftheworld: The End of the World
// https://open.kattis.com/problems/endoftheworld
//
// Gather the disks on B, from the largest down. If disk d is not on its goal, the smaller disks
// must first gather on the spare peg, so that peg is their goal. Then disk d makes one move, and
// the tower of d - 1 disks follows in 2^(d-1) - 1 moves. Together that is
// 1 + (2^(d-1) - 1) = 2^(d-1) moves.
use std::io::{self, BufWriter, Read, Write};

/// `pegs` has a letter for each disk, the smallest first.
pub fn moves_left(pegs: &str) -> u128 {
    let mut goal = 1; // the pegs A, B and C are 0, 1 and 2
    let mut moves = 0;
    for (smaller_disks, letter) in pegs.bytes().enumerate().rev() {
        let peg = letter - b'A';
        if peg != goal {
            moves += 1 << smaller_disks;
            // The pegs are 0, 1 and 2, and 0 + 1 + 2 = 3. So `3 - peg - goal` is the remaining peg.
            goal = 3 - peg - goal;
        }
    }
    moves
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut out = BufWriter::new(io::stdout());
    for pegs in text.split_whitespace().take_while(|&word| word != "X") {
        writeln!(out, "{}", moves_left(pegs))?;
    }
    out.flush()
}
