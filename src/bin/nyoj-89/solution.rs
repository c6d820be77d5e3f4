// NYOJ 89: 汉诺塔(二)
// http://acm.nyist.edu.cn/JudgeOnline/problem.php?pid=89
//
// Gather the disks on peg 3, from the largest down. If disk d is not on its goal, the smaller disks
// must first gather on the spare peg, so that peg is their goal. Then disk d makes one move, and
// the tower of d - 1 disks follows in 2^(d-1) - 1 moves. Together that is
// 1 + (2^(d-1) - 1) = 2^(d-1) moves.
use std::io::{self, Read, Write};

/// `peg_of[0]` is the peg of the smallest disk.
pub fn answer(peg_of: &[u8], out: &mut impl Write) -> io::Result<()> {
    let mut goal = 3;
    let mut moves: u128 = 0;
    for (smaller_disks, &peg) in peg_of.iter().enumerate().rev() {
        if peg != goal {
            moves += 1 << smaller_disks;
            // The pegs are 1, 2 and 3, and 1 + 2 + 3 = 6. So `6 - peg - goal` is the remaining peg.
            goal = 6 - peg - goal;
        }
    }
    writeln!(out, "{}", moves)
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let tests = numbers.next().unwrap();
    for _ in 0..tests {
        let disks = numbers.next().unwrap();
        let peg_of: Vec<u8> = numbers.by_ref().take(disks as usize).collect();
        answer(&peg_of, &mut io::stdout())?;
    }
    Ok(())
}
