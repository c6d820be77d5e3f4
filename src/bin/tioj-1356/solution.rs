// TIOJ 1356: Tower of Hanoi through the middle peg
// https://tioj.ck.tp.edu.tw/problems/1356
//
// The largest disk goes to the middle peg while the others are on the goal. Then it goes to the
// goal while they are on the start. So the recursion has three calls.
use std::io::{self, BufWriter, Write};

fn hop(from: char, to: char, step: &mut u64, out: &mut impl Write) -> io::Result<()> {
    *step += 1;
    writeln!(out, "#{} : move the dish from #{} to #{}", step, from, to)
}

/// Carries `n` disks from one outer peg to the other. `step` counts the moves so far.
pub fn cross(n: u32, from: char, to: char, step: &mut u64, out: &mut impl Write) -> io::Result<()> {
    if n == 0 {
        return Ok(());
    }
    cross(n - 1, from, to, step, out)?;
    hop(from, '2', step, out)?;
    cross(n - 1, to, from, step, out)?;
    hop('2', to, step, out)?;
    cross(n - 1, from, to, step, out)
}

fn main() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let disks = line.trim().parse().unwrap();
    let mut out = BufWriter::new(io::stdout());
    cross(disks, '1', '3', &mut 0, &mut out)?;
    out.flush()
}
