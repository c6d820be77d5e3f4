//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::HACKERRANK,
    id: "gena",
    title: "Gena Playing Hanoi",
    url: "https://www.hackerrank.com/challenges/gena/problem",
    summary: "gather any position on four pegs",
    chinese_summary: "四根柱子，从任意局面集中",
    family: Family::MorePegs,
    level: Level::Hard,
    ideas: &[Idea::BreadthFirstSearch],
    time_limit: Guess(Seconds(8.0)),
    memory_limit: Guess(Megabytes(512)),
    compared_with: ComparedWith::PublicSolution,
    tests,
    ..Facts::DEFAULT
};

fn text(rods: impl ExactSizeIterator<Item = u32>) -> String {
    format!("{}\n{}", rods.len(), joined(rods, " "))
}

fn tests() -> TestPlan {
    let all = |n: u32| {
        (0..1 << (2 * n)).map(move |code| text((0..n).map(|at| 1 + (code >> (2 * at) & 3))))
    };
    let tests = TestPlan::new(1..=10).random(|rng, n| text((0..n).map(|_| rng.within(1..=4))));
    let tests = tests.each((1..=3).flat_map(all)).each_random([4, 5, 6, 7, 8, 9, 10]);
    // A search in Python takes seconds for the largest size, so there are few such tests.
    tests.each([1, 4].map(|rod| text([rod; 10].into_iter()))).random_up_to(7)
}
