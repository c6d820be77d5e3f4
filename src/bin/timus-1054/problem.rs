//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::TIMUS,
    id: "1054",
    title: "Tower of Hanoi",
    url: "https://acm.timus.ru/problem.aspx?space=1&num=1054",
    other_ids: &[id("Vijos 1068").bounds(Bounds::Same)],
    summary: "say when a position occurs",
    chinese_summary: "一个局面在第几步出现",
    family: Family::OnTheWay,
    level: Level::Medium,
    ideas: &[Idea::Recursion, Idea::Binary],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(64)),
    compared_with: ComparedWith::PublicSolution,
    tests,
    ..Facts::DEFAULT
};

fn text(position: Position) -> String {
    format!("{}\n{}", position.pegs().len(), peg_numbers(&position, "\n"))
}

fn tests() -> TestPlan {
    let tests = TestPlan::new(1..=31).random(|rng, disks| text(near_the_way(rng, disks, Peg::B)));
    let tests = tests.each((1..=4).flat_map(all_positions).map(text)).each_random(5..=31);
    tests.each([30, 31].into_iter().flat_map(near_towers).map(text))
}
