//! Kattis towerofnoiha: Tower of noiHa
//!
//! Make the first k moves of the shortest transfer of n disks from rod 1 to rod 3. Then lift the
//! whole pile from rod 1 onto rod 3, even if that puts a large disk on a small one. Count the
//! fewest moves that now give the sorted tower on rod 3. A move is legal if the target rod is
//! empty, or its top disk is larger.
//!
//! - Input: n, 1 to 200000, and on a second line k in binary, from 0 to 2^n - 1.
//! - Output: the number of moves in binary, without leading zeros.
//!
//! Idea: call the bottom disk of the lifted pile X. If X covers no smaller disk, the position is
//! legal, and poj-1920 counts the rest. Otherwise the smaller disks under X are stuck. The other
//! disks that are smaller than X are free.
//!
//! X must leave, to rod 1 or rod 2. For that, the free disks gather on the other of those two rods.
//! They form a puzzle of their own, without the stuck disks. After X has left, the position is
//! legal.
//!
//! ```text
//! n = 5, k = 101 in binary.   before the lift    after the lift
//!                             rod 1: 5 4 1       rod 1:
//!                             rod 2: 2           rod 2: 2
//!                             rod 3: 3           rod 3: 3 5 4 1
//! X is disk 5. Disk 3 is stuck, and disks 1, 2 and 4 are free.
//! ```
//!
//! There is one optional first step: stack the free disks on X, and move the next disk of rod 2 to
//! the empty rod 1. Why can that help? That disk must leave rod 2 anyway. Later, all smaller disks
//! would have to get out of its way. Now only the free ones do, because the stuck ones are hidden
//! under X.
//!
//! Try with and without this step. With the two rods for X, that makes four plans, and each takes
//! O(n). We have no proof that these four are enough. A search of all moves finds nothing shorter
//! for small n.
//!
//! Trap: the position after the lift may be illegal, and then the usual count is wrong.

use hanoi::peg::Peg;
use hanoi::solution::{run, Input, Output, Result};

/// A position, and the moves that have led to it. Disks count from 0, the smallest first.
#[derive(Clone)]
struct Plan {
    rods: Vec<Peg>,
    /// Entry i says how often 2^i occurs in the number of moves.
    moves: Vec<u32>,
}

impl Plan {
    fn move_disk(&mut self, disk: usize, rod: Peg) {
        self.rods[disk] = rod;
        self.moves[0] += 1;
    }

    /// Gathers these disks on a rod, as if no other disks were there.
    fn gather(&mut self, disks: &[usize], rod: Peg) {
        let mut target = rod;
        for (rank, &disk) in disks.iter().enumerate().rev() {
            if self.rods[disk] != target {
                self.moves[rank] += 1;
                target = self.rods[disk].third(target);
            }
            self.rods[disk] = rod;
        }
    }

    /// Gathers all disks on rod 3. Gives the total in binary, with leading zeros.
    fn finish(mut self) -> String {
        let all: Vec<_> = (0..self.rods.len()).collect();
        self.gather(&all, Peg::C);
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

/// The rod of each disk after k moves. Each bit of k says whether its disk has moved, as
/// spoj-han01 explains.
fn position_after(disks: usize, k: &str) -> Vec<Peg> {
    let bits = "0".repeat(disks - k.len()) + k;
    let mut from = Peg::A;
    let mut to = Peg::C;
    let mut rods = Vec::new();
    for bit in bits.chars() {
        if bit == '0' {
            rods.push(from);
            to = from.third(to);
        } else {
            rods.push(to);
            from = from.third(to);
        }
    }
    rods.reverse();
    rods
}

fn fewest_moves(before_lift: &[Peg]) -> String {
    let disks = before_lift.len();
    let lift = |&rod: &Peg| if rod == Peg::A { Peg::C } else { rod };
    let start = Plan { rods: before_lift.iter().map(lift).collect(), moves: vec![0; disks + 2] };

    let x = before_lift.iter().rposition(|&rod| rod == Peg::A).unwrap_or(0);
    let free: Vec<_> = (0..x).filter(|&disk| before_lift[disk] != Peg::C).collect();
    let is_legal = free.len() == x;
    if is_legal {
        return start.finish();
    }

    let mut openings = vec![start.clone()];
    if let Some(next_on_rod_2) = (x..disks).find(|&disk| before_lift[disk] == Peg::B) {
        let mut plan = start;
        plan.gather(&free, Peg::C);
        plan.move_disk(next_on_rod_2, Peg::A);
        openings.push(plan);
    }

    let mut totals = Vec::new();
    for opening in openings {
        for &(rod_for_x, rod_for_free) in &[(Peg::A, Peg::B), (Peg::B, Peg::A)] {
            let mut plan = opening.clone();
            plan.gather(&free, rod_for_free);
            plan.move_disk(x, rod_for_x);
            totals.push(plan.finish());
        }
    }
    // The totals are equally long, so they compare like numbers.
    totals.into_iter().min().unwrap_or_default()
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 1..=1_000_000)?;
    let k = input.parse("k in binary, below 2^n", |word| {
        let bits = word.trim_start_matches('0');
        if bits.len() <= disks && bits.chars().all(|bit| bit == '0' || bit == '1') {
            Some(bits.to_string())
        } else {
            None
        }
    })?;
    let total = fewest_moves(&position_after(disks, &k));
    let first_digit = total.find('1').unwrap_or(total.len() - 1);
    writeln!(out, "{}", &total[first_digit..])
}

fn main() {
    run(solve)
}
