// LintCode 169: Tower of Hanoi
// https://www.lintcode.com/problem/169/
//
// Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it.
//
// The site calls a function, and we know of no template in Rust. So this whole program is for
// practice: it reads n, and prints what the function returns.
use std::io::{self, BufWriter, Write};

fn carry(n: u32, from: char, to: char, spare: char, moves: &mut Vec<String>) {
    if n == 0 {
        return;
    }
    carry(n - 1, from, spare, to, moves);
    moves.push(format!("from {} to {}", from, to));
    carry(n - 1, spare, to, from, moves);
}

fn tower_of_hanoi(n: u32) -> Vec<String> {
    let mut moves = Vec::new();
    carry(n, 'A', 'C', 'B', &mut moves);
    moves
}

pub fn answer(disks: u32, out: &mut impl Write) -> io::Result<()> {
    write!(out, "[")?;
    for (index, text) in tower_of_hanoi(disks).iter().enumerate() {
        let comma = if index == 0 { "" } else { "," };
        write!(out, "{}\"{}\"", comma, text)?;
    }
    writeln!(out, "]")
}

fn main() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let mut out = BufWriter::new(io::stdout());
    answer(line.trim().parse().unwrap(), &mut out)?;
    out.flush()
}
