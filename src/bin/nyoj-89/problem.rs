//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::NYOJ,
    id: "89",
    title: "汉诺塔(二)",
    url: "http://acm.nyist.edu.cn/JudgeOnline/problem.php?pid=89",
    summary: "gather any position on peg 3",
    chinese_summary: "从任意局面集中到 3 号柱",
    family: Family::AnyPosition,
    level: Level::Medium,
    ideas: &[Idea::Binary, Idea::Greedy],
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::Counted,
    tests,
    ..Facts::DEFAULT
};

fn text(position: Position) -> String {
    format!("{}\n{}", position.pegs().len(), peg_numbers(&position, " "))
}

fn tests() -> TestPlan {
    TestPlan::new(1..=31)
        .most_cases(19)
        .random(|rng, disks| text(any_position(rng, disks)))
        .group((1..=4).flat_map(all_positions).map(text))
        .group_random((5..=31).cycle().take(190))
        .group([30, 31].into_iter().flat_map(near_towers).map(text))
}
