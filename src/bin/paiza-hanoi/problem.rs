//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::PAIZA,
    id: "real_event/hanoi",
    title: "ハノイの塔",
    url: "https://paiza.jp/works/mondai/real_event/hanoi",
    summary: "list the piles after k moves",
    chinese_summary: "输出 k 步之后的三根柱子",
    family: Family::MoveK,
    level: Level::Easy,
    ideas: &[Idea::Binary],
    compared_with: ComparedWith::PublicSolution,
    tests: || single_steps(1..=16),
    ..Facts::DEFAULT
};
