//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::SPOJ,
    id: "TOHMOVE2",
    title: "The a-th Hanoi move",
    url: "https://www.spoj.com/problems/TOHMOVE2/",
    other_ids: &[id("SPOJ TOHMOVE1").separate(), id("https://www.spoj.com/problems/TOHMOVE1/")],
    summary: "name move k, case by case",
    chinese_summary: "多组数据，求第 k 步",
    family: Family::MoveK,
    level: Level::Medium,
    ideas: &[Idea::Binary],
    cases: Cases::Counted,
    tests: || grouped_steps(1..=50, 1, 1000),
    ..Facts::DEFAULT
};
