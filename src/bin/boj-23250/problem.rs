//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::BAEKJOON,
    id: "23250",
    title: "하노이 탑 K",
    url: "https://www.acmicpc.net/problem/23250",
    summary: "name the pegs of move k",
    chinese_summary: "第 k 步从哪根柱子到哪根",
    family: Family::MoveK,
    level: Level::Medium,
    ideas: &[Idea::Binary],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(1024)),
    compared_with: ComparedWith::PublicSolution,
    tests: || single_steps(1..=60),
    ..Facts::DEFAULT
};
