//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi::route::Route;
use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::SPOJ,
    id: "HANOICAL",
    title: "Hanoi Calls",
    url: "https://www.spoj.com/problems/HANOICAL/",
    summary: "count between positions, no label",
    chinese_summary: "求两个局面之间的步数，只输出数字",
    family: Family::AnyPosition,
    level: Level::Hard,
    ideas: &[Idea::Greedy],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(1536)),
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::UntilZero,
    tests: || grouped_pairs(1..=30, 100),
    dispute: Some(Dispute::AlsoTrueMinimum(true_minimum)),
    ..Facts::DEFAULT
};

fn true_minimum(input: &mut Input, out: &mut Output) -> Result<()> {
    FACTS.cases.each(input, out, |input, out, _| {
        let disks = input.number("the number of disks", 1..=127)?;
        let (start, goal) = (Position::read(input, disks)?, Position::read(input, disks)?);
        writeln!(out, "{}", Route::shortest(&start, &goal).total())
    })
}
