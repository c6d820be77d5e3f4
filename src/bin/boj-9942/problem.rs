//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::BAEKJOON,
    id: "9942",
    title: "하노이의 네 탑",
    url: "https://www.acmicpc.net/problem/9942",
    summary: "count on four pegs, up to 1000 disks",
    chinese_summary: "四根柱子，最多 1000 个盘子",
    family: Family::MorePegs,
    level: Level::Medium,
    ideas: &[Idea::FrameStewart],
    time_limit: Known(Seconds(3.0)),
    memory_limit: Known(Megabytes(128)),
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::UntilEnd,
    tests: || every_size_in_groups(1..=1000),
    ..Facts::DEFAULT
};
