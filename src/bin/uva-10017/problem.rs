//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::UVA,
    id: "10017",
    title: "The Never Ending Towers of Hanoi",
    url: "https://onlinejudge.org/external/100/10017.pdf",
    other_ids: &[id(
        "https://onlinejudge.org/index.php?option=com_onlinejudge&page=show_problem&problem=958",
    )],
    summary: "show each of the first k positions",
    chinese_summary: "输出前 k 步的每个局面",
    family: Family::MoveK,
    level: Level::Medium,
    ideas: &[Idea::Recursion, Idea::Binary, Idea::Simulation],
    time_limit: Guess(Seconds(5.0)),
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::UntilTwoZeros,
    tests,
    ..Facts::DEFAULT
};

fn validate(input: &mut Input) -> Result<()> {
    input.number("n", 1..=250)?;
    input.number("k", 0..=65_535)?;
    Ok(())
}

fn tests() -> TestPlan {
    let random = |rng: &mut Rng, n: u32| format!("{n} {}", rng.within(0..=(1 << n.min(6)) - 1));
    let tests = TestPlan::new(1..=250).validator(validate).random(random);
    let tests = tests.each(["1 0", "1 1"]).group(["2 3", "3 0", "3 7", "4 15", "5 31"]);
    tests.group_random(1..=250).each(["16 65535", "250 65535"])
}
