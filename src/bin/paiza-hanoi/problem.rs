//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::PAIZA,
    id: "real_event/hanoi",
    title: "ハノイの塔",
    url: "https://paiza.jp/works/mondai/real_event/hanoi",
    summary: "list the piles after k moves",
    family: Family::MoveK,
    level: Level::Easy,
    ideas: &[Idea::Binary],
    compared_with: ComparedWith::PublicSolution,
    hint: "n is small here. Could you keep three real stacks, and stop at the right moment?",
    tests: || single_steps(1..=16),
    ..Facts::DEFAULT
};
