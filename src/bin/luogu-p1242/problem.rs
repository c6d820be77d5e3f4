use crate::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::LUOGU,
    id: "P1242",
    title: "新汉诺塔",
    url: "https://www.luogu.com.cn/problem/P1242",
    summary: "list the moves between positions",
    family: Family::AnyPosition,
    level: Level::Hard,
    time_limit: Guess(Seconds(1.0)),
    memory_limit: Guess(Megabytes(128)),
    hint: "Take the largest disk that must move. Is going straight to its goal always best? \
           Try small cases by hand.",
    tests,
    checker: Checker::ReplayAny(rules),
    ..Facts::DEFAULT
};

fn read(input: &mut Input) -> Result<Pair> {
    let disks = input.number("the number of disks", 0..=64)?;
    Ok([Position::read_piles(input, disks)?, Position::read_piles(input, disks)?])
}

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let listing = Listing::new("move {disk} from {from} to {to}\n").after("{total}\n");
    read(input).map(|[start, goal]| Some(Game::route(&listing, &start, goal)))
}

/// The statement promises at most 32767 moves.
fn is_short(values: &[u128]) -> bool {
    let mut moves = u128::MAX;
    let _ = hanoi::solution::run_on(
        &mut joined(values, " ").as_bytes(),
        &mut Vec::new(),
        |input, _| {
            read(input)
                .map(|[start, goal]| moves = hanoi::route::Route::shortest(&start, &goal).total())
        },
    );
    moves <= 32_767
}

fn text([start, goal]: Pair) -> String {
    format!("{}\n{}\n{}", start.pegs().len(), counted_piles(&start), counted_piles(&goal))
}

/// A large disk crosses while nearly all the others already wait on the third peg.
fn large_disk_few_moves(rng: &mut Rng, disks: u32) -> Pair {
    let (pegs, loose) = (rng.shuffled(Peg::ALL), rng.within(0..=3));
    [pegs[0], pegs[1]].map(|peg| {
        let waiting = vec![pegs[2]; (disks - 1 - loose) as usize];
        Position::new([any_position(rng, loose).pegs(), &waiting, &[peg]].concat())
    })
}

fn tests() -> Tests {
    let tests =
        Tests::new(1..=45).limit(is_short).random(|rng, disks| text(any_pair(rng, disks, 11)));
    let mut rng = Rng(1);
    let ties: Vec<_> =
        (4..=15).flat_map(|disks| [disks; 3]).map(|n| near_tie(&mut rng, n)).collect();
    let large =
        [20, 31, 32, 33, 34, 44, 45, 45, 45].map(|disks| large_disk_few_moves(&mut rng, disks));
    let towers = [tower(15, Peg::A), tower(15, Peg::C)];
    tests.each(small_pairs().chain(ties).chain(large).chain([towers]).map(text)).each_random(4..=45)
}
