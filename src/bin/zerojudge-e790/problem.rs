//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::ZEROJUDGE,
    id: "e790",
    title: "倉庫整理",
    url: "https://zerojudge.tw/ShowProblem?problemid=e790",
    summary: "name move k in a sentence",
    chinese_summary: "用一句话描述第 k 步",
    family: Family::MoveK,
    level: Level::Medium,
    ideas: &[Idea::Binary],
    compared_with: ComparedWith::PublicSolution,
    tests: || single_steps(1..=60),
    ..Facts::DEFAULT
};
