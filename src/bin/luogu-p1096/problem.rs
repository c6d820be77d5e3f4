//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::LUOGU,
    id: "P1096",
    title: "Hanoi 双塔问题",
    url: "https://www.luogu.com.cn/problem/P1096",
    other_ids: &[id("Vijos 1354").bounds(Bounds::Same), id("NOIP 2007 junior")],
    summary: "count with two disks of each size",
    chinese_summary: "每种大小有两个盘子，求步数",
    family: Family::EqualDisks,
    level: Level::Medium,
    ideas: &[Idea::Recurrence, Idea::BigIntegers],
    time_limit: Guess(Seconds(1.0)),
    memory_limit: Guess(Megabytes(128)),
    compared_with: ComparedWith::JudgesData,
    tests: || every_size(1..=200),
    ..Facts::DEFAULT
};
