//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::CLASSIC,
    title: "Narrated",
    summary: "tell each move in a sentence",
    chinese_summary: "用一句话描述每一步",
    family: Family::Classic,
    level: Level::Beginner,
    ideas: &[Idea::Recursion],
    time_limit: Guess(Seconds(10.0)),
    tests: || every_size(1..=20),
    checker: Checker::Listing(|| Format::of(super::main::LISTING)),
    ..Facts::DEFAULT
};
