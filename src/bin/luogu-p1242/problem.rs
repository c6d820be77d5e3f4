//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi::route::Route;
use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::LUOGU,
    id: "P1242",
    title: "新汉诺塔",
    url: "https://www.luogu.com.cn/problem/P1242",
    summary: "list the moves between positions",
    chinese_summary: "输出两个局面之间的最短步骤",
    family: Family::AnyPosition,
    level: Level::Hard,
    ideas: &[Idea::Recursion, Idea::Greedy],
    time_limit: Guess(Seconds(1.0)),
    memory_limit: Guess(Megabytes(128)),
    compared_with: ComparedWith::PublicSolution,
    tests,
    checker: Checker::ReplayAny(rules),
    ..Facts::DEFAULT
};

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let listing = Listing::new("move {disk} from {from} to {to}\n").after("{total}\n");
    let disks = input.number("the number of disks", 0..=64)?;
    let (start, goal) = (Position::read_piles(input, disks)?, Position::read_piles(input, disks)?);
    Ok(Some(Game::route(&listing, &start, goal)))
}

fn text([start, goal]: Pair) -> String {
    format!("{}\n{}\n{}", start.pegs().len(), counted_piles(&start), counted_piles(&goal))
}

/// A large disk crosses while nearly all the others already wait on the spare peg.
fn large_disk_few_moves(rng: &mut Rng, disks: u32) -> Pair {
    let pegs = rng.shuffled(Peg::ALL);
    let loose = rng.within(0..=3);
    [pegs[0], pegs[1]].map(|peg| {
        let waiting = vec![pegs[2]; (disks - 1 - loose) as usize];
        Position::new([any_position(rng, loose).pegs(), &waiting, &[peg]].concat())
    })
}

fn validate(input: &mut Input) -> Result<()> {
    let disks = input.number("n", 1..=45)?;
    let (start, goal) = (Position::read_piles(input, disks)?, Position::read_piles(input, disks)?);
    let moves = Route::shortest(&start, &goal).total();
    if moves > 32_767 {
        return Err(input.error(format!("it takes {moves} moves, but 32767 are the most")));
    }
    Ok(())
}

fn tests() -> TestPlan {
    let tests = TestPlan::new(1..=45)
        .validator(validate)
        .random(|rng, disks| text(any_pair(rng, disks, 11)));
    let mut rng = Rng(1);
    let ties: Vec<_> =
        (4..=15).flat_map(|disks| [disks; 3]).map(|n| near_tie(&mut rng, n)).collect();
    let large =
        [20, 31, 32, 33, 34, 44, 45, 45, 45].map(|disks| large_disk_few_moves(&mut rng, disks));
    let towers = [tower(15, Peg::A), tower(15, Peg::C)];
    tests
        .each(small_pairs().map(text))
        .each(ties.into_iter().map(text))
        .each(large.map(text))
        .each([text(towers)])
        .each_random(4..=45)
}
