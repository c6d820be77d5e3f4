// POJ 3601: Tower of Hanoi
// http://poj.org/problem?id=3601
//
// Moving a group of equal disks reverses it. Add the groups from the smallest up, and keep two
// counts: one where the bottom group may end reversed, and one where every group keeps its order.
// To keep its order, the bottom group moves twice. The smaller disks then cross twice in any order,
// and once in order.
use std::io::{self, BufWriter, Read, Write};

/// The count, as a remainder. `groups` has the number of disks of each size, the smallest first.
pub fn fewest_moves(groups: &[u64], modulus: u64) -> u64 {
    // With nothing above it, the last disk of the top group can go straight to the goal.
    let mut any_order = groups[0] % modulus;
    let mut in_order = (2 * groups[0] - 1) % modulus;
    for &group in &groups[1..] {
        if group == 1 {
            in_order = (2 * any_order + 1) % modulus; // a single disk cannot be out of order
        } else {
            in_order = (2 * any_order + 2 * group + in_order) % modulus;
        }
        any_order = (2 * any_order + group) % modulus;
    }
    in_order
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let text = text.replace('\x1a', ""); // some judges end the input with Ctrl-Z
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let mut out = BufWriter::new(io::stdout());
    while let (Some(sizes), Some(modulus)) = (numbers.next(), numbers.next()) {
        let groups: Vec<u64> = numbers.by_ref().take(sizes as usize).collect();
        writeln!(out, "{}", fewest_moves(&groups, modulus))?;
    }
    out.flush()
}
