//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::UVA,
    id: "254",
    title: "Towers of Hanoi",
    url: "https://onlinejudge.org/external/2/254.pdf",
    other_ids: &[id(
        "https://onlinejudge.org/index.php?option=com_onlinejudge&page=show_problem&problem=190",
    )],
    summary: "count each pile after k moves",
    chinese_summary: "求 k 步之后各柱的盘子数",
    family: Family::MoveK,
    level: Level::Medium,
    ideas: &[Idea::BigIntegers, Idea::Binary],
    time_limit: Guess(Seconds(3.0)),
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::UntilTwoZeros,
    tests: || grouped_steps(1..=100, 0, usize::MAX),
    ..Facts::DEFAULT
};
