//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::CODEFORCES,
    id: "2232D",
    title: "Magical Tiered Cake",
    url: "https://codeforces.com/contest/2232/problem/D",
    summary: "list the moves, pulling disks from the middle",
    chinese_summary: "可以从中间抽出盘子，输出步骤",
    family: Family::RestrictedMoves,
    level: Level::Medium,
    ideas: &[Idea::Recursion],
    time_limit: Known(Seconds(2.0)),
    memory_limit: Known(Megabytes(256)),
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::Counted,
    tests,
    checker: Checker::ReplayAny(rules),
    ..Facts::DEFAULT
};

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let above = super::main::read_layers(input)?;
    let layers = above.len() as u32;
    let listing = Listing::new("{disk} {from} {to}\n");
    let [start, goal] = [Peg::A, Peg::C].map(|peg| Board::tower(layers, peg.into(), 3));
    let is_possible = (1..).zip(&above).all(|(layer, &count)| count < layer);
    let game = if is_possible {
        Game::between(&listing.before("YES\n{total}\n"), start, goal, Length::AtMost(1 << layers))
    } else {
        Game::between(&listing.before("NO\n"), start.clone(), start, Length::Fewest(0))
    };
    let disks_above = above.into_iter().map(|count| count as u32).collect();
    Ok(Some(Game { disks_above, is_possible: Some(is_possible), ..game }))
}

fn text(above: impl IntoIterator<Item = u32>) -> String {
    let above = Vec::from_iter(above);
    format!("{}\n{}", above.len(), joined(above, " "))
}

/// Every case with this many layers.
fn all_cases(layers: u32) -> impl Iterator<Item = String> {
    let base = layers + 1;
    (0..base.pow(layers)).map(move |code| text((0..layers).map(|at| code / base.pow(at) % base)))
}

/// Small numbers make long lists. One case in five has a layer that can never move.
fn random_case(rng: &mut Rng, layers: u32) -> String {
    let most = rng.pick(&[1, 2, layers]);
    let mut above = Vec::from_iter((0..layers).map(|smaller| rng.within(0..=smaller.min(most))));
    if rng.below(5) == 0 {
        let stuck = rng.within(1..=layers);
        above[stuck as usize - 1] = stuck;
    }
    text(above)
}

fn read_case(input: &mut Input) -> Result<()> {
    let layers = input.number("n", 1..=20)?;
    (0..layers).try_for_each(|_| input.number("a_i", 0..=layers).map(drop))
}

fn tests() -> TestPlan {
    TestPlan::new(1..=20)
        .validator(read_case)
        .most_cases(2000)
        .most_in_all(1 << 20, "2^n", |layers| 1 << layers)
        .random(random_case)
        .random_up_to(12)
        .group((1..=3).flat_map(all_cases))
        .group(all_cases(4))
        .group_random((5..=9).cycle().take(2000))
        .group_random(10..=19)
        .each([text([0; 20]), text((0..20).map(|smaller| smaller.min(1))), text(0..20)])
        .each_random([20; 2])
}
