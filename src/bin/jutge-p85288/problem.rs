//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::JUTGE,
    id: "P85288",
    title: "Towers of Hanoi",
    url: "https://jutge.org/problems/P85288_en",
    summary: "list the moves with double arrows",
    chinese_summary: "输出带双线箭头的步骤",
    family: Family::Listings,
    level: Level::Beginner,
    ideas: &[Idea::Recursion],
    compared_with: ComparedWith::PublicSolution,
    tests: || every_size(1..=18),
    checker: Checker::Listing(|| Format::of(super::main::LISTING)),
    ..Facts::DEFAULT
};
