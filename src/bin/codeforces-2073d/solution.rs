// Codeforces 2073D: Tower of Hanoi
// https://codeforces.com/contest/2073/problem/D
//
// For one question, go from disk r down to disk l with a target rod, which is rod 1 at first. A
// disk that is not on the target moves once, and the s smaller disks of the range then follow it in
// 2^s - 1 moves. Together that is 2^s moves. So each disk gives one bit of the answer: 1 if it is
// not on the target. In that case, the spare rod becomes the target of the smaller disks.
//
// So a range of disks acts like a function: it takes a target, and gives a number of moves and the
// next target. There are three rods, so store all three results. Two neighbouring ranges can be
// joined into one, so a segment tree handles each change and each question in O(log n).
use std::io::{self, BufWriter, Read, Write};

const MODULUS: u64 = 998_244_353;

/// What a range of disks does. The arrays have one entry for each target rod: 0, 1 and 2.
#[derive(Clone, Copy)]
struct Node {
    /// 2 to the power of the number of disks.
    power: u64,
    moves: [u64; 3],
    next_target: [u8; 3],
}

/// A range without disks.
const EMPTY: Node = Node { power: 1, moves: [0; 3], next_target: [0, 1, 2] };

fn leaf(rod: u8) -> Node {
    let mut node = Node { power: 2, ..EMPTY };
    for target in (0..3).filter(|&target| target != rod) {
        node.moves[target as usize] = 1;
        // The rods are 0, 1 and 2, and 0 + 1 + 2 = 3. So `3 - rod - target` is the remaining rod.
        node.next_target[target as usize] = 3 - rod - target;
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
pub struct SegmentTree {
    disks: usize,
    nodes: Vec<Node>,
}

// Its methods count the disks and the rods from 1, as the input does.
impl SegmentTree {
    pub fn new(rods: &[u8]) -> SegmentTree {
        let disks = rods.len();
        let mut nodes = vec![EMPTY; disks];
        nodes.extend(rods.iter().map(|rod| leaf(rod - 1)));
        for i in (1..disks).rev() {
            nodes[i] = combine(&nodes[2 * i], &nodes[2 * i + 1]);
        }
        SegmentTree { disks, nodes }
    }

    pub fn change(&mut self, disk: usize, rod: u8) {
        let mut i = self.disks + disk - 1;
        self.nodes[i] = leaf(rod - 1);
        while i > 1 {
            i /= 2;
            self.nodes[i] = combine(&self.nodes[2 * i], &self.nodes[2 * i + 1]);
        }
    }

    /// The moves that gather the disks `first` to `last` on rod 1, as a remainder.
    pub fn fewest_moves(&self, first: usize, last: usize) -> u64 {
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
        combine(&smaller, &larger).moves[0]
    }
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut words = text.split_ascii_whitespace();
    let mut next = || words.next().unwrap();
    let disks: usize = next().parse().unwrap();
    let operations: usize = next().parse().unwrap();
    let rods: Vec<u8> = (0..disks).map(|_| next().parse().unwrap()).collect();
    let mut tree = SegmentTree::new(&rods);
    let mut out = BufWriter::new(io::stdout());
    for _ in 0..operations {
        let kind = next();
        let disk = next().parse().unwrap();
        if kind == "c" {
            tree.change(disk, next().parse().unwrap());
        } else {
            writeln!(out, "{}", tree.fewest_moves(disk, next().parse().unwrap()))?;
        }
    }
    out.flush()
}
