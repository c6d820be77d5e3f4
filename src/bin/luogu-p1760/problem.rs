//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::LUOGU,
    id: "P1760",
    title: "通天之汉诺塔",
    url: "https://www.luogu.com.cn/problem/P1760",
    summary: "count the moves of 15000 disks",
    chinese_summary: "求 15000 个盘子的步数",
    family: Family::Counts,
    level: Level::Medium,
    ideas: &[Idea::Recurrence, Idea::BigIntegers, Idea::FastPower],
    time_limit: Known(Seconds(1.0)),
    compared_with: ComparedWith::PublicSolution,
    tests: || TestPlan::new(1..=15_000).each(1..=130).each([1000, 14_999, 15_000]),
    ..Facts::DEFAULT
};
