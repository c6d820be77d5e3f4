// Baekjoon 1914: 하노이 탑
// https://www.acmicpc.net/problem/1914
//
// The count is f(n) = 2 f(n-1) + 1 = 2^n - 1, which needs up to 100 bits. The moves are listed only
// for n up to 20: carry n - 1 disks to the spare peg, move the largest, and carry them onto it.
use std::io::{self, BufWriter, Write};

/// Carries the top `n` disks. A peg is the byte of its digit, such as `b'1'`.
fn carry(n: u32, from: u8, to: u8, spare: u8, out: &mut impl Write) -> io::Result<()> {
    if n == 0 {
        return Ok(());
    }
    carry(n - 1, from, spare, to, out)?;
    // A million lines are several times faster as bytes than with `writeln!`.
    out.write_all(&[from, b' ', to, b'\n'])?;
    carry(n - 1, spare, to, from, out)
}

pub fn print_count_and_moves(disks: u32, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", 2u128.pow(disks) - 1)?;
    if disks <= 20 {
        carry(disks, b'1', b'3', b'2', out)?;
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let mut out = BufWriter::new(io::stdout());
    print_count_and_moves(line.trim().parse().unwrap(), &mut out)?;
    out.flush()
}
