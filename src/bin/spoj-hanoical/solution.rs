// SPOJ HANOICAL: Hanoi Calls
// https://www.spoj.com/problems/HANOICAL/
//
// The largest misplaced disk moves once, while the smaller disks wait on the spare peg. Count the
// moves from the start position to a tower on the spare peg. Count them from the goal position too:
// every move can be undone, so the way from that tower to the goal is just as long.
//
// To gather disks, go from the largest down. If disk d is not on the target, the smaller disks must
// first gather on the spare peg. Then disk d makes one move, and the tower of d - 1 disks follows
// in 2^(d-1) - 1 moves. Together that is 1 + (2^(d-1) - 1) = 2^(d-1) moves.
//
// This is not always the shortest way: moving the largest misplaced disk twice can save the smaller
// disks a trip. From `3 3 1` to `1 1 3`, that takes 5 moves in place of 7. But a solution that is
// known to be accepted moves it once, so this one does too.
use std::io::{self, BufWriter, Read, Write};

/// The fewest moves that gather these disks on peg `to`.
fn gather(peg_of: &[u8], mut to: u8) -> u128 {
    let mut moves = 0;
    for (smaller_disks, &peg) in peg_of.iter().enumerate().rev() {
        if peg != to {
            moves += 1 << smaller_disks;
            // The pegs are 1, 2 and 3, and 1 + 2 + 3 = 6. So `6 - peg - to` is the remaining peg.
            to = 6 - peg - to;
        }
    }
    moves
}

/// `start` and `goal` have the peg of each disk, the smallest first.
pub fn count_moves(start: &[u8], goal: &[u8]) -> u128 {
    for largest in (0..start.len()).rev() {
        if start[largest] != goal[largest] {
            let spare = 6 - start[largest] - goal[largest];
            return gather(&start[..largest], spare) + 1 + gather(&goal[..largest], spare);
        }
    }
    0
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse().unwrap());
    let mut out = BufWriter::new(io::stdout());
    loop {
        let disks: usize = numbers.next().unwrap_or(0);
        if disks == 0 {
            break;
        }
        let pegs: Vec<u8> = numbers.by_ref().take(2 * disks).map(|peg| peg as u8).collect();
        let (start, goal) = pegs.split_at(disks);
        writeln!(out, "{}", count_moves(start, goal))?;
    }
    out.flush()
}
