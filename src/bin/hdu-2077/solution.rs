// HDU 2077: 汉诺塔IV
// http://acm.hdu.edu.cn/showproblem.php?pid=2077
//
// The n - 1 smaller disks go to the middle peg. The largest disk moves onto them, and then to the
// right. Then they follow it. Their two trips together cost as much as one trip from left to right.
//
// In such a trip, the bottom disk makes two moves, and the disks above it cross three times. So
// f(k) = 3 f(k-1) + 2 = 3^k - 1. The answer is f(n-1) + 2.
use std::io::{self, BufWriter, Read, Write};

pub fn fewest_moves(disks: u32) -> u128 {
    let left_to_right = 3u128.pow(disks - 1) - 1;
    left_to_right + 2
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let tests = numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout());
    for disks in numbers.take(tests as usize) {
        writeln!(out, "{}", fewest_moves(disks))?;
    }
    out.flush()
}
