//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::HDU,
    id: "1207",
    title: "汉诺塔II",
    url: "http://acm.hdu.edu.cn/showproblem.php?pid=1207",
    summary: "count on four pegs, up to 64 disks",
    chinese_summary: "四根柱子，最多 64 个盘子",
    family: Family::MorePegs,
    level: Level::Medium,
    ideas: &[Idea::DynamicProgramming, Idea::FrameStewart],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(32)),
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::UntilEnd,
    tests: || every_size_in_groups(1..=64),
    ..Facts::DEFAULT
};
