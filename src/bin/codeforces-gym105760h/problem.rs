//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::CODEFORCES,
    id: "gym 105760 H",
    title: "Lots of Towers of Hanoi",
    url: "https://codeforces.com/gym/105760/problem/H",
    other_ids: &[id("Baekjoon 25835").limits(Seconds(5.0), Megabytes(1024)), id("105760H")],
    summary: "list the moves on up to 1000 pegs",
    chinese_summary: "最多 1000 根柱子，输出步骤",
    family: Family::MorePegs,
    level: Level::Hard,
    ideas: &[Idea::Greedy],
    time_limit: Guess(Seconds(5.0)),
    memory_limit: Guess(Megabytes(1024)),
    compared_with: ComparedWith::PublicSolution,
    tests,
    checker: Checker::ReplayAny(rules),
    ..Facts::DEFAULT
};

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let [towers, start, end] = super::main::read(input)?;
    let disks = (towers * (towers - 1) / 2) as u32;
    let [start, goal] = [start, end].map(|tower| Board::tower(disks, PegIndex(tower - 1), towers));
    let listing = Listing::new("{from} {to}\n").before("{total}\n");
    Ok(Some(Game::between(&listing, start, goal, Length::AtMost(2 * (towers as u64 - 1).pow(2)))))
}

fn validate(input: &mut Input) -> Result<()> {
    input.number("k", 3..=1000)?;
    Ok(())
}

fn tests() -> TestPlan {
    let ends = |k: u32| {
        (1..=k).flat_map(move |s| {
            (1..=k).filter(move |&e| e != s).map(move |e| format!("{k} {s} {e}"))
        })
    };
    let tests = TestPlan::new(3..=1000)
        .validator(validate)
        .random_up_to(60)
        .random(|rng, k| format!("{k} {}", joined(&rng.shuffled(1..=k)[..2], " ")));
    tests.each((3..=5).flat_map(ends)).each_random([6, 7, 10, 11, 100]).each(["1000 1000 1"])
}
