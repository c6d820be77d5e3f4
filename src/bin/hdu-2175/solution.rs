// HDU 2175: 汉诺塔IX
// http://acm.hdu.edu.cn/showproblem.php?pid=2175
//
// Disk 1 makes every odd move. Remove those moves, and the same puzzle is left without that disk.
// So the disk is one more than the number of zero bits at the end of k, whatever n is. For example,
// 6 is 110 in binary, so move 6 takes disk 2.
use std::io::{self, BufWriter, Read, Write};

pub fn disk_of_move(step: u128) -> u32 {
    step.trailing_zeros() + 1
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let mut out = BufWriter::new(io::stdout());
    while let (Some(disks), Some(step)) = (numbers.next(), numbers.next()) {
        if disks == 0 {
            break;
        }
        writeln!(out, "{}", disk_of_move(step))?;
    }
    out.flush()
}
