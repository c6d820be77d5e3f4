//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::TIMUS,
    id: "2029",
    title: "Towers of Hanoi Strike Back",
    url: "https://acm.timus.ru/problem.aspx?space=1&num=2029",
    summary: "count the moves to reach a position",
    chinese_summary: "到达给定局面的步数",
    family: Family::AnyPosition,
    level: Level::Medium,
    ideas: &[Idea::Binary, Idea::Greedy],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(64)),
    compared_with: ComparedWith::PublicSolution,
    tests,
    ..Facts::DEFAULT
};

fn text(position: Position) -> String {
    format!("{}\n{}", position.pegs().len(), peg_letters(&position))
}

fn tests() -> TestPlan {
    let tests = TestPlan::new(1..=50).random(|rng, disks| text(any_position(rng, disks)));
    let tests = tests.each((1..=3).flat_map(all_positions).map(text)).each_random(4..=50);
    tests.each([32, 50].into_iter().flat_map(near_towers).map(text))
}
