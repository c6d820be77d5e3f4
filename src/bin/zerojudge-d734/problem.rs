//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::ZEROJUDGE,
    id: "d734",
    title: "另类Hanoi",
    url: "https://zerojudge.tw/ShowProblem?problemid=d734",
    summary: "list the moves between positions",
    chinese_summary: "输出两个局面之间的步骤",
    family: Family::AnyPosition,
    level: Level::Medium,
    ideas: &[Idea::Recursion, Idea::Greedy],
    compared_with: ComparedWith::PublicSolution,
    tests,
    checker: Checker::ReplayAny(rules),
    dispute: Some(Dispute::AlsoMovingOnce(super::main::solve)),
    ..Facts::DEFAULT
};

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let listing =
        Listing::new("ring {disk} : {from} -> {to}\n").after("{total}\n").pegs(["a", "b", "c"]);
    let disks = input.number("the number of disks", 0..=64)?;
    let (start, goal) = (Position::read(input, disks)?, Position::read(input, disks)?);
    Ok(Some(Game::route(&listing, &start, goal)))
}

fn tests() -> TestPlan {
    let tests =
        TestPlan::new(1..=20).random(|rng, disks| pair_of_numbers(any_pair(rng, disks, 12)));
    let towers = [tower(20, Peg::A), tower(20, Peg::C)];
    tests
        .each(small_pairs().map(pair_of_numbers))
        .each_random(3..=20)
        .each([pair_of_numbers(towers)])
}
