//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::CLASSIC,
    title: "Count",
    summary: "count the moves, with every digit",
    chinese_summary: "求步数，要求高精度",
    family: Family::Classic,
    level: Level::Easy,
    ideas: &[Idea::Recurrence, Idea::BigIntegers],
    time_limit: Guess(Seconds(10.0)),
    tests: || TestPlan::new(0..=200_000).each(0..=130).each([1000, 200_000]).random_up_to(3000),
    ..Facts::DEFAULT
};
