//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::SPOJ,
    id: "HAN01",
    title: "Ha-noi!",
    url: "https://www.spoj.com/problems/HAN01/",
    summary: "show the piles after k moves",
    chinese_summary: "输出 k 步之后的局面",
    family: Family::MoveK,
    level: Level::Medium,
    ideas: &[Idea::Recursion, Idea::Binary],
    time_limit: Known(Seconds(2.0)),
    memory_limit: Known(Megabytes(1536)),
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::Counted,
    tests: || grouped_steps(3..=60, 1, usize::MAX),
    ..Facts::DEFAULT
};
