// NYOJ 89: 汉诺塔(二)
// http://acm.nyist.edu.cn/JudgeOnline/problem.php?pid=89
//
// Gather the disks on peg 3, from the largest down. If disk d is not on its goal, the smaller disks
// must first gather on the spare peg, so that peg is their goal. Then disk d makes one move, and
// the tower of d - 1 disks follows in 2^(d-1) - 1 moves. Together that is
// 1 + (2^(d-1) - 1) = 2^(d-1) moves.
use std::io::{self, Read};

/// `peg_of[0]` is the peg of the smallest disk.
pub fn fewest_moves(peg_of: &[u8]) -> u128 {
    let mut goal = 3;
    let mut moves = 0;
    for (smaller_disks, &peg) in peg_of.iter().enumerate().rev() {
        if peg != goal {
            moves += 1 << smaller_disks;
            // The pegs are 1, 2 and 3, and 1 + 2 + 3 = 6. So `6 - peg - goal` is the remaining peg.
            goal = 6 - peg - goal;
        }
    }
    moves
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let tests = numbers.next().unwrap();
    for _ in 0..tests {
        let disks = numbers.next().unwrap();
        let peg_of: Vec<u8> = numbers.by_ref().take(disks).map(|peg| peg as u8).collect();
        println!("{}", fewest_moves(&peg_of));
    }
}
