//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::HDU,
    id: "1996",
    title: "汉诺塔VI",
    url: "http://acm.hdu.edu.cn/showproblem.php?pid=1996",
    summary: "count the positions",
    chinese_summary: "求局面的个数",
    family: Family::Counts,
    level: Level::Beginner,
    ideas: &[Idea::Counting],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(32)),
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::Counted,
    tests: || every_size_in_groups(1..=29),
    ..Facts::DEFAULT
};
