//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::CSES,
    id: "2165",
    title: "Tower of Hanoi",
    url: "https://cses.fi/problemset/task/2165",
    summary: "count and list the moves",
    chinese_summary: "先输出步数，再输出步骤",
    family: Family::Listings,
    level: Level::Beginner,
    ideas: &[Idea::Recursion],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(512)),
    compared_with: ComparedWith::JudgesData,
    tests: || every_size(1..=16),
    checker: Checker::Listing(|| Format::of(super::main::LISTING)),
    ..Facts::DEFAULT
};
