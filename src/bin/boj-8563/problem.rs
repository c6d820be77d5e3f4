//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::BAEKJOON,
    id: "8563",
    title: "Dwubarwne wieże Hanoi",
    url: "https://www.acmicpc.net/problem/8563",
    summary: "count the moves that split odd from even",
    chinese_summary: "把奇偶盘子分开，求步数",
    family: Family::Counts,
    level: Level::Medium,
    ideas: &[Idea::Recurrence, Idea::BigIntegers, Idea::Binary],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(128)),
    tests: || TestPlan::new(0..=1000).each(0..=135).each(998..=1000),
    ..Facts::DEFAULT
};
