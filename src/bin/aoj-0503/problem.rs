//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::AIZU,
    id: "0503",
    title: "Cup",
    url: "https://judge.u-aizu.ac.jp/onlinejudge/description.jsp?id=0503",
    other_ids: &[id("Aizu 503")],
    summary: "gather cups, case by case",
    chinese_summary: "多组数据，把杯子集中起来",
    family: Family::RestrictedMoves,
    level: Level::Medium,
    ideas: &[Idea::BaseThree],
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::UntilTwoZeros,
    tests,
    ..Facts::DEFAULT
};

fn tests() -> TestPlan {
    let tests =
        (1..=4).fold(cups(), |tests, count| tests.group(all_positions(count).flat_map(cup_cases)));
    // A program that walks the line takes millions of steps for 15 cups, so few cases have that many.
    tests
        .group_random((5..=11).cycle().take(70))
        .each_random(12..=15)
        .group(cup_cases(tower(15, Peg::B)))
        .random_up_to(11)
}
