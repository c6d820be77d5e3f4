// Luogu P5209: [ZJOI2017] 汉诺塔
// https://www.luogu.com.cn/problem/P5209
//
// Look at one group of k equal disks. For it, all smaller disks act as one tower. A plain transfer
// of the group takes k moves and 2 trips of that tower, and reverses the group's order. Any other
// order needs extra moves and extra trips.
//
// A breadth-first search (BFS) makes a table of the fewest extra moves, for each order and each
// number of extra trips. A trip costs no move here, so it goes to the front of the queue. That is
// called a 0-1 BFS.
//
// Dynamic programming (DP) goes from the largest size down. Its state is the number of transfers
// that the current size makes. Each trip of the tower is a transfer for the next size, so that size
// makes twice as many transfers, and one more for each extra trip. An extra trip costs as much as a
// plain transfer of all smaller sizes.
//
// Two facts were found by search, and not by reasoning. First, the table for 5 transfers equals
// that for 3, so from there on the tables alternate. Second, allowing more than 6 extra trips
// changed no answer that we tried. So four states are enough: 1, 2, odd from 3, and even from 4.
use std::collections::{BTreeMap, HashSet, VecDeque};
use std::io::{self, BufWriter, Read, Write};

/// The most extra trips that one size may ask for. This was found by search, and is not proved:
/// for k = 4 some best plans need 6, and allowing 14 changed no answer.
const MOST_EXTRA_TRIPS: usize = 6;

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
pub struct Choice {
    extra_trips: usize,
    extra_moves: u64,
}

/// By the code of the order, and then by the number of transfers. Here 3 stands for any odd number
/// from 3, and 4 for any even number from 4.
pub type Choices = Vec<[Vec<Choice>; 5]>;

/// A 0-1 BFS. Moving the smaller tower costs nothing here, but its trips are counted.
fn one_transfer(k: usize) -> Table {
    let mut table = Table::new();
    let mut seen = HashSet::new();
    let mut queue = VecDeque::new();
    let start = State { piles: [(0..k).collect(), vec![], vec![]], tower: 0, trips: 0 };
    queue.push_back((start, 0));
    while let Some((state, moves)) = queue.pop_front() {
        if state.trips > 2 + MOST_EXTRA_TRIPS || !seen.insert(state.clone()) {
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
                // The pegs are 0, 1 and 2, and 0 + 1 + 2 = 3.
                // So `3 - state.tower - peg` is the remaining peg.
                let to = 3 - state.tower - peg;
                after_move.piles[to].push(disk);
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
            if trips + more_trips <= MOST_EXTRA_TRIPS {
                let order = shuffle.iter().map(|&place| order[place]).collect();
                let fewest = table.entry((order, trips + more_trips)).or_insert(u64::MAX);
                *fewest = (moves + more_moves).min(*fewest);
            }
        }
    }
    table
}

/// An order as a number in base 4.
fn code(order: &[usize]) -> usize {
    order.iter().fold(0, |code, label| 4 * code + label)
}

pub fn choices(k: usize) -> Choices {
    let mut choices: Choices = vec![Default::default(); 4usize.pow(4)];
    let once = one_transfer(k);
    let twice = chain(&once, &once);
    let three_times = chain(&twice, &once);
    let four_times = chain(&twice, &twice);
    for (transfers, table) in (1..).zip(&[once, twice, three_times, four_times]) {
        for ((order, trips), &extra_moves) in table {
            choices[code(order)][transfers].push(Choice { extra_trips: *trips, extra_moves });
        }
    }
    choices
}

/// `labels` has the wanted order of each size in turn, the largest size first.
pub fn fewest_moves(labels: &[usize], k: usize, choices: &Choices) -> u64 {
    let sizes = labels.len() / k;
    // The least extra cost so far, for each number of transfers that the current size makes.
    let mut costs = [u64::MAX; 5];
    costs[1] = 0;
    for (order, smaller_sizes) in labels.chunks(k).zip((0..sizes).rev()) {
        let ways = &choices[code(order)];
        let trip_cost = k as u64 * ((1 << smaller_sizes) - 1);
        let mut next_costs = [u64::MAX; 5];
        for transfers in (1..=4).filter(|&transfers| costs[transfers] < u64::MAX) {
            for way in &ways[transfers] {
                let next = match 2 * transfers + way.extra_trips {
                    2 => 2,
                    more if more % 2 == 1 => 3,
                    _ => 4,
                };
                let extra = way.extra_moves + way.extra_trips as u64 * trip_cost;
                next_costs[next] = next_costs[next].min(costs[transfers].saturating_add(extra));
            }
        }
        costs = next_costs;
    }
    let plain_moves = k as u64 * ((1 << sizes) - 1);
    plain_moves + costs.iter().min().unwrap()
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let choices_by_k: Vec<Choices> = (1..=4).map(choices).collect();
    let mut out = BufWriter::new(io::stdout());
    for _ in 0..next() {
        let (sizes, k) = (next(), next());
        let labels: Vec<usize> = (0..sizes * k).map(|_| next() - 1).collect();
        writeln!(out, "{}", fewest_moves(&labels, k, &choices_by_k[k - 1]))?;
    }
    out.flush()
}
