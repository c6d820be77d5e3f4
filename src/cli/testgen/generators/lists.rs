//! Lists of moves for a program to referee: `n q`, and then q lines with two pegs.

use super::joined;
use crate::rules::board::{Board, PegIndex};
use crate::testgen::rng::Rng;
use crate::testgen::TestPlan;
use hanoi::tower::{Peg, Transfer};
use std::ops::RangeInclusive;

const HOPS: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];

fn text(disks: u32, hops: &[(usize, usize)]) -> String {
    let lines = hops.iter().map(|(from, to)| format!("{} {}", from + 1, to + 1));
    format!("{disks} {}\n{}", hops.len(), joined(lines, "\n"))
}

/// It may start with a whole transfer, and goes on with legal moves. One move may be any at all.
pub fn move_list(rng: &mut Rng, disks: u32, count: u32) -> String {
    let transfer = Transfer { disks, from: Peg::A, to: rng.pick(&[Peg::B, Peg::C, Peg::C]) };
    let mut planned = transfer.moves().take(rng.pick(&[0, usize::MAX, usize::MAX]));
    let wild = match rng.below(3) {
        0 => count,
        1 => count - 1,
        _ => rng.within(0..=count - 1),
    };
    let mut board = Board::tower(disks, PegIndex(0), 3);
    let hop = |step| {
        let top = |peg| board.top(PegIndex(peg)).unwrap_or(u32::MAX);
        let (from, to) = match (planned.next().filter(|_| step != wild), rng.pick(&HOPS)) {
            (Some(next), _) => (next.from as usize, next.to as usize),
            (None, any) if step == wild => any,
            (None, (a, b)) if top(a) == top(b) => (3 - a - b, a),
            (None, (a, b)) => {
                if top(a) < top(b) {
                    (a, b)
                } else {
                    (b, a)
                }
            }
        };
        // A wild move may start on an empty peg.
        if board.top(PegIndex(from)).is_some() {
            board.pull_out(PegIndex(from), 0, PegIndex(to));
        }
        (from, to)
    };
    text(disks, &Vec::from_iter((0..count).map(hop)))
}

pub fn move_lists(sizes: RangeInclusive<u32>, most_moves: u32, most_cases: usize) -> TestPlan {
    let all = |disks: u32, count: u32| {
        let hops =
            move |code: usize| Vec::from_iter((0..count).map(|at| HOPS[code / 6usize.pow(at) % 6]));
        (0..6usize.pow(count)).map(move |code| text(disks, &hops(code)))
    };
    let tests = TestPlan::new(sizes.clone()).most_cases(most_cases);
    let range = sizes.clone();
    let tests = tests.validator(move |input| {
        input.number("n", range.clone())?;
        input.number("q", 1..=most_moves)?;
        Ok(())
    });
    let tests = tests.random(move |rng, disks| {
        let count = rng.within(1..=most_moves.min(3 << disks.min(10)));
        move_list(rng, disks, count)
    });
    let (least, most) = (*sizes.start(), *sizes.end());
    let tests =
        tests.group(all(least, 2)).group(all(2, 3)).group_random((least..=5).cycle().take(150));
    tests.group_random(sizes).each([move_list(&mut Rng(1), most, most_moves)])
}
