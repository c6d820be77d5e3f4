//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::CLASSIC,
    title: "The legend",
    summary: "time the monks at a move a second",
    chinese_summary: "每秒一步，僧侣要移多久",
    family: Family::Classic,
    level: Level::Easy,
    ideas: &[Idea::Recurrence, Idea::BigIntegers],
    time_limit: Guess(Seconds(10.0)),
    tests: || every_size(0..=127),
    ..Facts::DEFAULT
};
