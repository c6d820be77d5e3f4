//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::DMOJ,
    id: "ccc12s4",
    title: "A Coin Game",
    url: "https://dmoj.ca/problem/ccc12s4",
    other_ids: &[
        id("CCC 2012 S4"),
        id("CCC 2012 J5").bounds(Bounds::UpTo(4)),
        id("DMOJ ccc12j5").bounds(Bounds::UpTo(4)),
        id("Baekjoon 6767").limits(Seconds(2.0), Megabytes(512)).bounds(Bounds::UpTo(4)),
        id("ccc12j5").bounds(Bounds::UpTo(4)),
    ],
    summary: "sort coins in a row",
    chinese_summary: "给一排硬币排序",
    family: Family::MorePegs,
    level: Level::Hard,
    ideas: &[Idea::BreadthFirstSearch],
    time_limit: Known(Seconds(3.0)),
    compared_with: ComparedWith::JudgesData,
    cases: Cases::UntilZero,
    tests,
    ..Facts::DEFAULT
};

fn text(coins: Vec<u32>) -> String {
    format!("{}\n{}", coins.len(), joined(coins, " "))
}

/// The judge's own files are small, and its cases with seven coins need few moves. So a search for
/// each case passes there, and must pass here. Our solution's deep cases are in `samples`.
fn tests() -> TestPlan {
    let all = |coins| permutations(&Vec::from_iter(1..=coins)).into_iter().map(text);
    let shallow_six = [[2, 1, 3, 4, 6, 5], [1, 3, 2, 5, 4, 6], [3, 2, 1, 4, 5, 6]];
    let shallow_seven = [[1, 2, 3, 4, 5, 6, 7], [2, 1, 3, 4, 5, 6, 7], [1, 2, 3, 4, 5, 7, 6]];
    TestPlan::new(1..=7)
        .random(|rng, coins| text(rng.shuffled(1..=coins)))
        .random_up_to(4)
        .group((1..=3).flat_map(all))
        .group(all(4))
        .group_random([5; 5])
        .group(shallow_six.map(Vec::from).map(text))
        .each(shallow_seven.map(Vec::from).map(text))
}
