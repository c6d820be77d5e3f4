//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::TIOJ,
    id: "1355",
    title: "Tower of Hanoi with numbered moves",
    url: "https://tioj.ck.tp.edu.tw/problems/1355",
    summary: "list and number the moves",
    chinese_summary: "输出步骤并编号",
    family: Family::Listings,
    level: Level::Beginner,
    ideas: &[Idea::Recursion],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(64)),
    compared_with: ComparedWith::PublicSolution,
    tests: || every_size(1..=10),
    checker: Checker::Listing(|| Format::of(super::main::LISTING)),
    ..Facts::DEFAULT
};
