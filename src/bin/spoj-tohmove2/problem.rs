//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::SPOJ,
    id: "TOHMOVE2",
    title: "The a-th Hanoi move",
    url: "https://www.spoj.com/problems/TOHMOVE2/",
    other_ids: &[id("SPOJ TOHMOVE1").separate(), id("https://www.spoj.com/problems/TOHMOVE1/")],
    summary: "name move k, case by case",
    family: Family::MoveK,
    level: Level::Medium,
    ideas: &[Idea::Binary],
    hint: "Follow one disk through a whole transfer. In which order does it visit the rods?",
    cases: Cases::Counted,
    tests: || grouped_steps(1..=50, 1, 1000),
    ..Facts::DEFAULT
};
