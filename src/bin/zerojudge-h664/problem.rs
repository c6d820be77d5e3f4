//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::ZEROJUDGE,
    id: "h664",
    title: "河內塔",
    url: "https://zerojudge.tw/ShowProblem?problemid=h664",
    summary: "name the disk of move k, many times",
    chinese_summary: "大量询问：第 k 步移动哪个盘子",
    family: Family::MoveK,
    level: Level::Easy,
    ideas: &[Idea::Binary],
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::Counted,
    tests: || grouped_steps(2..=30, 1, 100_000).group_random(vec![30; 100_000]),
    ..Facts::DEFAULT
};
