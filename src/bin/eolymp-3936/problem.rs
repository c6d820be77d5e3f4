//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::EOLYMP,
    id: "3936",
    title: "Towers of Hanoi",
    url: "https://basecamp.eolymp.com/en/problems/3936",
    summary: "list the moves to peg 2",
    chinese_summary: "输出移到 2 号柱的步骤",
    family: Family::Listings,
    level: Level::Beginner,
    ideas: &[Idea::Recursion],
    time_limit: Known(Seconds(3.0)),
    memory_limit: Known(Megabytes(128)),
    compared_with: ComparedWith::PublicSolution,
    tests: || every_size(1..=19),
    checker: Checker::Listing(|| Format::of(super::main::LISTING)),
    ..Facts::DEFAULT
};
