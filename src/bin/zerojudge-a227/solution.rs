// ZeroJudge a227: 三龍杯 -> 河內之塔
// https://zerojudge.tw/ShowProblem?problemid=a227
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
    writeln!(out, "Move ring {} from {} to {}", n, from, to)?;
    // The smaller disks come back onto it.
    carry(n - 1, spare, to, from, out)
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let text = text.replace('\x1a', ""); // some judges end the input with Ctrl-Z
    let words = text.split_whitespace();
    let mut out = BufWriter::new(io::stdout());
    for (test, word) in (1..).zip(words) {
        let disks: u32 = word.parse().unwrap();
        if test > 1 {
            writeln!(out)?; // between two cases
        }
        carry(disks, 'A', 'C', 'B', &mut out)?; // the start, the goal and the spare peg
    }
    out.flush()
}
