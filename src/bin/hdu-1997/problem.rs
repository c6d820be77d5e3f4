//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::HDU,
    id: "1997",
    title: "汉诺塔VII",
    url: "http://acm.hdu.edu.cn/showproblem.php?pid=1997",
    summary: "say whether a position occurs",
    chinese_summary: "判断一个局面是否会出现",
    family: Family::OnTheWay,
    level: Level::Medium,
    ideas: &[Idea::Recursion],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(32)),
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::Counted,
    tests,
    ..Facts::DEFAULT
};

fn text(position: Position) -> String {
    format!("{}\n{}", position.pegs().len(), counted_piles(&position))
}

fn tests() -> TestPlan {
    let tests = TestPlan::new(1..=64).random(|rng, disks| text(near_the_way(rng, disks, Peg::C)));
    let tests = tests.each(all_positions(1).map(text));
    let tests = (1..=5).fold(tests, |tests, disks| tests.group(all_positions(disks).map(text)));
    tests.group((6..=64).flat_map(near_towers).map(text)).group_random((6..=64).cycle().take(600))
}
