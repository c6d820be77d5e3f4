//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::HDU,
    id: "2184",
    title: "汉诺塔VIII",
    url: "http://acm.hdu.edu.cn/showproblem.php?pid=2184",
    summary: "list each pile after a huge k moves",
    family: Family::MoveK,
    level: Level::Medium,
    ideas: &[Idea::Binary],
    time_limit: Guess(Seconds(1.0)),
    memory_limit: Guess(Megabytes(32)),
    compared_with: ComparedWith::PublicSolution,
    hint: "The largest disk makes the middle move. Has it moved yet, and what are the others \
           doing?",
    doubt: "We have not seen the statement. The formats come from an accepted solution, and the \
            bounds from the other problems of this series.",
    cases: Cases::Counted,
    tests: || grouped_steps(1..=63, 1, usize::MAX),
    ..Facts::DEFAULT
};
