// HDU 1997: 汉诺塔VII
// http://acm.hdu.edu.cn/showproblem.php?pid=1997
//
// Go from the largest disk down. If it is on the start peg, the smaller disks are on their way to
// the spare peg. If it is on the goal, they come from there. It is never on the spare peg itself.
use std::io::{self, BufWriter, Read, Write};
use std::mem::swap;

/// `peg_of[0]` is the peg of the smallest disk.
pub fn is_on_the_way(peg_of: &[u8]) -> bool {
    let (mut from, mut to, mut spare) = (1, 3, 2);
    for &peg in peg_of.iter().rev() {
        if peg == from {
            swap(&mut to, &mut spare); // the smaller disks are on their way to the spare peg
        } else if peg == to {
            swap(&mut from, &mut spare); // the smaller disks come from the spare peg
        } else {
            return false;
        }
    }
    true
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout());
    for _ in 0..next() {
        let mut peg_of = vec![0; next()];
        for peg in 1..=3 {
            let height = next();
            for _ in 0..height {
                peg_of[next() - 1] = peg;
            }
        }
        writeln!(out, "{}", is_on_the_way(&peg_of))?;
    }
    out.flush()
}
