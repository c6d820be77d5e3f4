// SPOJ VIENTIAN: Tower of Vientiane
// https://www.spoj.com/problems/VIENTIAN/
//
// Count the fewest moves for n disks from rod a to rod b, where c is the spare rod. The largest
// disk goes straight from a to b, while the others travel twice. Or it goes by way of c, while the
// others travel three times. A plan that needs a forbidden move costs infinity.
use std::io::{self, BufWriter, Read, Write};

/// It is above 3^39, the largest answer. And 3 * INF + 2 must not overflow.
const INF: u64 = 5_000_000_000_000_000_000;

const ROUTES: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];

/// `None` if the tower cannot get across.
/// Digit b of `allowed[a]` is `1` if a disk may go from rod a to rod b.
pub fn fewest_moves(allowed: [&str; 3], disks: u32) -> Option<u64> {
    let may_go = |a: usize, b: usize| allowed[a].as_bytes()[b] == b'1';
    let mut moves = [[0; 3]; 3];
    for _ in 0..disks {
        let smaller = moves;
        for &(a, b) in &ROUTES {
            // The rods are 0, 1 and 2, and 0 + 1 + 2 = 3. So `3 - a - b` is the remaining rod.
            let c = 3 - a - b;
            let mut best = INF;
            if may_go(a, b) {
                best = best.min(smaller[a][c] + 1 + smaller[c][b]);
            }
            if may_go(a, c) && may_go(c, b) {
                best = best.min(2 * smaller[a][b] + smaller[b][a] + 2);
            }
            moves[a][b] = best;
        }
    }
    if moves[0][2] == INF {
        None
    } else {
        Some(moves[0][2])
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
        match fewest_moves(allowed, disks) {
            Some(moves) => writeln!(out, "{}", moves)?,
            None => writeln!(out, "Epic Fail...")?,
        }
    }
    out.flush()
}
