//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::UVA,
    id: "10444",
    title: "Multi-peg Towers of Hanoi",
    url: "https://onlinejudge.org/external/104/p10444.pdf",
    other_ids: &[id(
        "https://onlinejudge.org/index.php?option=com_onlinejudge&page=show_problem&problem=1385",
    )],
    summary: "count on up to 20 pegs",
    chinese_summary: "最多 20 根柱子，求步数",
    family: Family::MorePegs,
    level: Level::Medium,
    ideas: &[Idea::DynamicProgramming, Idea::FrameStewart],
    time_limit: Guess(Seconds(3.0)),
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::UntilEnd,
    closing_line: Some("0 0"),
    tests,
    ..Facts::DEFAULT
};

fn validate(input: &mut Input) -> Result<()> {
    input.number("n", 0..=200)?;
    input.number("p", 4..=20)?;
    Ok(())
}

fn tests() -> TestPlan {
    let all =
        |most| (0..=most).flat_map(|disks| (4..=20).map(move |pegs| format!("{disks} {pegs}")));
    let tests = TestPlan::new(0..=200).validator(validate);
    let tests = tests.random(|rng, disks| format!("{disks} {}", rng.skewed(4..=20)));
    tests.each(["1 4", "0 4"]).group(["0 5", "2 4"]).group(all(12)).group(all(200).rev())
}
