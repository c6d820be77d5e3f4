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
    family: Family::MorePegs,
    level: Level::Medium,
    ideas: &[Idea::DynamicProgramming, Idea::FrameStewart],
    compared_with: ComparedWith::JudgesData,
    hint: "If some small disks are parked on one peg, how many pegs can the other disks still \
           use?",
    tests: || TestPlan::no_input(),
    ..Facts::DEFAULT
};
