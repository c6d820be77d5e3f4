//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::SPOJ,
    id: "VIENTIAN",
    title: "Tower of Vientiane",
    url: "https://www.spoj.com/problems/VIENTIAN/",
    summary: "count with any set of allowed moves",
    family: Family::RestrictedMoves,
    level: Level::Hard,
    hint: "The largest disk has only two possible ways. What must the smaller disks be able to \
           do for each?",
    layout: Layout::Counted,
    tests,
    ..Facts::DEFAULT
};

/// The six bits of `code` say which moves are allowed.
fn text(code: usize, disks: u32) -> String {
    let [a, b, c, d, e, f] = [0, 1, 2, 3, 4, 5].map(|bit| code >> bit & 1);
    format!("0{a}{b}\n{c}0{d}\n{e}{f}0\n{disks}")
}

fn validate(input: &mut Input) -> Result<()> {
    for _ in 0..3 {
        input.word("a row of digits")?;
    }
    input.number("n", 2..=39)?;
    Ok(())
}

fn tests() -> TestPlan {
    let all = |disks| (0..64).map(move |code| text(code, disks));
    let tests = TestPlan::new(2..=39).validator(validate).most_cases(10_000);
    let tests = tests
        .random(|rng, disks| text(rng.below(64), disks))
        .group("two_disks", all(2))
        .group("three_disks", all(3));
    tests.group("all", (4..=39).flat_map(all)).group("max", all(39).cycle().take(10_000))
}
