//! Codeforces 2073D: Tower of Hanoi
//!
//! Disk i stands on rod p(i), and disk 1 is the smallest. `c x y` puts disk x on rod y. `s l r`
//! asks: if only the disks l to r were there, how many moves would gather them on rod 1? A question
//! changes nothing.
//!
//! - Input: `n q`, each 1 to 100000, then the n rods, then q lines with a change or a question.
//!   There is at least one question.
//! - Output: one line for each question, with the count modulo 998244353.
//!
//! Idea: one question is the loop of poj-1920. It goes from disk r down to disk l with a goal rod,
//! and each disk gives one bit of the answer and the next goal.
//!
//! A stretch of disks can receive only three goals. So for each of them, store the bits that it
//! gives and the goal that it passes on. Two neighbouring stretches combine in O(1), with the
//! larger disks first. A segment tree of such stretches handles a change or a question in O(log n).
//!
//! ```text
//! rods of disks 4, 3, 2, 1:   [ 3  3 ] [ 1  2 ]
//! goal 1 enters on the left:    1  1     0  1     the bits: 1101 is 13 moves
//! the goal after each disk:     2  1     1  3
//! ```
//!
//! Trap: a loop over the range for each question takes O(n q), which is too slow.
//!
//! Not confirmed: the sample and the memory limit.

use hanoi::peg::Peg;
use hanoi::solution::{run, Input, Output, Result};

const MODULUS: u64 = 998_244_353;

/// What a stretch of disks does to the loop.
#[derive(Clone, Copy)]
struct Stretch {
    /// 2 to the power of its length, which shifts the earlier bits.
    weight: u64,
    /// For each goal that enters: its own bits, and the goal that leaves.
    effects: [(u64, Peg); 3],
}

impl Stretch {
    fn of_disk(rod: Peg) -> Stretch {
        let effect = |goal| (u64::from(rod != goal), rod.third(goal));
        let (weight, effects) = (2, [effect(Peg::A), effect(Peg::B), effect(Peg::C)]);
        Stretch { weight, effects }
    }

    fn apply(&self, (moves, goal): (u64, Peg)) -> (u64, Peg) {
        let (bits, next_goal) = self.effects[goal as usize];
        ((moves * self.weight + bits) % MODULUS, next_goal)
    }

    fn followed_by(mut self, smaller: &Stretch) -> Stretch {
        for effect in &mut self.effects {
            *effect = smaller.apply(*effect);
        }
        self.weight = self.weight * smaller.weight % MODULUS;
        self
    }
}

/// Node i has the children 2i and 2i + 1, and the second has the larger disks.
fn refresh(tree: &mut [Stretch], node: usize) {
    tree[node] = tree[2 * node + 1].followed_by(&tree[2 * node]);
}

/// Runs the loop over the nodes from `high - 1` down to `low`, which are on one level.
fn query(tree: &[Stretch], low: usize, high: usize, mut state: (u64, Peg)) -> (u64, Peg) {
    if low < high {
        // An end whose sibling is outside the range counts by itself. Parents cover the rest.
        if high % 2 == 1 {
            state = tree[high - 1].apply(state);
        }
        state = query(tree, low / 2 + low % 2, high / 2, state);
        if low % 2 == 1 {
            state = tree[low].apply(state);
        }
    }
    state
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks: usize = input.number("the number of disks", 1..=1_000_000)?;
    let operations = input.number("the number of operations", 0..=u32::MAX)?;
    let first_leaf = disks.next_power_of_two();
    let mut tree = vec![Stretch::of_disk(Peg::A); 2 * first_leaf];
    for leaf in &mut tree[first_leaf..first_leaf + disks] {
        *leaf = Stretch::of_disk(Peg::ALL[input.number("a rod", 1..=3)? - 1]);
    }
    for node in (1..first_leaf).rev() {
        refresh(&mut tree, node);
    }
    for _ in 0..operations {
        let kind = |word: &str| ["c", "s"].iter().position(|&kind| kind == word);
        let is_change = input.parse("`c` or `s`", kind)? == 0;
        let disk = input.number("a disk", 1..=disks)?;
        let mut node = first_leaf + disk - 1;
        if is_change {
            tree[node] = Stretch::of_disk(Peg::ALL[input.number("a rod", 1..=3)? - 1]);
            while node > 1 {
                node /= 2;
                refresh(&mut tree, node);
            }
        } else {
            let end = first_leaf + input.number("the last disk", disk..=disks)?;
            writeln!(out, "{}", query(&tree, node, end, (0, Peg::A)).0)?;
        }
    }
    Ok(())
}

fn main() {
    run(solve)
}
