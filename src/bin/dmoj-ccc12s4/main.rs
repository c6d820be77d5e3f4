//! DMOJ ccc12s4: A Coin Game
//!
//! Coins 1 to n lie in a row, one on each of n places. A move takes the top coin of a place to a
//! neighbouring place, which must be empty or have a higher coin on top. Count the fewest moves
//! that leave coin i alone on place i, for every i.
//!
//! - Input: cases until n = 0. Each is n, 1 to 7, and the coins from left to right.
//! - Output: one line for each case: the count, or `IMPOSSIBLE`.
//!
//! Idea: a position is the place of each coin, so there are at most 7^7 = 823,543. Every move can
//! be undone. So one BFS from the goal finds the distance of all positions, and a case is a
//! look-up. The table for each n is built when it is first needed.
//!
//! Trap: a row that is already sorted takes 0 moves.

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};
use std::collections::VecDeque;

const UNREACHED: u8 = u8::MAX;

/// The place of each coin, in three bits, with coin 1 lowest. Places and coins count from 0.
type Packed = usize;

fn distances(coins: usize) -> Vec<u8> {
    let goal: Packed = (0..coins).map(|coin| coin << (3 * coin)).sum();
    let mut distance = vec![UNREACHED; 1 << (3 * coins)];
    let mut queue = VecDeque::new();
    distance[goal] = 0;
    queue.push_back(goal);
    while let Some(position) = queue.pop_front() {
        // An empty place acts as a coin that is higher than all others.
        let mut tops = [coins; 8];
        for coin in (0..coins).rev() {
            tops[position >> (3 * coin) & 7] = coin;
        }
        // Between two neighbouring places, only the lower of their top coins can move.
        for right in (1..coins).filter(|&right| tops[right - 1] != tops[right]) {
            let coin = tops[right - 1].min(tops[right]);
            let next = position ^ ((right - 1) ^ right) << (3 * coin);
            if distance[next] == UNREACHED {
                distance[next] = distance[position] + 1;
                queue.push_back(next);
            }
        }
    }
    distance
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let mut tables = vec![None; 8];
    let solve_case = |input: &mut Input, out: &mut Output, _: u64| {
        let coins: usize = input.number("the number of coins", 1..=7)?;
        let mut position = 0;
        let mut is_listed = [false; 8];
        for place in 0..coins {
            let coin = input.number("a coin", 1..=coins)?;
            if std::mem::replace(&mut is_listed[coin], true) {
                return Err(input.error(format!("coin {} is listed twice", coin)));
            }
            position |= place << (3 * (coin - 1));
        }
        match tables[coins].get_or_insert_with(|| distances(coins))[position] {
            UNREACHED => writeln!(out, "IMPOSSIBLE"),
            moves => writeln!(out, "{}", moves),
        }
    };
    Cases::UntilZero.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
