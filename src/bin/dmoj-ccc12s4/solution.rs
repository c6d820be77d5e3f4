// DMOJ ccc12s4: A Coin Game
// https://dmoj.ca/problem/ccc12s4
//
// A position is the place of each coin, so there are at most 7^7 = 823,543. Every move can be
// undone. So one breadth-first search (BFS) from the goal finds the distance of every position.
use std::collections::{HashMap, VecDeque};
use std::io::{self, BufWriter, Read, Write};

const UNREACHED: u8 = u8::MAX;

/// The place of each coin, in three bits, with the smallest coin lowest. Places count from 0.
type Position = usize;

/// The distance of every position from the goal, for each number of coins that we have met.
type Tables = HashMap<usize, Vec<u8>>;

/// `row` has the coins from left to right.
fn position_of(row: &[usize]) -> Position {
    row.iter().enumerate().map(|(place, coin)| place << (3 * (coin - 1))).sum()
}

fn distances_from_goal(coins: usize) -> Vec<u8> {
    let sorted_row: Vec<usize> = (1..=coins).collect();
    let goal = position_of(&sorted_row);
    let mut distance = vec![UNREACHED; 1 << (3 * coins)];
    let mut queue = VecDeque::new();
    distance[goal] = 0;
    queue.push_back(goal);
    while let Some(position) = queue.pop_front() {
        // Here coins count from 0. An empty place acts as a coin that is higher than all others.
        let mut tops = [coins; 8];
        for coin in (0..coins).rev() {
            tops[(position >> (3 * coin)) % 8] = coin;
        }
        // Between two neighbouring places, only the lower of their top coins can move.
        for pair in tops[..coins].windows(2) {
            let (left, right) = (pair[0], pair[1]);
            let after = if left < right {
                position + (1 << (3 * left))
            } else if right < left {
                position - (1 << (3 * right))
            } else {
                continue; // both places are empty
            };
            if distance[after] == UNREACHED {
                distance[after] = distance[position] + 1;
                queue.push_back(after);
            }
        }
    }
    distance
}

/// `None` if the coins cannot be sorted.
pub fn fewest_moves(row: &[usize], tables: &mut Tables) -> Option<u8> {
    let distance = tables.entry(row.len()).or_insert_with(|| distances_from_goal(row.len()));
    match distance[position_of(row)] {
        UNREACHED => None,
        moves => Some(moves),
    }
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let mut tables = Tables::new();
    let mut out = BufWriter::new(io::stdout());
    while let Some(coins) = numbers.next() {
        if coins == 0 {
            break;
        }
        let row: Vec<usize> = numbers.by_ref().take(coins).collect();
        match fewest_moves(&row, &mut tables) {
            Some(moves) => writeln!(out, "{}", moves)?,
            None => writeln!(out, "IMPOSSIBLE")?,
        }
    }
    out.flush()
}
