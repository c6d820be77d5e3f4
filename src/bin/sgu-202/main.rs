//! SGU 202: The Towers of Hanoi Revisited
//!
//! Carry n disks from peg 1 to peg m in the fewest moves, using m pegs. Disk 1 is the smallest.
//!
//! - Input: `n m`, with n from 1 to 64 and m from 4 to 65.
//! - Output: the number of moves, then one line for each move, such as `move 1 from 3 to 2 atop 2`.
//!   On an empty peg there is no `atop`. Any shortest list is accepted.
//!
//! Idea: the Frame-Stewart method parks k small disks on a spare peg, using all m pegs. It carries
//! the others without that peg, and brings the k disks back. A DP finds the best k in O(n^2 m).
//! Playing the moves on real stacks tells what each disk lands on.
//!
//! ```text
//! f(n, m) = the least of 2 f(k, m) + f(n-k, m-1), over all k below n
//! f(4, 4) = 2 f(1, 4) + f(3, 3) = 2 + 7 = 9
//! ```
//!
//! Trap: the number of parked disks must be chosen anew for each n and m. Half is not always best.

use hanoi::solution::{run, Input, Output, Result};

/// The fewest moves, and how many disks to park for that.
type Plan = (u128, usize);

/// The best plans, by the number of spare pegs and then by the number of disks.
fn plans(disks: usize, pegs: usize) -> Vec<Vec<Plan>> {
    let mut plans = vec![vec![(0, 0), (1, 0)]; pegs - 1];
    for spares in 1..pegs - 1 {
        for height in 2..=disks {
            // Without a spare peg there is no plan for more than one disk.
            let splits = (1..height).filter_map(|parked| {
                let rest = plans[spares - 1].get(height - parked)?;
                Some((2 * plans[spares][parked].0 + rest.0, parked))
            });
            let best = splits.min();
            plans[spares].extend(best);
        }
    }
    plans
}

struct Puzzle {
    plans: Vec<Vec<Plan>>,
    /// By peg number, so the first is unused.
    stacks: Vec<Vec<usize>>,
}

impl Puzzle {
    /// `pegs` holds the source, the target, and then the spare pegs.
    fn carry(&mut self, disks: usize, pegs: &[usize], out: &mut Output) -> Result<()> {
        let (from, to) = (pegs[0], pegs[1]);
        if disks <= 1 {
            return self.move_top(from, to, out);
        }
        let parked = self.plans[pegs.len() - 2][disks].1;
        let park = pegs[2];
        let others = &pegs[3..];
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

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=100)?;
    let pegs = input.number("the number of pegs", 4..=100)?;
    let plans = plans(disks, pegs);
    let mut stacks = vec![Vec::new(); pegs + 1];
    stacks[1].extend((1..=disks).rev());
    writeln!(out, "{}", plans[pegs - 2][disks].0)?;
    let order: Vec<_> = [1, pegs].iter().copied().chain(2..pegs).collect();
    Puzzle { plans, stacks }.carry(disks, &order, out)
}

fn main() {
    run(solve)
}
