//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::KATTIS,
    id: "endoftheworld",
    title: "The End of the World",
    url: "https://open.kattis.com/problems/endoftheworld",
    other_ids: &[id("Baekjoon 4789")],
    summary: "count the moves that the monks have left",
    chinese_summary: "僧侣们还剩多少步",
    family: Family::AnyPosition,
    level: Level::Medium,
    ideas: &[Idea::Binary, Idea::Greedy],
    time_limit: Guess(Seconds(1.0)),
    memory_limit: Guess(Megabytes(128)),
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::UntilEnd,
    closing_line: Some("X"),
    tests,
    ..Facts::DEFAULT
};

fn validate(input: &mut Input) -> Result<()> {
    input.parse("1 to 63 letters", |word| (word.len() <= 63).then_some(()))?;
    Ok(())
}

fn tests() -> TestPlan {
    let transfer = |disks| hanoi::tower::Transfer { disks, from: Peg::A, to: Peg::B };
    let all = |disks| {
        (0..1u128 << disks).map(move |step| peg_letters(&Position::after(transfer(disks), step)))
    };
    let towers =
        (1..=63).flat_map(|disks| [Peg::A, Peg::B].map(|peg| peg_letters(&tower(disks, peg))));
    let tests = TestPlan::new(1..=63)
        .validator(validate)
        .random(|rng, disks| peg_letters(&on_the_way(rng, disks, Peg::B)));
    tests
        .each(all(1))
        .group((2..=6).flat_map(all))
        .group(towers)
        .group_random((7..=63).cycle().take(500))
}
