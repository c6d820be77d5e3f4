// UOJ 167: 元旦老人与汉诺塔
// https://uoj.ac/problem/167
//
// There are 3^n positions, but only a few thousand are within 100 moves of the start. So keep a map
// from each position to the number of ways that reach it, and advance that map one move at a time.
// Add up the ways to the goal after 0, 1, ..., m moves.
use std::collections::HashMap;
use std::io::{self, Read};

const MODULUS: u32 = 998_244_353;

/// The top disk of a peg, counted from 0. An empty peg acts as a disk that is larger than all others.
fn top(position: &[u8], peg: u8) -> usize {
    position.iter().position(|&other| other == peg).unwrap_or(position.len())
}

/// The count, as a remainder. `start` and `goal` have the peg of each disk, the smallest first.
pub fn count_ways(start: &[u8], goal: &[u8], most_moves: usize) -> u32 {
    let mut ways = HashMap::new();
    ways.insert(start.to_vec(), 1);
    let mut total = u32::from(start == goal);
    for _ in 0..most_moves {
        let mut next_ways = HashMap::new();
        for (position, count) in &ways {
            for from in 1..=3 {
                let disk = top(position, from);
                for to in (1..=3).filter(|&to| disk < top(position, to)) {
                    let mut after = position.clone();
                    after[disk] = to;
                    let sum = next_ways.entry(after).or_insert(0);
                    *sum = (*sum + count) % MODULUS;
                }
            }
        }
        ways = next_ways;
        total = (total + ways.get(goal).unwrap_or(&0)) % MODULUS;
    }
    total
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let disks = numbers.next().unwrap();
    let most_moves = numbers.next().unwrap();
    let pegs: Vec<u8> = numbers.take(2 * disks).map(|peg| peg as u8).collect();
    let (start, goal) = pegs.split_at(disks);
    println!("{}", count_ways(start, goal, most_moves));
}
