// Kattis towerofnoiha: Tower of noiHa
// https://open.kattis.com/problems/towerofnoiha
//
// Call the bottom disk of the lifted pile X. If X covers no smaller disk, the position is legal.
// Otherwise the smaller disks under X are stuck, and the other disks smaller than X are free.
//
// X must leave, to rod 1 or rod 2. For that, the free disks gather on the other of those two rods.
// After that the position is legal, and all disks gather on rod 3.
//
// There is one optional first step: stack the free disks on X, and take the smallest disk on rod 2
// that is larger than X. Move it to the empty rod 1. Why can that help? That disk must leave rod 2
// anyway. Later, all smaller disks would have to get out of its way. Now only the free ones do,
// because the stuck ones are hidden under X.
//
// Try with and without this step. With the two rods for X, that makes four plans, and each takes
// O(n). We have no proof that these four are enough. A search of all moves finds nothing shorter
// for small n.
use std::io::{self, Read};
use std::mem::swap;

/// A position, and the moves that have led to it. Disks count from 0, the smallest first.
#[derive(Clone)]
struct Plan {
    rod_of: Vec<u8>,
    /// Entry i says how often 2^i occurs in the number of moves.
    moves: Vec<u32>,
}

impl Plan {
    fn move_disk(&mut self, disk: usize, rod: u8) {
        self.rod_of[disk] = rod;
        self.moves[0] += 1;
    }

    /// Gathers these disks on a rod, as if no other disks were there.
    fn gather(&mut self, disks: &[usize], rod: u8) {
        let mut target = rod;
        for (smaller_disks, &disk) in disks.iter().enumerate().rev() {
            let from = self.rod_of[disk];
            if from != target {
                // It moves once, and the s smaller disks follow it in 2^s - 1 moves. That makes 2^s.
                self.moves[smaller_disks] += 1;
                // The rods are 1, 2 and 3, and 1 + 2 + 3 = 6.
                // So `6 - from - target` is the remaining rod.
                target = 6 - from - target;
            }
            self.rod_of[disk] = rod;
        }
    }

    /// Gathers all disks on rod 3. Gives the total in binary, with leading zeros.
    fn finish(mut self) -> String {
        let all: Vec<usize> = (0..self.rod_of.len()).collect();
        self.gather(&all, 3);
        let mut bits = Vec::new();
        let mut carry = 0;
        for times in self.moves {
            carry += times;
            bits.push(if carry % 2 == 1 { '1' } else { '0' });
            carry /= 2;
        }
        bits.iter().rev().collect()
    }
}

/// The rod of each disk after k moves. Each bit of k says whether its disk has moved.
fn position_after(disks: usize, k: &str) -> Vec<u8> {
    let bits = "0".repeat(disks - k.len()) + k;
    let (mut from, mut to, mut spare) = (1, 3, 2);
    let mut rod_of = Vec::new();
    for bit in bits.chars() {
        if bit == '0' {
            rod_of.push(from);
            swap(&mut to, &mut spare); // the smaller disks are on their way to the spare rod
        } else {
            rod_of.push(to);
            swap(&mut from, &mut spare); // the smaller disks come from the spare rod
        }
    }
    rod_of.reverse();
    rod_of
}

/// The moves of the best plan, in binary and with leading zeros.
fn best_total(before_lift: &[u8]) -> String {
    let disks = before_lift.len();
    let rod_of = before_lift.iter().map(|&rod| if rod == 1 { 3 } else { rod }).collect();
    // A plan has at most three gatherings, each below 2^disks moves, and two single moves. That is
    // less than 4 * 2^disks, so `disks + 2` binary digits are enough.
    let start = Plan { rod_of, moves: vec![0; disks + 2] };

    let x = before_lift.iter().rposition(|&rod| rod == 1).unwrap_or(0);
    let free: Vec<usize> = (0..x).filter(|&disk| before_lift[disk] != 3).collect();
    let is_legal = free.len() == x; // all x smaller disks are free
    if is_legal {
        return start.finish();
    }

    let mut openings = vec![start.clone()];
    if let Some(next_on_rod_2) = (x..disks).find(|&disk| before_lift[disk] == 2) {
        let mut plan = start;
        plan.gather(&free, 3);
        plan.move_disk(next_on_rod_2, 1);
        openings.push(plan);
    }

    let mut totals = Vec::new();
    for opening in openings {
        for &(rod_for_x, rod_for_free) in &[(1, 2), (2, 1)] {
            let mut plan = opening.clone();
            plan.gather(&free, rod_for_free);
            plan.move_disk(x, rod_for_x);
            totals.push(plan.finish());
        }
    }
    // The totals are equally long, so they compare like numbers.
    totals.into_iter().min().unwrap()
}

/// `k` and the result are in binary.
pub fn fewest_moves(disks: usize, k: &str) -> String {
    let total = best_total(&position_after(disks, k));
    let first_digit = total.find('1').unwrap_or(total.len() - 1);
    total[first_digit..].to_string()
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    println!("{}", fewest_moves(words[0].parse().unwrap(), words[1]));
}
