// HDU 2064: 汉诺塔III
// http://acm.hdu.edu.cn/showproblem.php?pid=2064
//
// The largest disk goes to the middle peg while the others are on the goal. Then it goes to the
// goal while they are on the start. So they cross three times: f(n) = 3 f(n-1) + 2 = 3^n - 1.
use std::io::{self, BufWriter, Read, Write};

pub fn fewest_moves(disks: u32) -> u128 {
    3u128.pow(disks) - 1
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let text = text.replace('\x1a', ""); // some judges end the input with Ctrl-Z
    let mut out = BufWriter::new(io::stdout());
    for word in text.split_whitespace() {
        writeln!(out, "{}", fewest_moves(word.parse().unwrap()))?;
    }
    out.flush()
}
