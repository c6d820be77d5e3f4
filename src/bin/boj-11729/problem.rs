//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::BAEKJOON,
    id: "11729",
    title: "하노이 탑 이동 순서",
    url: "https://www.acmicpc.net/problem/11729",
    summary: "count and list a million moves",
    chinese_summary: "输出步数和上百万行步骤",
    family: Family::Listings,
    level: Level::Beginner,
    ideas: &[Idea::Recursion],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(256)),
    compared_with: ComparedWith::PublicSolution,
    tests: || every_size(1..=20),
    checker: Checker::Listing(|| Format::of(super::main::LISTING)),
    ..Facts::DEFAULT
};
