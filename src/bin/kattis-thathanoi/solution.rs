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
use std::io::{self, Read};
use std::mem::swap;

/// `None` if the position is not on the shortest way. Each pile goes from the bottom up.
pub fn moves_left(piles: &[Vec<usize>]) -> Option<u128> {
    if piles.iter().any(|pile| pile.windows(2).any(|pair| pair[0] < pair[1])) {
        return None; // a disk lies on a smaller one
    }
    let disks = piles.iter().map(Vec::len).sum();
    let (mut from, mut to, mut spare) = (0, 2, 1);
    let mut moves = 0;
    for disk in (1..=disks).rev() {
        if piles[from].contains(&disk) {
            moves += 1 << (disk - 1);
            swap(&mut to, &mut spare); // the smaller disks are on their way to the spare peg
        } else if piles[to].contains(&disk) {
            swap(&mut from, &mut spare); // the smaller disks come from the spare peg
        } else {
            return None;
        }
    }
    Some(moves)
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let mut piles: Vec<Vec<usize>> = Vec::new();
    for _ in 0..3 {
        let height = numbers.next().unwrap();
        piles.push(numbers.by_ref().take(height).collect());
    }
    match moves_left(&piles) {
        Some(moves) => println!("{}", moves),
        None => println!("No"),
    }
}
