//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::BEECROWD,
    id: "2251",
    title: "Towers of Hanoi",
    url: "https://judge.beecrowd.com/en/problems/view/2251",
    other_ids: &[id("SPOJ OBIHANOI"), id("OBI 2003")],
    summary: "count the moves, case by case",
    chinese_summary: "多组数据，求步数",
    family: Family::Counts,
    level: Level::Beginner,
    ideas: &[Idea::Recurrence],
    time_limit: Known(Seconds(1.0)),
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::UntilZero,
    tests: || every_size_in_groups(1..=30),
    ..Facts::DEFAULT
};
