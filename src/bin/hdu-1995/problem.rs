//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::HDU,
    id: "1995",
    title: "汉诺塔V",
    url: "http://acm.hdu.edu.cn/showproblem.php?pid=1995",
    summary: "count the moves of one disk",
    chinese_summary: "求某个盘子移动的次数",
    family: Family::Counts,
    level: Level::Easy,
    ideas: &[Idea::Recurrence, Idea::Counting],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(32)),
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::Counted,
    tests,
    ..Facts::DEFAULT
};

fn tests() -> TestPlan {
    let all = |most| (1..=most).flat_map(|n| (1..=n).map(move |disk| format!("{n} {disk}")));
    let tests = TestPlan::new(1..=60).random(|rng, n| format!("{n} {}", rng.within(1..=n)));
    tests.each(all(2)).group(all(5)).group(all(60))
}
