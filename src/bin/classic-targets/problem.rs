//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::CLASSIC,
    title: "Targets",
    summary: "list where each disk lands",
    chinese_summary: "输出每个盘子落在哪根柱子上",
    family: Family::Classic,
    level: Level::Beginner,
    ideas: &[Idea::Recursion],
    time_limit: Guess(Seconds(10.0)),
    tests: || every_size(1..=20),
    checker: Checker::Listing(|| Format::of(super::main::LISTING)),
    ..Facts::DEFAULT
};
