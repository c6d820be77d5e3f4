//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::HDU,
    id: "2064",
    title: "汉诺塔III",
    url: "http://acm.hdu.edu.cn/showproblem.php?pid=2064",
    summary: "count with neighbouring pegs only",
    chinese_summary: "只能移到相邻的柱子，求步数",
    family: Family::RestrictedMoves,
    level: Level::Easy,
    ideas: &[Idea::Recurrence],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(32)),
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::UntilEnd,
    tests: || every_size_in_groups(1..=35),
    ..Facts::DEFAULT
};
