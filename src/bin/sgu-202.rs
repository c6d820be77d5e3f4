//! SGU 202: The Towers of Hanoi Revisited
//!
//! <https://codeforces.com/problemsets/acmsguru/problem/99999/202>
//!
//! Carry n disks from peg 1 to peg m in the fewest moves, using m pegs. Disk 1 is the smallest.
//!
//! - Also: acmsguru 202.
//! - Input: `n m`, with n from 1 to 64 and m from 4 to 65.
//! - Output: the number of moves, then a line a move, such as `move 1 from 3 to 2 atop 2`. On an
//!   empty peg there is no `atop`.
//! - Limits: 0.25 s, 64 MB.
//!
//! Idea: Frame and Stewart's method parks k small disks on a spare peg using all m pegs, carries
//! the rest without that peg, and fetches the k back: f(n, m) is the least of
//! 2 f(k, m) + f(n-k, m-1) over all k. A table of the best k takes n^2 m steps, and playing it on
//! real stacks tells what each disk lands on.
//!
//! Trap: two pegs can move only one disk, and three-peg counts reach 2^64 - 1. Only the count is
//! unique; many lists of moves are right.

use hanoi::solution::{run, Input, Output, Result};

const MAX_DISKS: usize = 100;
const MAX_PEGS: usize = 100;

#[derive(Clone, Copy)]
struct Plan {
    moves: u128,
    parked: usize,
}

/// The best plans, by the number of spare pegs and then of disks.
fn plans(disks: usize, pegs: usize) -> Vec<Vec<Plan>> {
    let at_once = |moves| Plan { moves, parked: 0 };
    let mut plans = vec![vec![at_once(0), at_once(1)]; pegs - 1];
    for spares in 1..pegs - 1 {
        for height in 2..=disks {
            // Without a spare peg there is no plan for more than one disk.
            let splits = (1..height).filter_map(|parked| {
                let rest = plans[spares - 1].get(height - parked)?;
                Some(Plan { moves: 2 * plans[spares][parked].moves + rest.moves, parked })
            });
            let best = splits.min_by_key(|plan| plan.moves);
            plans[spares].extend(best);
        }
    }
    plans
}

/// The count alone, for the checker.
#[allow(dead_code)]
pub fn fewest_moves(disks: usize, pegs: usize) -> u128 {
    plans(disks, pegs)[pegs - 2][disks].moves
}

struct Game {
    plans: Vec<Vec<Plan>>,
    /// By peg number, so the first is unused.
    stacks: Vec<Vec<usize>>,
}

impl Game {
    /// `pegs` is where the disks leave, where they land, and then the spare pegs.
    fn carry(&mut self, disks: usize, pegs: &[usize], out: &mut Output) -> Result<()> {
        let (from, to) = (pegs[0], pegs[1]);
        if disks <= 1 {
            return self.move_top(from, to, out);
        }
        let parked = self.plans[pegs.len() - 2][disks].parked;
        let (park, others) = (pegs[2], &pegs[3..]);
        self.carry(parked, &[&[from, park], others, &[to]].concat(), out)?;
        self.carry(disks - parked, &[&[from, to], others].concat(), out)?;
        self.carry(parked, &[&[park, to, from], others].concat(), out)
    }

    fn move_top(&mut self, from: usize, to: usize, out: &mut Output) -> Result<()> {
        if let Some(disk) = self.stacks[from].pop() {
            write!(out, "move {} from {} to {}", disk, from, to)?;
            match self.stacks[to].last() {
                Some(below) => writeln!(out, " atop {}", below)?,
                None => writeln!(out)?,
            }
            self.stacks[to].push(disk);
        }
        Ok(())
    }
}

pub fn read(input: &mut Input) -> Result<(usize, usize)> {
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    Ok((disks, input.number("the number of pegs", 4..=MAX_PEGS)?))
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let (disks, pegs) = read(input)?;
    let mut game = Game { plans: plans(disks, pegs), stacks: vec![Vec::new(); pegs + 1] };
    game.stacks[1].extend((1..=disks).rev());
    writeln!(out, "{}", game.plans[pegs - 2][disks].moves)?;
    let order: Vec<_> = [1, pegs].iter().copied().chain(2..pegs).collect();
    game.carry(disks, &order, out)
}

fn main() {
    run(solve)
}
