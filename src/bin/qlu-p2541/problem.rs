//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::QLU,
    id: "P2541",
    title: "汉诺塔",
    url: "https://icpc.qlu.edu.cn/p/P2541",
    summary: "count and list each pile after k moves",
    family: Family::MoveK,
    level: Level::Medium,
    ideas: &[Idea::Binary],
    hint: "The largest disk makes the middle move. Has it moved yet, and what are the others \
        doing?",
    doubt: "No sample shows an empty peg. We print `0` for it, as the statement's rule implies.",
    tests: || single_steps(1..=20),
    ..Facts::DEFAULT
};
