//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::HDU,
    id: "2077",
    title: "汉诺塔IV",
    url: "http://acm.hdu.edu.cn/showproblem.php?pid=2077",
    summary: "neighbours only, the largest may climb",
    chinese_summary: "只能移到相邻柱，最大的盘子可放在上面",
    family: Family::RestrictedMoves,
    level: Level::Easy,
    ideas: &[Idea::Recurrence],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(32)),
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::Counted,
    tests: || every_size_in_groups(1..=20),
    ..Facts::DEFAULT
};
