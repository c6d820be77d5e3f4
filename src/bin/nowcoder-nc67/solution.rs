// Nowcoder NC67: 汉诺塔问题
// https://www.nowcoder.com/practice/7d6cab7d435048c4b05251bf44e9f185
//
// Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it.
//
// The site calls a function, and we know of no template in Rust. So this whole program is for
// practice: it reads n, and prints what the function returns.
use std::io;

fn carry(n: u32, from: &str, to: &str, spare: &str, moves: &mut Vec<String>) {
    if n == 0 {
        return;
    }
    carry(n - 1, from, spare, to, moves);
    moves.push(format!("move from {} to {}", from, to));
    carry(n - 1, spare, to, from, moves);
}

pub fn get_solution(n: u32) -> Vec<String> {
    let mut moves = Vec::new();
    carry(n, "left", "right", "mid", &mut moves);
    moves
}

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let moves = get_solution(line.trim().parse().unwrap());
    println!("{}", format!("{:?}", moves).replace(", ", ","));
}
