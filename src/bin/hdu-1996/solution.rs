// HDU 1996: 汉诺塔VI
// http://acm.hdu.edu.cn/showproblem.php?pid=1996
//
// Each disk chooses one of three pegs, and the order on a peg is then fixed. That makes 3^n
// positions.
use std::io::{self, BufWriter, Read, Write};

pub fn count_positions(disks: u32) -> u128 {
    3u128.pow(disks)
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let tests = numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout());
    for disks in numbers.take(tests as usize) {
        writeln!(out, "{}", count_positions(disks))?;
    }
    out.flush()
}
