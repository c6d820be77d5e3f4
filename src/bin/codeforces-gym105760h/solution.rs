// Codeforces gym 105760 H: Lots of Towers of Hanoi
// https://codeforces.com/gym/105760/problem/H
//
// The statement calls the pegs towers. With b - 1 empty towers besides its target, a block of b
// disks moves in 2b - 1 moves: spread it out, move its largest disk, and collect it again. Park
// blocks of k - 1, k - 2, ..., 2 disks, each on a tower of its own. Then move the last disk to the
// end tower, and bring the blocks onto it in reverse order. That makes 2 (k - 1)^2 - 1 moves.
use std::io::{self, BufWriter, Read, Write};

/// Moves a block that has one disk more than there are `empty` towers.
fn carry(from: usize, to: usize, empty: &[usize], out: &mut impl Write) -> io::Result<()> {
    for tower in empty {
        writeln!(out, "{} {}", from, tower)?;
    }
    writeln!(out, "{} {}", from, to)?;
    for tower in empty.iter().rev() {
        writeln!(out, "{} {}", tower, to)?;
    }
    Ok(())
}

pub fn print_moves(
    towers: usize,
    start: usize,
    end: usize,
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(out, "{}", 2 * (towers - 1) * (towers - 1) - 1)?;
    // Every other tower is the home of one block. While a block moves, the later homes are empty.
    let homes: Vec<usize> = (1..=towers).filter(|&tower| tower != start && tower != end).collect();
    for i in 0..homes.len() {
        carry(start, homes[i], &[&homes[i + 1..], &[end]].concat(), out)?;
    }
    carry(start, end, &[], out)?;
    for i in (0..homes.len()).rev() {
        carry(homes[i], end, &[&homes[i + 1..], &[start]].concat(), out)?;
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let numbers: Vec<usize> =
        text.split_whitespace().take(3).map(|word| word.parse().unwrap()).collect();
    let mut out = BufWriter::new(io::stdout());
    print_moves(numbers[0], numbers[1], numbers[2], &mut out)?;
    out.flush()
}
