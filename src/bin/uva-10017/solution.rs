// UVa 10017: The Never Ending Towers of Hanoi
// https://onlinejudge.org/external/100/10017.pdf
//
// We make the moves one by one, and k is the number of a move.
//
// Write k in binary. Disk 1 moves when k is odd, disk 2 when k ends in 10, disk 3 when k ends in
// 100, and so on. So the lowest 1 tells which disk moves, and the digits before it count that
// disk's earlier moves. For example, move 6 is 110 in binary. Its lowest 1 is the second digit from
// the right, so disk 2 moves. The digits before it form the number 1, so it has moved once before.
//
// Each disk visits the pegs in a fixed order. The disks n, n - 2, ... go A -> C -> B -> A. The
// others go A -> B -> C -> A.
use std::io::{self, BufWriter, Read, Write};

fn show(piles: &[String; 3], out: &mut impl Write) -> io::Result<()> {
    for (label, pile) in ["A=>", "B=>", "C=>"].iter().zip(piles) {
        out.write_all(label.as_bytes())?;
        // An empty peg has no spaces after its arrow.
        if !pile.is_empty() {
            out.write_all(b"  ")?;
            out.write_all(pile.as_bytes())?;
        }
        out.write_all(b"\n")?;
    }
    out.write_all(b"\n")
}

pub fn print_positions(
    test: u64,
    disks: usize,
    moves: usize,
    out: &mut impl Write,
) -> io::Result<()> {
    // Printing every number anew would be slow. So a pile is kept as its text, such as " 8 7 4".
    let tower = (1..=disks).rev().map(|disk| " ".to_string() + &disk.to_string()).collect();
    let mut piles = [tower, String::new(), String::new()];
    writeln!(out, "Problem #{}\n", test)?;
    show(&piles, out)?;
    for step in 1..=moves {
        let disk = step.trailing_zeros() as usize + 1;
        let earlier_moves = step >> disk;
        let circle = if disk % 2 == disks % 2 { [0, 2, 1] } else { [0, 1, 2] };
        let from = circle[earlier_moves % 3];
        let to = circle[(earlier_moves + 1) % 3];
        let last_space = piles[from].rfind(' ').unwrap();
        let top = piles[from].split_off(last_space);
        piles[to] += &top;
        show(&piles, out)?;
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let mut out = BufWriter::new(io::stdout());
    for test in 1.. {
        let disks = numbers.next().unwrap_or(0);
        if disks == 0 {
            break;
        }
        let moves = numbers.next().unwrap();
        print_positions(test, disks, moves, &mut out)?;
    }
    out.flush()
}
