// SPOJ VIENTIAN: Tower of Vientiane
// https://www.spoj.com/problems/VIENTIAN/
//
// Count the fewest moves for n disks from rod a to rod b, where c is the spare rod. The largest
// disk goes straight from a to b, while the others travel twice. Or it goes by way of c, while the
// others travel three times. A plan that needs a forbidden move costs infinity.
use std::io::{self, BufWriter, Read, Write};

/// Larger than any real count, and small enough that our sums fit a `u128`. It is no power of two,
/// because an old rustc fills an array with zeros if the value's low 64 bits are zero.
const INFINITY: u128 = u128::MAX / 8;
const ROUTES: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];

/// Digit b of `allowed[a]` is `1` if a disk may go from rod a to rod b.
pub fn answer(allowed: [&str; 3], disks: u32, out: &mut impl Write) -> io::Result<()> {
    let mut price = [[INFINITY; 3]; 3];
    for &(a, b) in &ROUTES {
        if allowed[a].as_bytes()[b] == b'1' {
            price[a][b] = 1;
        }
    }
    let mut moves = [[0; 3]; 3];
    for _ in 0..disks {
        let smaller = moves;
        for &(a, b) in &ROUTES {
            // The rods are 0, 1 and 2, and 0 + 1 + 2 = 3. So `3 - a - b` is the remaining rod.
            let c = 3 - a - b;
            let straight = smaller[a][c] + price[a][b] + smaller[c][b];
            let detour = 2 * smaller[a][b] + smaller[b][a] + price[a][c] + price[c][b];
            moves[a][b] = straight.min(detour).min(INFINITY);
        }
    }
    if moves[0][2] == INFINITY {
        writeln!(out, "Epic Fail...")
    } else {
        writeln!(out, "{}", moves[0][2])
    }
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap();
    let tests: u32 = next().parse().unwrap();
    let mut out = BufWriter::new(io::stdout());
    for _ in 0..tests {
        let allowed = [next(), next(), next()];
        let disks = next().parse().unwrap();
        answer(allowed, disks, &mut out)?;
    }
    out.flush()
}
