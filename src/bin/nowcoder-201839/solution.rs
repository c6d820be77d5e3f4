// Nowcoder NC201839: 牛牛的汉诺塔
// https://ac.nowcoder.com/acm/problem/201839
//
// moves[x][y] counts the moves from peg x to peg y in a transfer from A to C. With one more disk,
// the old tower first goes from A to B: that is the old transfer with B and C swapped. Then the new
// disk moves, and the old tower goes from B to C: that is the old transfer with A and B swapped.
use std::io::{self, Write};

const NAMES: [char; 3] = ['A', 'B', 'C'];
const ROUTES: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];
const SWAP_BC: [usize; 3] = [0, 2, 1];
const SWAP_AB: [usize; 3] = [1, 0, 2];

pub fn print_counts(disks: u32, out: &mut impl Write) -> io::Result<()> {
    let mut moves = [[0u128; 3]; 3];
    for _ in 0..disks {
        let old = moves;
        for &(x, y) in &ROUTES {
            moves[x][y] = old[SWAP_BC[x]][SWAP_BC[y]] + old[SWAP_AB[x]][SWAP_AB[y]];
        }
        moves[0][2] += 1; // the new disk goes from A to C
    }
    for &(x, y) in &ROUTES {
        writeln!(out, "{}->{}:{}", NAMES[x], NAMES[y], moves[x][y])?;
    }
    writeln!(out, "SUM:{}", 2u128.pow(disks) - 1)
}

fn main() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    print_counts(line.trim().parse().unwrap(), &mut io::stdout())
}
