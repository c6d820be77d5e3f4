//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::JUTGE,
    id: "P93796",
    title: "Towers of Hanoi",
    url: "https://jutge.org/problems/P93796_en",
    summary: "show every position",
    chinese_summary: "输出每个局面",
    family: Family::MoveK,
    level: Level::Easy,
    ideas: &[Idea::Recursion, Idea::Simulation],
    tests: || every_size(1..=10),
    ..Facts::DEFAULT
};
