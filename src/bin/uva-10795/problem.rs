//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi::route::Route;
use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::UVA,
    id: "10795",
    title: "A Different Task",
    url: "https://onlinejudge.org/index.php?option=com_onlinejudge&Itemid=8&page=show_problem&problem=1736",
    summary: "count the moves between positions",
    chinese_summary: "求两个局面之间的步数",
    family: Family::AnyPosition,
    level: Level::Hard,
    ideas: &[Idea::Greedy],
    time_limit: Known(Seconds(3.0)),
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::UntilZero,
    tests: || grouped_pairs(1..=60, usize::MAX),
    dispute: Some(Dispute::AlsoTrueMinimum(true_minimum)),
    ..Facts::DEFAULT
};

fn true_minimum(input: &mut Input, out: &mut Output) -> Result<()> {
    FACTS.cases.each(input, out, |input, out, case| {
        let disks = input.number("the number of disks", 1..=127)?;
        let (start, goal) = (Position::read(input, disks)?, Position::read(input, disks)?);
        writeln!(out, "Case {case}: {}", Route::shortest(&start, &goal).total())
    })
}
