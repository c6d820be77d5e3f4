// Codeforces gym 102297 G: Towers of Hanoi Grid
// https://codeforces.com/gym/102297/problem/G
//
// Every disk makes 2 (n - 1) moves, whichever way it takes. The largest disk must arrive first, so
// the d - 1 others wait on the grid, and its path must stay free. A path along the edge leaves
// (n - 1)^2 pegs for them.
use std::io::{self, BufWriter, Read, Write};

pub fn answer(test: u64, disks: u64, side: u64, out: &mut impl Write) -> io::Result<()> {
    let waiting_places = (side - 1) * (side - 1);
    if disks - 1 <= waiting_places {
        writeln!(out, "Grid #{}: {}\n", test, disks * 2 * (side - 1))
    } else {
        writeln!(out, "Grid #{}: impossible\n", test)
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
        answer(test, disks, side, &mut out)?;
    }
    out.flush()
}
