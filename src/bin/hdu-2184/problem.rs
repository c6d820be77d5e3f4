//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::HDU,
    id: "2184",
    title: "汉诺塔VIII",
    url: "http://acm.hdu.edu.cn/showproblem.php?pid=2184",
    summary: "list each pile after a huge k moves",
    chinese_summary: "k 很大，输出 k 步之后的局面",
    family: Family::MoveK,
    level: Level::Medium,
    ideas: &[Idea::Binary],
    time_limit: Guess(Seconds(1.0)),
    memory_limit: Guess(Megabytes(32)),
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::Counted,
    tests: || grouped_steps(1..=63, 1, usize::MAX),
    ..Facts::DEFAULT
};
