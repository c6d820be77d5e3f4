//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::NYOJ,
    id: "93",
    title: "汉诺塔(三)",
    url: "http://acm.nyist.edu.cn/JudgeOnline/problem.php?pid=93",
    summary: "say whether a list of moves is legal",
    chinese_summary: "判断一串移动是否合法",
    family: Family::Refereeing,
    level: Level::Easy,
    ideas: &[Idea::Simulation],
    time_limit: Known(Seconds(3.0)),
    memory_limit: Known(Megabytes(64)),
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::Counted,
    tests: || move_lists(2..=63, 99, 9),
    ..Facts::DEFAULT
};
