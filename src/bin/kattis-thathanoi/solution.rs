// Kattis thathanoi: That's One Hanoi-ed Teacher
// https://open.kattis.com/problems/thathanoi
//
// Go from the largest disk down. The largest disk must be on the start peg or on the goal peg. If
// it is on the start peg, the smaller disks are on their way to the spare peg. If it is on the
// goal, they come from the spare peg. So the next disk has a start and a goal of its own.
//
// If disk d is still on its start peg, 2^(d-1) moves are ahead: its own, and those of the smaller
// disks that follow it. A disk on its spare peg gives `No`, and so does a pile that is out of
// order.
use std::io::{self, Read, Write};
use std::mem::swap;

/// `peg_of[0]` is the peg of the smallest disk.
pub fn answer(peg_of: &[u8], is_in_order: bool, out: &mut impl Write) -> io::Result<()> {
    if !is_in_order {
        return writeln!(out, "No");
    }
    let (mut from, mut to, mut spare) = (1, 3, 2);
    let mut moves_left: u128 = 0;
    for (smaller_disks, &peg) in peg_of.iter().enumerate().rev() {
        if peg == from {
            moves_left += 1 << smaller_disks;
            swap(&mut to, &mut spare); // the smaller disks are on their way to the spare peg
        } else if peg == to {
            swap(&mut from, &mut spare); // the smaller disks come from the spare peg
        } else {
            return writeln!(out, "No");
        }
    }
    writeln!(out, "{}", moves_left)
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let mut piles: Vec<Vec<usize>> = Vec::new();
    for _ in 0..3 {
        let height = numbers.next().unwrap();
        piles.push(numbers.by_ref().take(height).collect());
    }
    let is_in_order = piles.iter().all(|pile| pile.windows(2).all(|pair| pair[0] > pair[1]));
    let mut peg_of = vec![0; piles.iter().map(Vec::len).sum()];
    for (peg, pile) in (1..).zip(&piles) {
        for disk in pile {
            peg_of[disk - 1] = peg;
        }
    }
    answer(&peg_of, is_in_order, &mut io::stdout())
}
