// OpenJudge 4147: 汉诺塔问题
// http://cs101.openjudge.cn/practice/04147/
//
// The largest disk can move only while all the others wait on the spare peg. Carrying those n - 1
// disks is the same puzzle, one disk smaller, so the function calls itself.
use std::io::{self, BufWriter, Read, Write};

/// Carries the top `n` disks from peg `from` to peg `to`.
fn carry(n: u32, from: char, to: char, spare: char, out: &mut impl Write) -> io::Result<()> {
    if n == 0 {
        return Ok(()); // the base case: nothing to do
    }
    // The smaller disks get out of the way.
    carry(n - 1, from, spare, to, out)?;
    // The largest disk moves.
    writeln!(out, "{}:{}->{}", n, from, to)?;
    // The smaller disks come back onto it.
    carry(n - 1, spare, to, from, out)
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut words = text.split_whitespace();
    let mut out = BufWriter::new(io::stdout());
    let disks: u32 = words.next().unwrap().parse().unwrap();
    let start: char = words.next().unwrap().parse().unwrap();
    let spare: char = words.next().unwrap().parse().unwrap();
    let goal: char = words.next().unwrap().parse().unwrap();
    carry(disks, start, goal, spare, &mut out)?;
    out.flush()
}
