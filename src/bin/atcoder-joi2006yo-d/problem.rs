//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::ATCODER,
    id: "joi2006yo_d",
    title: "JOI 2006 qualifier, problem 4",
    url: "https://atcoder.jp/contests/joi2006yo/tasks/joi2006yo_d",
    summary: "gather cups on an outer tray",
    chinese_summary: "把杯子集中到一侧的托盘",
    family: Family::RestrictedMoves,
    level: Level::Medium,
    ideas: &[Idea::BaseThree],
    time_limit: Guess(Seconds(10.0)),
    compared_with: ComparedWith::PublicSolution,
    tests,
    ..Facts::DEFAULT
};

fn tests() -> TestPlan {
    let small = (1..=3).flat_map(all_positions).flat_map(cup_cases);
    cups().each(small).each_random(4..=15).each(near_towers(15).flat_map(cup_cases))
}
