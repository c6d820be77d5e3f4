//! What the `brute.rs` twins share: the rules on real stacks, and searches that know no formula.

mod compare;

pub use crate::testgen::generators::joined;
pub use compare::{compare_on_all_cases, compare_on_few_cases};

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

/// Each peg's disks, from the bottom up.
pub type Stacks = Vec<Vec<u32>>;
/// The disk, where it leaves and where it lands. Pegs count from 0.
pub type Step = (u32, usize, usize);

pub const LETTERS: [&str; 3] = ["A", "B", "C"];

/// The words of one case.
pub struct Words<'a>(std::str::SplitAsciiWhitespace<'a>);

impl<'a> Words<'a> {
    pub fn word(&mut self) -> &'a str {
        self.0.next().unwrap()
    }

    pub fn number(&mut self) -> usize {
        self.word().parse().unwrap()
    }

    /// The next number, or `None` if it is too large for brute force.
    pub fn up_to(&mut self, most: u32) -> Option<u32> {
        self.word().parse().ok().filter(|&number| number <= most)
    }

    pub fn numbers(&mut self, count: usize) -> Vec<u32> {
        (0..count).map(|_| self.number() as u32).collect()
    }

    /// Three piles, each after its height.
    pub fn piles(&mut self) -> Stacks {
        let pile = |_| {
            let height = self.number();
            self.numbers(height)
        };
        (0..3).map(pile).collect()
    }

    /// A peg number for each disk, the smallest disk first.
    pub fn position(&mut self, disks: u32, pegs: usize) -> Stacks {
        stacks_of(&self.numbers(disks as usize), pegs)
    }

    /// The same as one word of letters, if it has at most `most` of them.
    pub fn letters(&mut self, most: usize) -> Option<Stacks> {
        let pegs: Vec<_> = self.word().bytes().map(|letter| u32::from(letter - b'@')).collect();
        (pegs.len() <= most).then(|| stacks_of(&pegs, 3))
    }
}

pub fn stacks_of(peg_numbers: &[u32], pegs: usize) -> Stacks {
    let disks = (1..=peg_numbers.len() as u32).rev();
    let pile = |peg| disks.clone().filter(|&disk| peg_numbers[disk as usize - 1] == peg).collect();
    (1..=pegs as u32).map(pile).collect()
}

pub fn tower(disks: u32, peg: usize, pegs: usize) -> Stacks {
    stacks_of(&vec![peg as u32 + 1; disks as usize], pegs)
}

pub fn moved(stacks: &Stacks, from: usize, to: usize) -> Stacks {
    let mut next = stacks.clone();
    let disk = next[from].pop().unwrap();
    next[to].push(disk);
    next
}

pub fn is_legal(stacks: &Stacks, from: usize, to: usize) -> bool {
    stacks[from].last().is_some_and(|disk| !stacks[to].last().is_some_and(|top| top <= disk))
}

pub fn is_legal_between_neighbours(stacks: &Stacks, from: usize, to: usize) -> bool {
    from.abs_diff(to) == 1 && is_legal(stacks, from, to)
}

/// Dijkstra's search. `cost` is `None` for a move that is not allowed.
pub fn cheapest(
    start: &Stacks,
    is_goal: impl Fn(&Stacks) -> bool,
    cost: impl Fn(&Stacks, usize, usize) -> Option<u64>,
) -> Option<(u64, Vec<Step>)> {
    let mut came_by = HashMap::new();
    let mut queue = BinaryHeap::from([(Reverse(0), start.clone(), None)]);
    while let Some((Reverse(spent), mut stacks, step)) = queue.pop() {
        if came_by.contains_key(&stacks) {
            continue;
        }
        came_by.insert(stacks.clone(), step);
        if is_goal(&stacks) {
            let mut steps = Vec::new();
            while let Some((disk, from, to)) = came_by[&stacks] {
                steps.push((disk, from, to));
                stacks = moved(&stacks, to, from);
            }
            steps.reverse();
            return Some((spent, steps));
        }
        for (from, disk) in stacks.iter().enumerate().filter_map(|(at, s)| Some((at, *s.last()?))) {
            for to in (0..stacks.len()).filter(|&to| to != from) {
                let Some(price) = cost(&stacks, from, to) else { continue };
                let next = moved(&stacks, from, to);
                if !came_by.contains_key(&next) {
                    queue.push((Reverse(spent + price), next, Some((disk, from, to))));
                }
            }
        }
    }
    None
}

/// A shortest list of allowed moves, if there is any.
pub fn search(
    start: &Stacks,
    goal: &Stacks,
    allows: impl Fn(&Stacks, usize, usize) -> bool,
) -> Option<Vec<Step>> {
    let cost = |stacks: &Stacks, from, to| allows(stacks, from, to).then_some(1);
    cheapest(start, |stacks| stacks == goal, cost).map(|(_, steps)| steps)
}

