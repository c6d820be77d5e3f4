//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::ZOJ,
    id: "2954",
    title: "Hanoi Tower",
    // This address is worked out from the site's numbering.
    url: "https://zoj.pintia.cn/problem-sets/91827364500/problems/91827366453",
    other_ids: &[id("http://acm.zju.edu.cn/onlinejudge/showProblem.do?problemId=1953")],
    summary: "find the first mistake, or the finish",
    chinese_summary: "找出第一次犯规或完成的那一步",
    family: Family::Refereeing,
    level: Level::Easy,
    ideas: &[Idea::Simulation],
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::Counted,
    tests,
    ..Facts::DEFAULT
};

fn tests() -> TestPlan {
    let mut rng = Rng(1);
    move_lists(1..=10, 12_000, 55).group((0..55).map(|_| move_list(&mut rng, 10, 12_000)))
}
