//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::DMOJ,
    id: "ccc12s4",
    title: "A Coin Game",
    url: "https://dmoj.ca/problem/ccc12s4",
    also: &["CCC 2012 S4", "CCC 2012 J5", "DMOJ ccc12j5", "Baekjoon 6767"],
    summary: "sort coins in a row",
    family: Family::MorePegs,
    level: Level::Hard,
    time_limit: Known(Seconds(3.0)),
    hint: "How many positions are there for 7 coins? All cases with the same n have the same \
           goal.",
    layout: Layout::Until("0"),
    tests,
    ..Facts::DEFAULT
};

fn text(coins: Vec<u32>) -> String {
    format!("{}\n{}", coins.len(), joined(coins, " "))
}

fn tests() -> TestPlan {
    let all = |coins| permutations(&Vec::from_iter(1..=coins)).into_iter().map(text);
    let tests =
        TestPlan::new(1..=7).random(|rng, coins| text(rng.shuffled(1..=coins))).random_up_to(5);
    // A search for each case is a sound solution too, so a file has only a few of the largest.
    let tests = (1..=5)
        .fold(tests, |tests, coins| tests.group("small", all(coins)))
        .group_random("random", [6; 8]);
    tests
        .group_random("max_random", [7, 3, 7])
        .group("max", [text((1..=7).collect()), text((1..=7).rev().collect())])
}
