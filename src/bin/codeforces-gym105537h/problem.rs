//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::CODEFORCES,
    id: "gym 105537 H",
    title: "Hanoi Towers Reloaded",
    url: "https://codeforces.com/gym/105537/problem/H",
    other_ids: &[
        id("Luogu P12112"),
        id("Baekjoon 32923").limits(Seconds(2.0), Megabytes(2048)),
        id("QOJ 9831").limits(Seconds(2.0), Megabytes(1024)),
        id("105537H"),
    ],
    summary: "count between positions, neighbours only",
    chinese_summary: "只能移到相邻柱，求两个局面的距离",
    family: Family::RestrictedMoves,
    level: Level::Hard,
    ideas: &[Idea::BaseThree],
    time_limit: Guess(Seconds(2.0)),
    modulus: Some(998_244_353),
    cases: Cases::Counted,
    tests,
    ..Facts::DEFAULT
};

/// The position at a place on the line.
fn at_place(disks: u32, place: u64) -> Position {
    let mut rods = Vec::new();
    let mut is_mirrored = false;
    for digit in (0..disks).rev().map(|at| (place / 3u64.pow(at) % 3) as usize) {
        rods.insert(0, Peg::ALL[if is_mirrored { 2 - digit } else { digit }]);
        is_mirrored ^= digit == 1;
    }
    Position::new(rods)
}

fn tests() -> TestPlan {
    let tests = TestPlan::new(1..=100_000)
        .most_cases(1000)
        .most_in_all(100_000, "n", |n| n)
        .random_up_to(2000);
    let tests = tests.random(|rng, disks| pair_of_numbers(any_pair(rng, disks, disks)));
    let tests =
        (1..=3).fold(tests, |tests, disks| tests.group(all_pairs(disks).map(pair_of_numbers)));
    let around_modulus =
        (998_244_357..=998_244_359).map(|place| [at_place(20, place), at_place(20, 5)]);
    let tests =
        tests.group(around_modulus.map(pair_of_numbers)).group_random((4..=100).cycle().take(1000));
    tests
        .each([pair_of_numbers([Peg::C, Peg::A].map(|rod| tower(100_000, rod)))])
        .each_random([100_000; 2])
}
