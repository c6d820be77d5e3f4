//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::LANQIAO,
    id: "1512",
    title: "汉诺塔",
    url: "https://www.lanqiao.cn/problems/1512/learning/",
    summary: "name move k and count all moves",
    chinese_summary: "求第 k 步和总步数",
    family: Family::MoveK,
    level: Level::Easy,
    ideas: &[Idea::Binary],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(128)),
    compared_with: ComparedWith::PublicSolution,
    tests: || single_steps(1..=19),
    ..Facts::DEFAULT
};
