//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::QLU,
    id: "P2541",
    title: "汉诺塔",
    url: "https://icpc.qlu.edu.cn/p/P2541",
    summary: "count and list each pile after k moves",
    chinese_summary: "输出 k 步之后各柱的盘数和盘子",
    family: Family::MoveK,
    level: Level::Medium,
    ideas: &[Idea::Binary],
    tests: || single_steps(1..=20),
    ..Facts::DEFAULT
};
