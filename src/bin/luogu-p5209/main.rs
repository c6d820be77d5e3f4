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
//! Idea: seen from one size, all smaller disks are one tower. A plain transfer of the size takes k
//! moves, and reverses the size. The tower makes 2 trips: out of the way, and back. Any other order
//! needs extra moves, and extra trips of the tower.
//!
//! A 0-1 BFS over the k disks and the tower makes a table: the fewest extra moves, for each order
//! and each number of extra trips. Chaining that table gives the choices for a size that must make
//! several transfers.
//!
//! The DP goes from the largest size down. Its state is the number of transfers that the current
//! size must make, which is 1 for the largest. A step picks one choice that gives the wanted order.
//! Each trip of the tower is a transfer for the next size.
//!
//! ```text
//! next transfers = 2 * transfers + extra trips
//! extra cost     = extra moves + extra trips * k * (2^(smaller sizes) - 1)
//! answer         = k * (2^n - 1) + the least sum of extra costs
//! ```
//!
//! Two facts were found by search, and not by reasoning. First, the table for 5 transfers equals
//! that for 3, so from there on the tables alternate. Second, allowing more than 6 extra trips
//! changed no answer that we tried. So four states are enough: 1, 2, odd from 3, and even from 4. A
//! case takes O(n).
//!
//! For example, let n = 2 and k = 2, and let both sizes keep their order. The large size needs 2
//! extra moves and 1 extra trip, which cost 4. The small size then makes 3 transfers, which would
//! reverse it, so it needs 1 extra move. The answer is 6 + 4 + 1 = 11.
//!
//! Trap: k (2^n - 1) moves are enough only if the largest size is reversed and the others keep
//! their order.

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};
use std::collections::{BTreeMap, HashSet, VecDeque};

/// The most extra trips that one size may ask for. This was found by search, and is not proved:
/// for k = 4 some best plans need 6, and allowing 14 changed no answer.
const MOST_EXTRA: usize = 6;

/// The labels of one size from the bottom up, counted from 0.
type Order = Vec<usize>;
/// For each final order and each number of extra trips: the fewest extra moves.
type Table = BTreeMap<(Order, usize), u64>;

/// A node of the BFS.
#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    piles: [Order; 3],
    /// The peg of the tower of smaller disks.
    tower: usize,
    trips: usize,
}

/// One way to give a size its order.
#[derive(Clone, Copy)]
struct Choice {
    extra_trips: usize,
    extra_moves: u64,
}

/// By the code of the order, and then by m. Here 3 stands for any odd m from 3, and 4 for any
/// even m from 4.
type Choices = Vec<[Vec<Choice>; 5]>;

/// A 0-1 BFS. Moving the smaller tower costs nothing here, but its trips are counted.
fn one_transfer(k: usize) -> Table {
    let mut table = Table::new();
    let mut seen = HashSet::new();
    let mut queue = VecDeque::new();
    let start = State { piles: [(0..k).collect(), vec![], vec![]], tower: 0, trips: 0 };
    queue.push_back((start, 0));
    while let Some((state, moves)) = queue.pop_front() {
        if state.trips > 2 + MOST_EXTRA || !seen.insert(state.clone()) {
            continue;
        }
        if state.piles[2].len() == k && state.tower == 2 {
            table.insert((state.piles[2].clone(), state.trips - 2), moves - k as u64);
        }
        for peg in (0..3).filter(|&peg| peg != state.tower) {
            let after_trip = State { tower: peg, trips: state.trips + 1, ..state.clone() };
            queue.push_front((after_trip, moves));
            // A disk can move only between the two pegs that the tower does not cover.
            let mut after_move = state.clone();
            if let Some(disk) = after_move.piles[peg].pop() {
                after_move.piles[3 - state.tower - peg].push(disk);
                queue.push_back((after_move, moves + 1));
            }
        }
    }
    table
}

/// The table for the transfers of `first`, followed by those of `second`.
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

/// An order as a number in base 4.
fn code(order: &[usize]) -> usize {
    order.iter().fold(0, |code, label| 4 * code + label)
}

fn choices(k: usize) -> Choices {
    let mut choices: Choices = vec![Default::default(); 4usize.pow(4)];
    let once = one_transfer(k);
    let twice = chain(&once, &once);
    let three_times = chain(&twice, &once);
    let four_times = chain(&twice, &twice);
    for (m, table) in (1..).zip(&[once, twice, three_times, four_times]) {
        for ((order, trips), &extra_moves) in table {
            choices[code(order)][m].push(Choice { extra_trips: *trips, extra_moves });
        }
    }
    choices
}

fn fewest_moves(input: &mut Input, sizes: u32, k: usize, choices: &Choices) -> Result<u64> {
    // The least extra cost so far, for each m.
    let mut costs = [u64::MAX; 5];
    costs[1] = 0;
    let mut order = vec![0; k];
    for smaller in (0..sizes).rev() {
        for label in &mut order {
            *label = input.number("a label", 1..=k)? - 1;
        }
        let ways = &choices[code(&order)];
        if ways[1].is_empty() {
            return Err(input.error("a label is listed twice"));
        }
        let trip_cost = k as u64 * ((1 << smaller) - 1);
        let mut next_costs = [u64::MAX; 5];
        for m in (1..=4).filter(|&m| costs[m] < u64::MAX) {
            for way in &ways[m] {
                let next_m = match 2 * m + way.extra_trips {
                    2 => 2,
                    transfers if transfers % 2 == 1 => 3,
                    _ => 4,
                };
                let extra = way.extra_moves + way.extra_trips as u64 * trip_cost;
                next_costs[next_m] = next_costs[next_m].min(costs[m].saturating_add(extra));
            }
        }
        costs = next_costs;
    }
    Ok(k as u64 * ((1 << sizes) - 1) + costs.iter().min().unwrap_or(&0))
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let mut known = BTreeMap::new();
    Cases::Counted.each(input, out, |input, out, _| {
        let sizes = input.number("the number of sizes", 1..=55)?;
        let k = input.number("the number of disks of a size", 1..=4)?;
        let choices = known.entry(k).or_insert_with(|| choices(k));
        writeln!(out, "{}", fewest_moves(input, sizes, k, choices)?)
    })
}

fn main() {
    run(solve)
}
