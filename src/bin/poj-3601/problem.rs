//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::POJ,
    id: "3601",
    title: "Tower of Hanoi",
    url: "http://poj.org/problem?id=3601",
    summary: "count with equal disks kept in order",
    chinese_summary: "相同的盘子要保持顺序，求步数",
    family: Family::EqualDisks,
    level: Level::Hard,
    ideas: &[Idea::Recurrence, Idea::DynamicProgramming],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(128)),
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::UntilEnd,
    tests,
    ..Facts::DEFAULT
};

fn random(rng: &mut Rng, sizes: u32) -> String {
    let most = rng.pick(&[2, 3, 100_000]);
    let modulus = rng.skewed(1..=1_000_000);
    format!("{sizes} {modulus}\n{}", joined((0..sizes).map(|_| rng.within(1..=most)), " "))
}

fn validate(input: &mut Input) -> Result<()> {
    let sizes = input.number("n", 1..=100)?;
    input.number("m", 1..=1_000_000)?;
    for size in 1..=sizes {
        input.number(format_args!("a({size})"), 1..=100_000)?;
    }
    Ok(())
}

fn tests() -> TestPlan {
    let groups = |sizes, code: u32| joined((0..sizes).map(|at| 1 + code / 3u32.pow(at) % 3), " ");
    let all = |sizes, modulus| {
        (0..3u32.pow(sizes)).map(move |code| format!("{sizes} {modulus}\n{}", groups(sizes, code)))
    };
    TestPlan::new(1..=100)
        .validator(validate)
        .random(random)
        .group((1..=4).flat_map(|sizes| all(sizes, 1000)))
        .group((1..=7).flat_map(|modulus| (1..=3).flat_map(move |sizes| all(sizes, modulus))))
        .each([format!("100 1000000\n{}", joined([100_000; 100], " "))])
        .group_random((1..=100).chain([100; 100]))
}
