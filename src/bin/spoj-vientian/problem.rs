//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::SPOJ,
    id: "VIENTIAN",
    title: "Tower of Vientiane",
    url: "https://www.spoj.com/problems/VIENTIAN/",
    summary: "count with any set of allowed moves",
    chinese_summary: "只允许部分方向，求步数",
    family: Family::RestrictedMoves,
    level: Level::Hard,
    ideas: &[Idea::DynamicProgramming],
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::Counted,
    tests,
    ..Facts::DEFAULT
};

/// The first six bits of `code` say which moves are allowed. The others are the diagonal.
fn text(code: usize, disks: u32) -> String {
    let [a, b, c, d, e, f, x, y, z] = std::array::from_fn(|bit| code >> bit & 1);
    format!("{x}{a}{b}\n{c}{y}{d}\n{e}{f}{z}\n{disks}")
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
        .random(|rng, disks| text(rng.below(512), disks))
        .group(all(2))
        .group(all(3))
        .group((64..512).map(|code| text(code, 2 + code as u32 % 3))); // ones on the diagonal
    tests.group((4..=39).flat_map(all)).group(all(39).cycle().take(10_000))
}
