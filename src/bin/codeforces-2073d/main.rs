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
//! Idea: one question is the loop of poj-1920. It goes from disk r down to disk l with a target
//! rod, which is rod 1 at first. Each disk gives one bit of the answer: 1 if it is not on the
//! target. In that case, the spare rod becomes the target of the smaller disks.
//!
//! So a range of disks acts like a function: it takes a target rod, and gives a number of moves and
//! the next target. There are three rods, so store all three results. Such functions can be
//! composed, so a segment tree applies. A change or a question takes O(log n).
//!
//! ```text
//! disks 4 and 3 are on rods 3 and 3:   target 1 gives 3 moves (11), and passes on target 1
//! disks 2 and 1 are on rods 1 and 2:   target 1 gives 1 move  (01), and passes on target 3
//! all four, the larger ones first:     target 1 gives 3 * 2^2 + 1 = 13 moves (1101)
//! ```
//!
//! Trap: a loop over the range for each question takes O(n q), which is too slow.

use hanoi::peg::Peg;
use hanoi::solution::{run, Input, Output, Result};

const MODULUS: u64 = 998_244_353;

/// What a range of disks does. The arrays have one entry for each target rod.
#[derive(Clone, Copy)]
struct Node {
    /// 2 to the power of the number of disks.
    power: u64,
    moves: [u64; 3],
    next_target: [Peg; 3],
}

/// A range without disks.
const EMPTY: Node = Node { power: 1, moves: [0; 3], next_target: Peg::ALL };

fn leaf(rod: Peg) -> Node {
    let mut node = Node { power: 2, ..EMPTY };
    for &target in &Peg::ALL {
        node.moves[target as usize] = u64::from(rod != target);
        node.next_target[target as usize] = rod.third(target);
    }
    node
}

/// The larger disks come first, and give the higher bits.
fn combine(smaller: &Node, larger: &Node) -> Node {
    let mut node = Node { power: smaller.power * larger.power % MODULUS, ..EMPTY };
    for target in 0..3 {
        let passed = larger.next_target[target] as usize;
        let moves = larger.moves[target] * smaller.power + smaller.moves[passed];
        node.moves[target] = moves % MODULUS;
        node.next_target[target] = smaller.next_target[passed];
    }
    node
}

/// Node i has the children 2i and 2i + 1. Disk d is the leaf `disks + d - 1`.
struct SegmentTree {
    disks: usize,
    nodes: Vec<Node>,
}

impl SegmentTree {
    fn new(rods: &[Peg]) -> SegmentTree {
        let disks = rods.len();
        let mut nodes = vec![EMPTY; disks];
        nodes.extend(rods.iter().map(|&rod| leaf(rod)));
        for i in (1..disks).rev() {
            nodes[i] = combine(&nodes[2 * i], &nodes[2 * i + 1]);
        }
        SegmentTree { disks, nodes }
    }

    fn update(&mut self, disk: usize, rod: Peg) {
        let mut i = self.disks + disk - 1;
        self.nodes[i] = leaf(rod);
        while i > 1 {
            i /= 2;
            self.nodes[i] = combine(&self.nodes[2 * i], &self.nodes[2 * i + 1]);
        }
    }

    fn query(&self, first: usize, last: usize) -> Node {
        let (mut smaller, mut larger) = (EMPTY, EMPTY);
        let (mut low, mut high) = (self.disks + first - 1, self.disks + last);
        while low < high {
            if low % 2 == 1 {
                smaller = combine(&smaller, &self.nodes[low]);
                low += 1;
            }
            if high % 2 == 1 {
                high -= 1;
                larger = combine(&self.nodes[high], &larger);
            }
            low /= 2;
            high /= 2;
        }
        combine(&smaller, &larger)
    }
}

enum Operation {
    Change,
    Question,
}

fn operation(word: &str) -> Option<Operation> {
    match word {
        "c" => Some(Operation::Change),
        "s" => Some(Operation::Question),
        _ => None,
    }
}

fn read_rod(input: &mut Input) -> Result<Peg> {
    Ok(Peg::ALL[input.number("a rod", 1..=3)? - 1])
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 1..=1_000_000)?;
    let operations = input.number("the number of operations", 0..=u32::MAX)?;
    let mut rods = Vec::new();
    for _ in 0..disks {
        rods.push(read_rod(input)?);
    }
    let mut tree = SegmentTree::new(&rods);
    for _ in 0..operations {
        let kind = input.parse("`c` or `s`", operation)?;
        let disk = input.number("a disk", 1..=disks)?;
        match kind {
            Operation::Change => tree.update(disk, read_rod(input)?),
            Operation::Question => {
                let last = input.number("the last disk", disk..=disks)?;
                writeln!(out, "{}", tree.query(disk, last).moves[Peg::A as usize])?;
            }
        }
    }
    Ok(())
}

fn main() {
    run(solve)
}
