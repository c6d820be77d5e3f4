// Timus 2029: Towers of Hanoi Strike Back
// https://acm.timus.ru/problem.aspx?space=1&num=2029
//
// Every move can be undone, so count the way back: gather the disks on A, from the largest down. If
// disk d is not on its goal, the smaller disks must first gather on the spare peg, so that peg is
// their goal. Then disk d makes one move, and the tower of d - 1 disks follows in 2^(d-1) - 1
// moves. Together that is 1 + (2^(d-1) - 1) = 2^(d-1) moves.
//
// Every position can be reached, so the answer is never -1.
use std::io::{self, Read};

/// `pegs` has a letter for each disk, the smallest first.
pub fn fewest_moves(pegs: &str) -> u128 {
    let mut goal = 0; // the pegs A, B and C are 0, 1 and 2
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

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    // The first word is n, which is also the length of the second.
    let pegs = text.split_whitespace().nth(1).unwrap();
    println!("{}", fewest_moves(pegs));
}
