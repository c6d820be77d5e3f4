// UVa 10254: The Priest Mathematician
// https://onlinejudge.org/external/102/10254.pdf
//
// This is the Frame-Stewart method for four pegs. Park some small disks using all four pegs, carry
// the others on three pegs, and bring the small ones back. With the best split, the counts are 1,
// 3, 5, 9, 13, 17, 25. Their differences are 1, 2, 2, 4, 4, 4, 8: the difference 2^k occurs k + 1
// times.
//
// Why? One more disk joins either the carried disks or the parked ones. Carried on three pegs,
// further disks cost 1, 2, 4, 8, ... moves. The parked disks travel twice, so there they cost twice
// the differences: 2, 4, 4, 8, 8, 8, ... Always take the cheapest cost that is left in the two
// lists. That gives 1, 2, 2, 4, 4, 4, and so on.
//
// So add these differences up in a table. The counts have up to 45 digits, and a `u128` holds only
// 38. So each count is kept in two parts.
use std::io::{self, BufWriter, Read, Write};

const MAX_DISKS: usize = 10_000;
const BASE: u128 = 1_000_000_000_000_000_000_000_000_000_000; // 10^30

/// A number of up to 45 digits: `high * BASE + low`.
#[derive(Clone, Copy)]
struct Big {
    high: u128,
    low: u128,
}

fn add(a: Big, b: Big) -> Big {
    let low = a.low + b.low;
    Big { high: a.high + b.high + low / BASE, low: low % BASE }
}

fn main() -> io::Result<()> {
    let mut fewest = vec![Big { high: 0, low: 0 }];
    let mut difference = Big { high: 0, low: 1 };
    let mut k = 0;
    while fewest.len() <= MAX_DISKS {
        for _ in 0..k + 1 {
            fewest.push(add(fewest[fewest.len() - 1], difference));
        }
        difference = add(difference, difference);
        k += 1;
    }

    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let text = text.replace('\x1a', ""); // some judges end the input with Ctrl-Z
    let mut out = BufWriter::new(io::stdout());
    for word in text.split_whitespace() {
        let disks: usize = word.parse().unwrap();
        let Big { high, low } = fewest[disks];
        if high == 0 {
            writeln!(out, "{}", low)?;
        } else {
            writeln!(out, "{}{:030}", high, low)?; // the low part needs its leading zeros
        }
    }
    out.flush()
}
