// HDU 1995: 汉诺塔V
// http://acm.hdu.edu.cn/showproblem.php?pid=1995
//
// Disk n moves once. For each move of a disk, the next smaller one must leave before it and follow
// after it. So disk k moves 2^(n-k) times.
use std::io::{self, BufWriter, Read, Write};

pub fn moves_of_disk(disks: u32, disk: u32) -> u128 {
    2u128.pow(disks - disk)
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut words = text.split_whitespace();
    let tests: u32 = words.next().unwrap().parse().unwrap();
    let mut out = BufWriter::new(io::stdout());
    for _ in 0..tests {
        let disks = words.next().unwrap().parse().unwrap();
        let disk = words.next().unwrap().parse().unwrap();
        writeln!(out, "{}", moves_of_disk(disks, disk))?;
    }
    out.flush()
}
