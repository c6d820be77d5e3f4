//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::LUOGU,
    id: "B4579",
    title: "新汉诺塔",
    url: "https://www.luogu.com.cn/problem/B4579",
    other_ids: &[id("GESP September 2026 level 4")],
    summary: "count with clockwise moves only",
    chinese_summary: "只能顺时针移动，求步数",
    family: Family::RestrictedMoves,
    level: Level::Medium,
    ideas: &[Idea::Recurrence],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(512)),
    compared_with: ComparedWith::PublicSolution,
    tests: || every_size(1..=20),
    ..Facts::DEFAULT
};
