//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::DOTCPP,
    id: "2056",
    title: "汉诺塔",
    url: "https://www.dotcpp.com/oj/problem2056.html",
    other_ids: &[id("https://dotcpp.com/oj/contest6464_problem4.html")
        .limits(Seconds(1.0), Megabytes(128))
        .bounds(Bounds::Same)],
    summary: "list the moves as sentences",
    chinese_summary: "用英文句子输出步骤",
    family: Family::Listings,
    level: Level::Beginner,
    ideas: &[Idea::Recursion],
    time_limit: Known(Seconds(2.0)),
    memory_limit: Known(Megabytes(192)),
    compared_with: ComparedWith::PublicSolution,
    tests: || every_size(1..=10),
    checker: Checker::Listing(|| Format::of(super::main::LISTING)),
    ..Facts::DEFAULT
};
