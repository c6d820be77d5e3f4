//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::ACWING,
    id: "96",
    title: "奇怪的汉诺塔",
    url: "https://www.acwing.com/problem/content/98/",
    other_ids: &[
        id("POJ 1958"),
        id("Baekjoon 6092").limits(Seconds(1.0), Megabytes(128)),
        id("http://poj.org/problem?id=1958"),
    ],
    summary: "count on four pegs, up to 12 disks",
    chinese_summary: "四根柱子，求 12 个盘子以内的步数",
    family: Family::MorePegs,
    level: Level::Medium,
    ideas: &[Idea::DynamicProgramming, Idea::FrameStewart],
    compared_with: ComparedWith::JudgesData,
    tests: || TestPlan::no_input(),
    ..Facts::DEFAULT
};
