//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::SPOJ,
    id: "RANJAN02",
    title: "Tower Of Hanoi - Revisited",
    url: "https://www.spoj.com/problems/RANJAN02/",
    summary: "count through the middle peg",
    chinese_summary: "每步都要经过中间的柱子，求步数",
    family: Family::RestrictedMoves,
    level: Level::Easy,
    ideas: &[Idea::Recurrence],
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::Counted,
    tests: || every_size_in_groups(1..=35),
    ..Facts::DEFAULT
};
