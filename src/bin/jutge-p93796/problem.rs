//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::JUTGE,
    id: "P93796",
    title: "Towers of Hanoi",
    url: "https://jutge.org/problems/P93796_en",
    summary: "show every position",
    family: Family::MoveK,
    level: Level::Easy,
    ideas: &[Idea::Recursion, Idea::Simulation],
    hint: "Keep three real stacks. Where in the usual recursion does a disk move?",
    doubt: "No sample shows disk 10. We print it without padding.",
    tests: || every_size(1..=10),
    ..Facts::DEFAULT
};
