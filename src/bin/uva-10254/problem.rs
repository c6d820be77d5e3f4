//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::UVA,
    id: "10254",
    title: "The Priest Mathematician",
    url: "https://onlinejudge.org/external/102/10254.pdf",
    other_ids: &[id(
        "https://onlinejudge.org/index.php?option=com_onlinejudge&page=show_problem&problem=1195",
    )],
    summary: "count on four pegs, with every digit",
    chinese_summary: "四根柱子，要求高精度",
    family: Family::MorePegs,
    level: Level::Hard,
    ideas: &[Idea::BigIntegers, Idea::FrameStewart],
    time_limit: Guess(Seconds(3.0)),
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::UntilEnd,
    tests: || every_size_in_groups(0..=10_000),
    ..Facts::DEFAULT
};
