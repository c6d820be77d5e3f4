//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::ATCODER,
    id: "code_formula_2014_final_g",
    title: "ノイハの塔",
    url: "https://atcoder.jp/contests/code-formula-2014-final/tasks/code_formula_2014_final_g",
    summary: "sort a tower with three stacks",
    chinese_summary: "用三个栈给盘子排序",
    family: Family::EqualDisks,
    level: Level::Hard,
    ideas: &[Idea::Recursion, Idea::Sorting],
    time_limit: Known(Seconds(2.0)),
    memory_limit: Known(Megabytes(64)),
    compared_with: ComparedWith::PublicSolution,
    tests,
    checker: Checker::ReplayAny(rules),
    ..Facts::DEFAULT
};

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let pile = super::main::read_pile(input)?;
    let goal = Board::tower(pile.len() as u32, PegIndex(0), 3);
    let mut start = goal.clone();
    start.piles[0] = pile.into_iter().map(|disk| disk as u32).collect();
    let listing = Listing::new("{from} {to}\n").before("{total}\n");
    let game = Game::between(&listing, start, goal, Length::AtMost(225_000));
    Ok(Some(Game { ends_on: EndsOn::AnyPeg, may_cover_smaller: true, ..game }))
}

fn text(pile: Vec<u32>) -> String {
    format!("{}\n{}", pile.len(), joined(pile, "\n"))
}

fn tests() -> TestPlan {
    let small = (1..=4).flat_map(|disks| permutations(&Vec::from_iter(1..=disks)));
    let tests = TestPlan::new(1..=10_000)
        .random(|rng, disks| text(rng.shuffled(1..=disks)))
        .random_up_to(500);
    let sorted = [Vec::from_iter(1..=10_000), Vec::from_iter((1..=10_000).rev())];
    tests
        .each(small.map(text))
        .each_random([5, 8, 9, 400, 8192, 8193, 10_000])
        .each(sorted.map(text))
        .each(hard_orders(10_000).into_iter().map(text))
}
