//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::HDU,
    id: "2511",
    title: "汉诺塔 X",
    url: "http://acm.hdu.edu.cn/showproblem.php?pid=2511",
    summary: "name the disk and pegs of move k",
    chinese_summary: "求第 k 步的盘子和柱子",
    family: Family::MoveK,
    level: Level::Medium,
    ideas: &[Idea::Binary],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(32)),
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::Counted,
    tests: || grouped_steps(1..=63, 1, usize::MAX),
    ..Facts::DEFAULT
};
