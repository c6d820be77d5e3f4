// CodinGame: Hanoi tower
// https://www.codingame.com/training/hard/hanoi-tower
//
// Go from the largest disk down. A transfer of the disks 1 to d has 2^d - 1 moves, and disk d makes
// the middle one, move 2^(d-1). Before that move, the smaller disks are on their way to the spare
// peg. After it, they come from there. Then draw the piles row by row.
use std::io::{self, Read, Write};
use std::mem::swap;

/// The disks on each peg, from the bottom up.
fn piles_after(disks: u32, mut moves: u128) -> [Vec<u32>; 3] {
    let mut piles = [Vec::new(), Vec::new(), Vec::new()];
    let (mut from, mut to, mut spare) = (0, 2, 1);
    for disk in (1..=disks).rev() {
        let middle = 1 << (disk - 1);
        if moves < middle {
            piles[from].push(disk);
            swap(&mut to, &mut spare); // the smaller disks are on their way to the spare peg
        } else {
            piles[to].push(disk);
            moves -= middle;
            swap(&mut from, &mut spare); // the smaller disks come from the spare peg
        }
    }
    piles
}

pub fn draw_piles(disks: u32, moves: u128, out: &mut impl Write) -> io::Result<()> {
    let piles = piles_after(disks, moves);
    let width = 2 * disks as usize + 1;
    for level in (0..disks as usize).rev() {
        let mut row = String::new();
        for pile in &piles {
            let shape = match pile.get(level) {
                Some(&disk) => "#".repeat(2 * disk as usize + 1),
                None => "|".to_string(),
            };
            row += &format!("{:^width$} ", shape, width = width); // `^` centres the shape
        }
        writeln!(out, "{}", row.trim_end())?;
    }
    writeln!(out, "{}", 2u128.pow(disks) - 1)
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let words: Vec<&str> = text.split_whitespace().collect();
    let disks = words[0].parse().unwrap();
    let moves = words[1].parse().unwrap();
    draw_piles(disks, moves, &mut io::stdout())
}
