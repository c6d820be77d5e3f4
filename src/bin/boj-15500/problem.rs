//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::BAEKJOON,
    id: "15500",
    title: "이상한 하노이 탑",
    url: "https://www.acmicpc.net/problem/15500",
    summary: "sort a tower onto peg 3",
    chinese_summary: "把乱序的盘子排好序放到 3 号柱",
    family: Family::EqualDisks,
    level: Level::Easy,
    ideas: &[Idea::Sorting],
    compared_with: ComparedWith::PublicSolution,
    time_limit: Known(Seconds(2.0)),
    memory_limit: Known(Megabytes(512)),
    tests,
    checker: Checker::ReplayAny(rules),
    ..Facts::DEFAULT
};

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let pile = Vec::from_iter(super::main::read_pile(input)?.into_iter().map(|disk| disk as u32));
    let goal = Board::tower(pile.len() as u32, PegIndex(2), 3);
    let start = Board { piles: vec![pile, Vec::new(), Vec::new()], sizes: Vec::new() };
    let listing = Listing::new("{from} {to}\n").before("{total}\n");
    let game = Game::between(&listing, start, goal, Length::AtMost(12_345));
    Ok(Some(Game { may_cover_smaller: true, ..game }))
}

fn text(pile: Vec<u32>) -> String {
    format!("{}\n{}", pile.len(), joined(pile, " "))
}

fn tests() -> TestPlan {
    let small = (1..=4).flat_map(|disks| permutations(&Vec::from_iter(1..=disks)));
    TestPlan::new(1..=123)
        .random(|rng, disks| text(rng.shuffled(1..=disks)))
        .each(small.map(text))
        .each_random([5, 8, 30, 122, 123])
        .each(hard_orders(123).into_iter().map(text))
}
