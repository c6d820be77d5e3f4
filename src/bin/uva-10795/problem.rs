//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi::route::Route;
use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::UVA,
    id: "10795",
    title: "A Different Task",
    url: "https://onlinejudge.org/index.php?option=com_onlinejudge&Itemid=8&page=show_problem&problem=1736",
    summary: "count the moves between positions",
    family: Family::AnyPosition,
    level: Level::Hard,
    ideas: &[Idea::Greedy],
    time_limit: Known(Seconds(3.0)),
    compared_with: ComparedWith::PublicSolution,
    hint: "Find the largest disk that must move. What must the position look like at the \
           moment when it moves?",
    doubt: "The solutions that are known to be accepted move the largest misplaced disk only \
            once. We do not know whether the judge accepts the true minimum, so `hanoi judge` \
            accepts both answers.",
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
