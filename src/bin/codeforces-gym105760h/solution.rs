// Codeforces gym 105760 H: Lots of Towers of Hanoi
// https://codeforces.com/gym/105760/problem/H
//
// The statement calls the pegs towers. With b - 1 empty towers besides its target, a block of b
// disks moves in 2b - 1 moves: spread it out, move its largest disk, and collect it again. Park
// blocks of k - 1, k - 2, ..., 2 disks, each on a tower of its own. Then move the last disk to the
// end tower, and bring the blocks onto it in reverse order. That makes 2 (k - 1)^2 - 1 moves.
use std::io::{self, BufWriter, Read, Write};

/// A tower is the text of its number, because ready-made bytes are much faster than `writeln!`.
fn print_move(from: &str, to: &str, out: &mut impl Write) -> io::Result<()> {
    out.write_all(from.as_bytes())?;
    out.write_all(b" ")?;
    out.write_all(to.as_bytes())?;
    out.write_all(b"\n")
}

/// Moves a block that has one disk more than there are `empty` towers.
fn carry(from: &str, to: &str, empty: &[String], out: &mut impl Write) -> io::Result<()> {
    for tower in empty {
        print_move(from, tower, out)?;
    }
    print_move(from, to, out)?;
    for tower in empty.iter().rev() {
        print_move(tower, to, out)?;
    }
    Ok(())
}

pub fn answer(towers: usize, start: usize, end: usize, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", 2 * (towers - 1) * (towers - 1) - 1)?;
    // Every other tower is the home of one block.
    let others = (1..=towers).filter(|&tower| tower != start && tower != end);
    let mut homes: Vec<String> = others.map(|tower| tower.to_string()).collect();
    let blocks = homes.len();
    let (start, end) = (start.to_string(), end.to_string());
    // The towers after a block's home are empty. The last is `end` at first, and then `start`.
    homes.push(end.clone());
    for block in 0..blocks {
        carry(&start, &homes[block], &homes[block + 1..], out)?;
    }
    print_move(&start, &end, out)?;
    homes[blocks] = start;
    for block in (0..blocks).rev() {
        carry(&homes[block], &end, &homes[block + 1..], out)?;
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let numbers: Vec<usize> =
        text.split_whitespace().take(3).map(|word| word.parse().unwrap()).collect();
    let mut out = BufWriter::new(io::stdout());
    answer(numbers[0], numbers[1], numbers[2], &mut out)?;
    out.flush()
}
