//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::SGU,
    id: "202",
    title: "The Towers of Hanoi Revisited",
    url: "https://codeforces.com/problemsets/acmsguru/problem/99999/202",
    other_ids: &[id("acmsguru 202")],
    summary: "list the moves on up to 65 pegs",
    chinese_summary: "最多 65 根柱子，输出步骤",
    family: Family::MorePegs,
    level: Level::Hard,
    ideas: &[Idea::Recursion, Idea::DynamicProgramming, Idea::FrameStewart],
    time_limit: Known(Seconds(0.25)),
    memory_limit: Known(Megabytes(64)),
    compared_with: ComparedWith::PublicSolution,
    tests,
    checker: Checker::ReplayAny(rules),
    ..Facts::DEFAULT
};

/// The count in closed form, which owes nothing to the solution's table: with p pegs,
/// C(k + p - 3, k) disks cost 2^k moves each.
fn fewest_moves(disks: u64, pegs: u64) -> u64 {
    let mut left = disks;
    let mut moves = 0;
    let mut k = 0;
    let mut run = 1;
    while left > 0 {
        moves += left.min(run) << k;
        left -= left.min(run);
        k += 1;
        run = run * (k + pegs - 3) / k;
    }
    moves
}

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let disks = input.number("the number of disks", 0..=100)?;
    let pegs = input.number("the number of pegs", 4..=100)?;
    let [start, goal] = [0, pegs - 1].map(|peg| Board::tower(disks, PegIndex(peg), pegs));
    let listing = Listing::new("move {disk} from {from} to {to}").before("{total}\n");
    let length = Length::Fewest(fewest_moves(disks.into(), pegs as u64));
    Ok(Some(Game { atop: Some(" atop "), ..Game::between(&listing, start, goal, length) }))
}

fn validate(input: &mut Input) -> Result<()> {
    input.number("n", 1..=64)?;
    input.number("m", 4..=65)?;
    Ok(())
}

fn tests() -> TestPlan {
    let small = (1..=12).flat_map(|disks| (4..=7).map(move |pegs| format!("{disks} {pegs}")));
    let largest = [65, 64, 63, 33, 12, 8, 7, 6, 5, 4].map(|pegs| format!("64 {pegs}"));
    let tests = TestPlan::new(1..=64).validator(validate);
    let tests = tests.random(|rng, disks| format!("{disks} {}", rng.skewed(4..=65)));
    tests.each(small).each(["1 65", "63 4"]).each_random(13..=63).each(largest)
}
