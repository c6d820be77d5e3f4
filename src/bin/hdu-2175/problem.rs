//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::HDU,
    id: "2175",
    title: "汉诺塔IX",
    url: "http://acm.hdu.edu.cn/showproblem.php?pid=2175",
    summary: "name the disk of move k",
    chinese_summary: "第 k 步移动哪个盘子",
    family: Family::MoveK,
    level: Level::Easy,
    ideas: &[Idea::Binary],
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::UntilTwoZeros,
    tests: || grouped_steps(1..=63, 1, usize::MAX),
    ..Facts::DEFAULT
};
