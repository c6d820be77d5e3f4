//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::BAEKJOON,
    id: "1607",
    title: "원숭이 타워",
    url: "https://www.acmicpc.net/problem/1607",
    summary: "count on four pegs, modulo 9901",
    chinese_summary: "四根柱子，步数对 9901 取模",
    family: Family::MorePegs,
    level: Level::Hard,
    ideas: &[Idea::FrameStewart],
    time_limit: Known(Seconds(2.0)),
    memory_limit: Known(Megabytes(128)),
    compared_with: ComparedWith::PublicSolution,
    modulus: Some(9901),
    tests,
    ..Facts::DEFAULT
};

fn tests() -> TestPlan {
    // The answer for 693 disks is a multiple of the modulus.
    let tests = TestPlan::new(1..=1_000_000).each(1..=70).each([692, 693, 694]);
    tests.each(around_triangular([31, 32, 63, 64, 65, 100, 1000, 1412, 1413])).each([1_000_000])
}
