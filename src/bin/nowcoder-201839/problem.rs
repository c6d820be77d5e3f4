//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::NOWCODER,
    id: "NC201839",
    title: "牛牛的汉诺塔",
    url: "https://ac.nowcoder.com/acm/problem/201839",
    other_ids: &[id("NC201839"), id("https://ac.nowcoder.com/acm/contest/3004/I")],
    summary: "count the moves in each direction",
    chinese_summary: "统计每个方向移动的次数",
    family: Family::Counts,
    level: Level::Medium,
    ideas: &[Idea::Recurrence, Idea::Counting, Idea::DynamicProgramming],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(256)),
    compared_with: ComparedWith::PublicSolution,
    tests: || every_size(1..=60),
    ..Facts::DEFAULT
};
