// Codeforces 2232D: Magical Tiered Cake
// https://codeforces.com/contest/2232/problem/D
//
// Layer n needs exactly a_n layers above it, so first carry the other n - 1 - a_n smaller layers to
// the spare peg. Then move layer n. If no layer stayed behind, carry them onto it. Otherwise carry
// them back, and then carry all n - 1 layers onto it.
use std::io::{self, BufWriter, Read, Write};

/// The number of moves that `carry` makes for n layers.
fn count(n: usize, above: &[usize]) -> u64 {
    let mut moves = vec![0; n + 1];
    for layer in 1..=n {
        moves[layer] = 2 * moves[layer - 1 - above[layer - 1]] + 1;
        if above[layer - 1] > 0 {
            moves[layer] += moves[layer - 1];
        }
    }
    moves[n]
}

fn carry(n: usize, from: u32, to: u32, above: &[usize], out: &mut impl Write) -> io::Result<()> {
    if n == 0 {
        return Ok(());
    }
    // The pegs are 1, 2 and 3, and 1 + 2 + 3 = 6. So `6 - from - to` is the remaining peg.
    let spare = 6 - from - to;
    let aside = n - 1 - above[n - 1];
    carry(aside, from, spare, above, out)?;
    writeln!(out, "{} {} {}", n, from, to)?;
    if above[n - 1] == 0 {
        carry(aside, spare, to, above, out)
    } else {
        carry(aside, spare, from, above, out)?;
        carry(n - 1, from, to, above, out)
    }
}

pub fn print_plan(above: &[usize], out: &mut impl Write) -> io::Result<()> {
    let n = above.len();
    // Layer i + 1 has only i smaller layers.
    if (0..n).any(|i| above[i] > i) {
        return writeln!(out, "NO");
    }
    writeln!(out, "YES\n{}", count(n, above))?;
    carry(n, 1, 3, above, out)
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let tests = numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout());
    for _ in 0..tests {
        let n = numbers.next().unwrap();
        let above: Vec<usize> = numbers.by_ref().take(n).collect();
        print_plan(&above, &mut out)?;
    }
    out.flush()
}
