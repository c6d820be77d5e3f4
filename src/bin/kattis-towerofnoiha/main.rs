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
//! One trick can help first. While X is in place, it acts as a floor, so the free disks can gather
//! on it. Then the next disk of rod 2 can move to rod 1 cheaply. That makes four plans. Their
//! counts have up to n bits, and each takes O(n).
//!
//! Trap: the position after the lift may be illegal, and then the usual count is wrong.
//!
//! Not confirmed: the address, the samples and the limits. They are from a solver's notes and from
//! Baekjoon.

use hanoi::peg::Peg;
use hanoi::solution::{run, Input, Output, Result};

/// A number of moves, as how often each power of two occurs in it.
type Count = Vec<u32>;

/// Adds the moves that gather the listed disks on `goal`, as if no other disks were there.
fn gather(disks: &[usize], rods: &mut [Peg], goal: Peg, count: &mut Count) {
    let mut wanted = goal;
    for (rank, &disk) in disks.iter().enumerate().rev() {
        count[rank] += u32::from(rods[disk] != wanted);
        wanted = rods[disk].third(wanted);
        rods[disk] = goal;
    }
}

/// Adds the way home from a legal position. Gives all bits of the sum, the highest first.
fn finish(mut rods: Vec<Peg>, mut count: Count) -> Count {
    let all: Vec<_> = (0..rods.len()).collect();
    gather(&all, &mut rods, Peg::C, &mut count);
    for bit in 1..count.len() {
        count[bit] += count[bit - 1] / 2;
        count[bit - 1] %= 2;
    }
    count.into_iter().rev().collect()
}

/// `rods` is the position before the lift, with the smallest disk first.
fn fewest_moves(mut rods: Vec<Peg>) -> Count {
    let zero = vec![0; rods.len() + 2];
    let x = rods.iter().rposition(|&rod| rod == Peg::A).unwrap_or(0);
    let free: Vec<_> = (0..x).filter(|&disk| rods[disk] != Peg::C).collect();
    let next_on_b = (x..rods.len()).find(|&disk| rods[disk] == Peg::B);
    for rod in rods.iter_mut().filter(|rod| **rod == Peg::A) {
        *rod = Peg::C;
    }
    if free.len() == x {
        return finish(rods, zero);
    }
    let plan = |target: Peg, trick: Option<usize>| {
        let (mut rods, mut count) = (rods.clone(), zero.clone());
        if let Some(disk) = trick {
            gather(&free, &mut rods, Peg::C, &mut count);
            rods[disk] = Peg::A;
            count[0] += 1;
        }
        gather(&free, &mut rods, target.third(Peg::C), &mut count);
        rods[x] = target;
        count[0] += 1;
        finish(rods, count)
    };
    let best = |trick| plan(Peg::A, trick).min(plan(Peg::B, trick));
    best(None).min(best(next_on_b))
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 1..=1_000_000)?;
    let bits = input.parse("k in binary, below 2^n", |word| {
        let bits = word.trim_start_matches('0');
        let is_valid = bits.len() <= disks && bits.chars().all(|bit| "01".contains(bit));
        Some(bits.to_string()).filter(|_| is_valid)
    })?;
    // Each bit of k says whether its disk has moved, as in spoj-han01.
    let (mut from, mut to, mut rods) = (Peg::A, Peg::C, Vec::new());
    for bit in ("0".repeat(disks - bits.len()) + &bits).chars() {
        let spare = from.third(to);
        let (stays, changes) = match bit {
            '0' => (from, &mut to),
            _ => (to, &mut from),
        };
        rods.push(stays);
        *changes = spare;
    }
    rods.reverse();
    let digit = |&bit: &u32| if bit == 0 { '0' } else { '1' };
    let text: String = fewest_moves(rods).iter().map(digit).collect();
    let first_digit = text.find('1').unwrap_or(text.len() - 1);
    writeln!(out, "{}", &text[first_digit..])
}

fn main() {
    run(solve)
}
