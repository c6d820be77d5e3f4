// Aizu 0503: Cup
// https://judge.u-aizu.ac.jp/onlinejudge/description.jsp?id=0503
//
// Cup 1 acts as the largest disk. With moves between neighbours only, the shortest way from all on
// A to all on C passes through all 3^n positions. So no move skips a place on it, and they lie on
// one line. For two cups:
//
//   place   0  1  2  3  4  5  6  7  8
//   cup 1   A  A  A  B  B  B  C  C  C
//   cup 2   A  B  C  C  B  A  A  B  C
//
// A position's place is a number in base 3. Cup 1 gives the highest digit: 0 on A, 1 on B, 2 on C.
// While a cup is on B, the later cups travel backwards. So their digits are mirrored: digit d
// becomes 2 - d. The answer is the distance to the nearer end of the line.
use std::io::{self, BufWriter, Read, Write};

/// `tray_of[0]` is the tray of cup 1. The trays A, B and C are 1, 2 and 3.
pub fn fewest_moves(tray_of: &[u8]) -> u64 {
    let mut place = 0;
    let mut is_mirrored = false;
    for &tray in tray_of {
        let digit = u64::from(tray - 1);
        place = 3 * place + if is_mirrored { 2 - digit } else { digit };
        if tray == 2 {
            is_mirrored = !is_mirrored;
        }
    }
    let last_place = 3u64.pow(tray_of.len() as u32) - 1;
    place.min(last_place - place)
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut out = BufWriter::new(io::stdout());
    while let (Some(cups), Some(most_moves)) = (numbers.next(), numbers.next()) {
        if cups == 0 {
            break;
        }
        let mut tray_of = vec![0; cups];
        for tray in 1..=3 {
            let height = numbers.next().unwrap();
            for cup in numbers.by_ref().take(height) {
                tray_of[cup - 1] = tray;
            }
        }
        let moves = fewest_moves(&tray_of);
        if moves <= most_moves as u64 {
            writeln!(out, "{}", moves)?;
        } else {
            writeln!(out, "-1")?;
        }
    }
    out.flush()
}
