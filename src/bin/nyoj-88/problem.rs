//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::NYOJ,
    id: "88",
    title: "汉诺塔(一)",
    url: "http://acm.nyist.edu.cn/JudgeOnline/problem.php?pid=88",
    summary: "count the moves, last six digits",
    chinese_summary: "求步数的末六位",
    family: Family::Counts,
    level: Level::Easy,
    ideas: &[Idea::Recurrence, Idea::FastPower],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(64)),
    compared_with: ComparedWith::PublicSolution,
    modulus: Some(1_000_000),
    cases: Cases::Counted,
    tests,
    ..Facts::DEFAULT
};

fn tests() -> TestPlan {
    // From n = 6 on, the remainders repeat every 12500 disks.
    let around_period =
        [12_500, 100_000, 999_987_500].into_iter().flat_map(|start| start - 1..start + 7);
    let multiples =
        [25_000, 50_000, 200_000, 400_000, 500_000, 1_000_000, 100_000_000, 999_000_000];
    TestPlan::new(1..=999_999_999)
        .most_cases(19)
        .each([1])
        .group(1..=76)
        .group(around_period)
        .group(multiples)
        .group([999_999_999; 19])
}
