//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::CLASSIC,
    title: "Tower of Hanoi",
    summary: "list the moves from A to B",
    chinese_summary: "输出从 A 到 B 的步骤",
    family: Family::Classic,
    level: Level::Beginner,
    ideas: &[Idea::Recursion],
    time_limit: Guess(Seconds(10.0)),
    tests: || every_size(1..=20),
    checker: Checker::Listing(|| Format::of(super::main::LISTING)),
    ..Facts::DEFAULT
};
