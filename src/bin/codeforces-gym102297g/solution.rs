// Codeforces gym 102297 G: Towers of Hanoi Grid
// https://codeforces.com/gym/102297/problem/G
//
// Every disk makes 2 (n - 1) moves, whichever way it takes. The largest disk must arrive first, so
// the d - 1 others wait on the grid, and its path must stay free. A path along the edge leaves
// (n - 1)^2 pegs for them.
use std::io::{self, BufWriter, Read, Write};

/// `None` if the disks cannot cross.
pub fn fewest_moves(disks: u64, side: u64) -> Option<u64> {
    let waiting_places = (side - 1) * (side - 1);
    if disks - 1 <= waiting_places {
        Some(disks * 2 * (side - 1))
    } else {
        None
    }
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let tests = numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout());
    for test in 1..=tests {
        let disks = numbers.next().unwrap();
        let side = numbers.next().unwrap();
        match fewest_moves(disks, side) {
            Some(moves) => writeln!(out, "Grid #{}: {}\n", test, moves)?,
            None => writeln!(out, "Grid #{}: impossible\n", test)?,
        }
    }
    out.flush()
}
