//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::POJ,
    id: "1920",
    title: "Towers of Hanoi",
    url: "http://poj.org/problem?id=1920",
    other_ids: &[id("Baekjoon 2270").limits(Seconds(2.0), Megabytes(128)).bounds(Bounds::Same)],
    summary: "gather the disks on the best peg",
    chinese_summary: "把盘子集中到最省步数的柱子",
    family: Family::AnyPosition,
    level: Level::Medium,
    ideas: &[Idea::Binary, Idea::Greedy],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(16)),
    compared_with: ComparedWith::PublicSolution,
    modulus: Some(1_000_000),
    tests,
    ..Facts::DEFAULT
};

fn text(position: Position) -> String {
    let heights = joined(Peg::ALL.map(|peg| position.pile(peg).count()), " ");
    let piles = joined(Peg::ALL.map(|peg| joined(position.pile(peg), " ")), "\n");
    format!("{}\n{heights}\n{piles}", position.pegs().len())
}

fn tests() -> TestPlan {
    let tests = TestPlan::new(1..=100_000).random(|rng, disks| text(any_position(rng, disks)));
    let around_modulus =
        [999_999, 1_000_000, 1_000_001].map(|moves| at_distance(21, moves, Peg::B));
    let tests = tests.each((1..=3).flat_map(all_positions).chain(around_modulus).map(text));
    let tests = tests.each_random([5, 20, 21, 33, 65, 1000, 100_000, 100_000]).random_up_to(3000);
    tests.each(near_towers(100_000).take(3).map(text))
}
