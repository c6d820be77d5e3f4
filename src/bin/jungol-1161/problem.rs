//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::JUNGOL,
    id: "1161",
    title: "하노이1",
    url: "https://jungol.co.kr/problem/1161",
    summary: "list the moves with arrows",
    family: Family::Listings,
    level: Level::Beginner,
    ideas: &[Idea::Recursion],
    time_limit: Known(Seconds(5.0)),
    memory_limit: Known(Megabytes(32)),
    compared_with: ComparedWith::PublicSolution,
    hint: "Solve it by hand for 2 and 3 disks. Can you find the 2-disk answer inside the \
           3-disk one?",
    tests: || every_size(1..=15),
    checker: Checker::Listing(|| Format::of(super::main::LISTING)),
    ..Facts::DEFAULT
};
