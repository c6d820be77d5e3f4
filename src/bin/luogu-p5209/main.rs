//! Luogu P5209: [ZJOI2017] 汉诺塔
//!
//! A tower on peg 1 has n sizes, with k disks of each. Within a size, the disks are labelled 1 to k
//! from the bottom up. A disk may lie on an equal or a larger one. Count the fewest moves that put
//! everything on peg 3, with each size in a given order.
//!
//! - Input: the number of cases, up to 10000. Each is `n k` (n up to 50, k up to 4), and n lines,
//!   the largest size first. A line has that size's labels from the bottom up.
//! - Output: one number on each line.
//!
//! Idea: seen from one size, the smaller disks are one tower. A plain transfer moves that tower
//! twice, makes k moves, and reverses the size. Any other order needs g more moves, and e more
//! trips of the tower. A BFS over the k disks and the tower finds the least g for each order and
//! each e.
//!
//! If a size makes m transfers, the next size makes 2m + e. Chaining the table m times gives its
//! choices. They depend only on whether m is 1, 2, odd from 3, or even from 4. With r smaller
//! sizes, an extra trip costs k (2^r - 1) moves. So a DP with those four states goes from the
//! largest size down, in O(n).
//!
//! ```text
//! k = 2 and n = 2. The large size must keep its order: it moves twice (g = 2), so the
//! small one makes e = 1 extra trip. Its 3 transfers reverse it, unless it pays g = 1.
//! ```
//!
//! Trap: k (2^n - 1) moves are enough only if the largest size is reversed and the others keep
//! their order.
//!
//! Not confirmed: Luogu's limits. BZOJ allows 30 s and 512 MB.

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};
use std::collections::{BTreeMap, HashSet, VecDeque};

/// No best plan has more extra trips for one size.
const MOST_EXTRA: usize = 6;

/// For each final order and each number of extra trips: the fewest extra moves.
type Table = BTreeMap<(Vec<usize>, usize), u64>;
/// The choices `(e, g)`, by the code of the order and then by the state.
type Choices = Vec<[Vec<(usize, u64)>; 4]>;

/// A 0-1 BFS. Moving the smaller tower costs nothing here, but its trips are counted.
fn one_transfer(k: usize) -> Table {
    let (mut table, mut seen, mut queue) = (Table::new(), HashSet::new(), VecDeque::new());
    queue.push_back((([(0..k).collect(), vec![], vec![]], 0, 0), 0));
    while let Some((state, moves)) = queue.pop_front() {
        if state.2 > MOST_EXTRA + 2 || !seen.insert(state.clone()) {
            continue;
        }
        let (piles, tower, trips): ([Vec<usize>; 3], usize, usize) = state;
        if piles[2].len() == k && tower == 2 {
            table.insert((piles[2].clone(), trips - 2), moves - k as u64);
        }
        for &from in &[(tower + 1) % 3, (tower + 2) % 3] {
            queue.push_front(((piles.clone(), from, trips + 1), moves));
            let mut next = piles.clone();
            if let Some(disk) = next[from].pop() {
                next[3 - tower - from].push(disk);
                queue.push_back(((next, tower, trips), moves + 1));
            }
        }
    }
    table
}

fn chain(first: &Table, second: &Table) -> Table {
    let mut table = Table::new();
    for ((order, trips), moves) in first {
        for ((shuffle, more_trips), more_moves) in second {
            if trips + more_trips <= MOST_EXTRA {
                let order = shuffle.iter().map(|&place| order[place]).collect();
                let best = table.entry((order, trips + more_trips)).or_insert(u64::MAX);
                *best = (moves + more_moves).min(*best);
            }
        }
    }
    table
}

fn choices(k: usize) -> Choices {
    let (once, mut choices) = (one_transfer(k), vec![Default::default(); 256] as Choices);
    let mut table = once.clone();
    for transfers in 1..=4 {
        for ((order, trips), &moves) in &table {
            let code = order.iter().fold(0, |code, label| 4 * code + label);
            choices[code][transfers - 1].push((*trips, moves));
        }
        table = chain(&table, &once);
    }
    choices
}

fn fewest_moves(input: &mut Input, sizes: u32, k: usize, choices: &Choices) -> Result<u64> {
    // State m - 1 is m transfers, where 3 stands for any odd m from 3, and 4 for any even one.
    let mut costs = [0, u64::MAX, u64::MAX, u64::MAX];
    for smaller in (0..sizes).rev() {
        let mut code = 0;
        for _ in 0..k {
            code = 4 * code + input.number("a label", 1..=k)? - 1;
        }
        if choices[code][0].is_empty() {
            return Err(input.error("a label is listed twice"));
        }
        let (trip_cost, mut next) = (k as u64 * ((1 << smaller) - 1), [u64::MAX; 4]);
        for state in (0..4).filter(|&state| costs[state] < u64::MAX) {
            for &(trips, moves) in &choices[code][state] {
                let transfers = 2 * (state + 1) + trips;
                let best = &mut next[transfers.min(4 - transfers % 2) - 1];
                let extra = moves + trips as u64 * trip_cost;
                *best = costs[state].saturating_add(extra).min(*best);
            }
        }
        costs = next;
    }
    Ok(k as u64 * ((1 << sizes) - 1) + costs.iter().min().unwrap_or(&0))
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let mut known = BTreeMap::new();
    let solve_case = |input: &mut Input, out: &mut Output, _: u64| {
        let sizes = input.number("the number of sizes", 1..=55)?;
        let k = input.number("the number of disks of a size", 1..=4)?;
        let choices = known.entry(k).or_insert_with(|| choices(k));
        writeln!(out, "{}", fewest_moves(input, sizes, k, choices)?)
    };
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
