//! What the wrong programs share. All of this is right: each program adds its own mistake.
//!
//! Pegs are numbered from 1.

use std::collections::{HashMap, HashSet, VecDeque};

const ROUTES: [(usize, usize); 6] = [(1, 2), (1, 3), (2, 1), (2, 3), (3, 1), (3, 2)];

/// The words of standard input.
pub fn words() -> Vec<String> {
    std::io::read_to_string(std::io::stdin())
        .unwrap()
        .split_whitespace()
        .map(String::from)
        .collect()
}

/// Those words that are numbers.
pub fn numbers<T: std::str::FromStr>() -> Vec<T> {
    words().iter().flat_map(|word| word.parse()).collect()
}

pub struct Reader(std::vec::IntoIter<String>);

impl Reader {
    pub fn new() -> Reader {
        Reader(words().into_iter())
    }

    pub fn has_more(&self) -> bool {
        self.0.len() > 0
    }

    pub fn word(&mut self) -> String {
        self.0.next().unwrap()
    }

    pub fn number(&mut self) -> usize {
        self.word().parse().unwrap()
    }

    pub fn list(&mut self, count: usize) -> Vec<usize> {
        (0..count).map(|_| self.number()).collect()
    }

    /// Reads three piles, each after its height. Gives the peg of each disk, the smallest first.
    pub fn piles(&mut self) -> Vec<usize> {
        let mut placed = Vec::new();
        for peg in 1..=3 {
            let height = self.number();
            placed.extend(self.list(height).into_iter().map(|disk| (disk, peg)));
        }
        placed.sort();
        placed.into_iter().map(|(_, peg)| peg).collect()
    }
}

pub fn letter(peg: usize) -> char {
    char::from(b'@' + peg as u8)
}

/// The shortest transfer, as disk, source and target. It also works for pegs 0, 1 and 2.
pub fn moves(disks: u32, from: usize, to: usize) -> Vec<(u32, usize, usize)> {
    fn carry(n: u32, [from, to, spare]: [usize; 3], list: &mut Vec<(u32, usize, usize)>) {
        if n > 0 {
            carry(n - 1, [from, spare, to], list);
            list.push((n, from, to));
            carry(n - 1, [spare, to, from], list);
        }
    }
    let mut list = Vec::new();
    carry(disks, [from, to, if from == 0 { 3 } else { 6 } - from - to], &mut list);
    list
}

/// Move `step` of the transfer from peg 1 to peg 3.
pub fn nth_move(disks: u128, step: u128) -> (u32, usize, usize) {
    let peg = |code: u128| [[1, 3, 2], [1, 2, 3]][disks as usize % 2][(code % 3) as usize];
    (step.trailing_zeros() + 1, peg(step & (step - 1)), peg((step | (step - 1)) + 1))
}

/// The piles after `step` moves of the transfer from peg 1, each from the bottom up.
pub fn piles_after(disks: u128, step: u128, mut to: usize) -> [Vec<String>; 3] {
    let mut piles = <[Vec<String>; 3]>::default();
    let mut from = 1;
    for disk in (1..=disks as u32).rev() {
        let has_moved = step.checked_shr(disk - 1).unwrap_or(0) & 1 == 1;
        let spare = 6 - from - to;
        if has_moved {
            piles[to - 1].push(disk.to_string());
            from = spare;
        } else {
            piles[from - 1].push(disk.to_string());
            to = spare;
        }
    }
    piles
}

/// The fewest moves that gather the disks on `goal`. `pegs` has the smallest disk first.
pub fn gathering(pegs: &[usize], goal: usize) -> u128 {
    match pegs.split_last() {
        None => 0,
        Some((&peg, smaller)) if peg == goal => gathering(smaller, goal),
        Some((&peg, smaller)) => gathering(smaller, 6 - peg - goal) + (1 << smaller.len()),
    }
}

/// The same, as a remainder.
pub fn gathering_modulo(pegs: &[usize], mut goal: usize, modulus: u64) -> u64 {
    let mut moves = 0;
    for &peg in pegs.iter().rev() {
        moves = (2 * moves + u64::from(peg != goal)) % modulus;
        if peg != goal {
            goal = 6 - peg - goal;
        }
    }
    moves
}

/// With moves between neighbours only, the moves from peg 1 to this position, as a remainder.
/// `pegs` has the largest disk first.
pub fn place_on_line(pegs: &[usize], modulus: usize) -> usize {
    let mut place = 0;
    let mut is_mirrored = false;
    for &peg in pegs {
        let digit = if is_mirrored { 3 - peg } else { peg - 1 };
        place = (3 * place + digit) % modulus;
        if peg == 2 {
            is_mirrored = !is_mirrored;
        }
    }
    place
}

pub fn four_pegs(disks: usize) -> u128 {
    (0..).flat_map(|k| vec![1 << k; k + 1]).take(disks).sum()
}

/// The fewest moves that put each letter on its own peg, or -1. `may_take` gets a disk and its peg.
pub fn sorting_letters(start: [String; 3], may_take: fn(char, usize) -> bool) -> i32 {
    let mut seen = HashSet::from([start.clone()]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((piles, moves)) = queue.pop_front() {
        if (1..=3).all(|peg| piles[peg - 1].chars().all(|disk| disk == letter(peg))) {
            return moves;
        }
        for (from, to) in ROUTES {
            let mut after = piles.clone();
            if let Some(disk) = after[from - 1].pop().filter(|&disk| may_take(disk, from)) {
                after[to - 1].push(disk);
                if seen.insert(after.clone()) {
                    queue.push_back((after, moves + 1));
                }
            }
        }
    }
    -1
}

/// How many ways of exactly 0, 1, 2, ... moves lead to the goal, modulo 998244353.
pub fn ways_by_length(start: &[usize], goal: &[usize], most_moves: usize) -> Vec<u64> {
    let mut ways = HashMap::from([(start.to_vec(), 1)]);
    let mut by_length = Vec::new();
    for _ in 0..=most_moves {
        by_length.push(ways.get(goal).copied().unwrap_or(0));
        for (pegs, count) in std::mem::take(&mut ways) {
            for (from, to) in ROUTES {
                let smallest = pegs.iter().position(|&peg| peg == from || peg == to);
                if let Some(disk) = smallest.filter(|&disk| pegs[disk] == from) {
                    let sum =
                        ways.entry([&pegs[..disk], &[to], &pegs[disk + 1..]].concat()).or_insert(0);
                    *sum = (*sum + count) % 998_244_353;
                }
            }
        }
    }
    by_length
}
