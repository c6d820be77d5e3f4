//! Tests for the goal only after a move.
//!
//! Verdict: wrong answer
//! Report: expected | 0
//! Report: found | IMPOSSIBLE

use crate::support::Reader;

fn search(start: Vec<usize>) -> Option<u32> {
    let goal = Vec::from_iter(0..start.len());
    let mut seen = std::collections::HashSet::from([start.clone()]);
    let mut queue = std::collections::VecDeque::from([(start, 0)]);
    while let Some((places, made)) = queue.pop_front() {
        for (coin, &from) in places.iter().enumerate() {
            for to in [from - 1, from + 1].into_iter().filter(|to| {
                *to < goal.len() && !places[..coin].iter().any(|place| [from, *to].contains(place))
            }) {
                let next = [&places[..coin], &[to], &places[coin + 1..]].concat();
                if next == goal {
                    return Some(made + 1);
                }
                queue.extend(seen.insert(next.clone()).then_some((next, made + 1)));
            }
        }
    }
    None
}

pub fn main() {
    let mut read = Reader::new();
    while let n @ 1.. = read.number() {
        let row = read.list(n);
        let places =
            (1..=n).map(|coin| row.iter().position(|&other| other == coin).unwrap()).collect();
        println!("{}", search(places).map_or("IMPOSSIBLE".into(), |made| made.to_string()));
    }
}
