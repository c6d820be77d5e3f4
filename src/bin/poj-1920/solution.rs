// POJ 1920: Towers of Hanoi
// http://poj.org/problem?id=1920
//
// The largest disk stays, so its peg is the goal. Go from the largest disk down. If disk d is not
// on its goal, the smaller disks must first gather on the spare peg, so that peg is their goal.
// Then disk d makes one move, and the tower of d - 1 disks follows in 2^(d-1) - 1 moves. Together
// that is 1 + (2^(d-1) - 1) = 2^(d-1) moves.
use std::io::{self, Read};

const MODULUS: u32 = 1_000_000;

/// The best peg, and the number of moves as a remainder.
/// `peg_of[0]` is the peg of the smallest disk.
pub fn gather(peg_of: &[u8]) -> (u8, u32) {
    let best_peg = peg_of[peg_of.len() - 1];
    let mut goal = best_peg;
    let mut moves = 0;
    for &peg in peg_of.iter().rev() {
        // Each cost is another power of two, so each disk gives one binary digit of the answer.
        moves *= 2;
        if peg != goal {
            moves += 1;
            // The pegs are 1, 2 and 3, and 1 + 2 + 3 = 6. So `6 - peg - goal` is the remaining peg.
            goal = 6 - peg - goal;
        }
        moves %= MODULUS;
    }
    (best_peg, moves)
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut peg_of = vec![0; next()];
    let heights = [next(), next(), next()];
    for (peg, &height) in (1..).zip(&heights) {
        for _ in 0..height {
            peg_of[next() - 1] = peg;
        }
    }
    let (peg, moves) = gather(&peg_of);
    println!("{}\n{}", peg, moves);
}