/// A shortest way under the usual rules.
pub fn shortest(start: &Stacks, goal: &Stacks) -> Vec<Step> {
    search(start, goal, is_legal).unwrap()
}

/// The same, but the largest misplaced disk must go straight to its goal.
pub fn shortest_moving_once(start: &Stacks, goal: &Stacks) -> Vec<Step> {
    let misplaced = |peg: usize| goal[peg].iter().find(|disk| !start[peg].contains(disk));
    let (largest, its_goal) = (0..3).map(|peg| (misplaced(peg), peg)).max().unwrap();
    let allows = |stacks: &Stacks, from: usize, to| {
        is_legal(stacks, from, to) && (stacks[from].last() != largest || to == its_goal)
    };
    search(start, goal, allows).unwrap()
}

/// A shortest way for a whole tower from the first peg to the last.
pub fn transfer(disks: u32, pegs: usize) -> Vec<Step> {
    shortest(&tower(disks, 0, pegs), &tower(disks, pegs - 1, pegs))
}

/// The same on three pegs, with moves between neighbours only.
pub fn transfer_by_neighbours(disks: u32) -> Vec<Step> {
    search(&tower(disks, 0, 3), &tower(disks, 2, 3), is_legal_between_neighbours).unwrap()
}

/// The textbook recursion, for towers too tall to search.
pub fn recursion(disks: u32, from: usize, to: usize) -> Vec<Step> {
    if disks == 0 {
        return Vec::new();
    }
    let spare = 3 - from - to;
    [recursion(disks - 1, from, spare), vec![(disks, from, to)], recursion(disks - 1, spare, to)]
        .concat()
}

/// Every position of the recursion from the first peg, the start included.
pub fn positions(disks: u32, goal: usize) -> Vec<Stacks> {
    let mut seen = vec![tower(disks, 0, 3)];
    for (_, from, to) in recursion(disks, 0, goal) {
        seen.push(moved(&seen[seen.len() - 1], from, to));
    }
    seen
}

/// One line for each move. `line` is given the step from 1, the disk, and the two pegs' names.
pub fn lines(
    steps: &[Step],
    names: [&str; 3],
    line: impl Fn(usize, u32, &str, &str) -> String,
) -> String {
    let text =
        |(step, &(disk, from, to)): (_, &Step)| line(step, disk, names[from], names[to]) + "\n";
    (1..).zip(steps).map(text).collect()
}

/// The number of moves, and then a line `from to` for each, with pegs from 1.
pub fn counted_lines(steps: &[Step]) -> String {
    let moves = steps.iter().map(|(_, from, to)| format!("{} {}\n", from + 1, to + 1));
    format!("{}\n{}", steps.len(), moves.collect::<String>())
}

/// An answer that is one line.
pub fn line(value: impl ToString) -> Option<String> {
    Some(value.to_string() + "\n")
}

/// Reads a case of cups, and gathers them on the nearer outer tray. Cup 1 acts as the largest disk.
pub fn cups(words: &mut Words) -> Option<i32> {
    let cups = words.up_to(6)?;
    let most = words.number();
    let disks = |pile: Vec<u32>| pile.into_iter().map(|cup| cups + 1 - cup).collect();
    let start = words.piles().into_iter().map(disks).collect();
    let fewest =
        [0, 2].map(|tray| search(&start, &tower(cups, tray, 3), is_legal_between_neighbours));
    Some(
        fewest
            .iter()
            .flatten()
            .map(Vec::len)
            .min()
            .filter(|&moves| moves <= most)
            .map_or(-1, |moves| moves as i32),
    )
}

/// Four pegs: by search for a few disks, and beyond that by trying every split.
pub fn four_pegs(disks: u32) -> u128 {
    if disks <= 5 {
        return transfer(disks, 4).len() as u128;
    }
    let mut counts = vec![0u128];
    for n in 1..=disks as usize {
        let split = |rest: usize| 2 * counts[n - rest] + (1 << rest) - 1;
        counts.push((1..=n.min(120)).map(split).min().unwrap());
    }
    counts[disks as usize]
}

/// Starts from 0, and `times` times doubles the number and adds `extra`, digit by digit.
pub fn doubled(times: u32, extra: u8) -> String {
    let mut digits = vec![0];
    for _ in 0..times {
        let mut carry = extra;
        for digit in &mut digits {
            (*digit, carry) = ((2 * *digit + carry) % 10, (2 * *digit + carry) / 10);
        }
        if carry > 0 {
            digits.push(carry);
        }
    }
    joined(digits.iter().rev(), "")
}
