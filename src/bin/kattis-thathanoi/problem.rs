//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi::piles::Piles;
use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::KATTIS,
    id: "thathanoi",
    title: "That's One Hanoi-ed Teacher",
    url: "https://open.kattis.com/problems/thathanoi",
    other_ids: &[id("Baekjoon 15075"), id("ECNA 2016")],
    summary: "count the moves left from a position",
    chinese_summary: "从一个局面出发还剩几步",
    family: Family::OnTheWay,
    level: Level::Medium,
    ideas: &[Idea::Recursion, Idea::Binary],
    time_limit: Guess(Seconds(2.0)),
    memory_limit: Guess(Megabytes(512)),
    compared_with: ComparedWith::PublicSolution,
    tests,
    ..Facts::DEFAULT
};

/// A position near the way. Sometimes two neighbouring disks of a pile have changed places.
fn random(rng: &mut Rng, disks: u32) -> String {
    let position = near_the_way(rng, disks, Peg::C);
    let mut piles = Peg::ALL.map(|peg| position.pile(peg).collect::<Vec<_>>());
    let pile = &mut piles[rng.below(3)];
    if pile.len() > 1 && rng.below(2) == 0 {
        let at = rng.below(pile.len() - 1);
        pile.swap(at, at + 1);
    }
    text(piles.iter().map(|pile| &pile[..]))
}

fn text<'a>(piles: impl IntoIterator<Item = &'a [u32]>) -> String {
    let line = |pile: &[u32]| joined([pile.len() as u32].iter().chain(pile), " ");
    joined(piles.into_iter().map(line), "\n")
}

/// Every way to put the disks on the pegs, in every order.
fn all_piles(disks: u32) -> Vec<String> {
    let orders = permutations(&Vec::from_iter(1..=disks));
    let count = disks as usize;
    let cuts = || (0..=count).flat_map(|a| (a..=count).map(move |b| (a, b)));
    let cut = |order: &Vec<u32>| {
        cuts().map(|(a, b)| text([&order[..a], &order[a..b], &order[b..]])).collect::<Vec<_>>()
    };
    orders.iter().flat_map(cut).collect()
}

fn validate(input: &mut Input) -> Result<()> {
    if Piles::read(input, 50)?.disks() == 0 {
        return Err(input.error("there must be at least one disk"));
    }
    Ok(())
}

fn tests() -> TestPlan {
    let tests = TestPlan::new(1..=50).validator(validate);
    let tests = tests.random(random).each((1..=3).flat_map(all_piles));
    let towers = [32, 33, 50].into_iter().flat_map(near_towers);
    tests.each_random((4..=50).flat_map(|disks| [disks; 2])).each(towers.map(|p| counted_piles(&p)))
}
