//! Test generators that several problems share.

use super::rng::Rng;
use super::tests::Tests;
use hanoi::position::Position;
use hanoi::tower::Peg;
use std::fmt::Display;
use std::ops::RangeInclusive;

pub fn joined(items: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        use std::fmt::Write;
        let _ = write!(text, "{}{item}", if index == 0 { "" } else { between });
    }
    text
}

/// Every order of the items.
pub fn permutations<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let starting_with = |first: usize| {
        let others = [&items[..first], &items[first + 1..]].concat();
        permutations(&others).into_iter().map(move |rest| [&items[first..=first], &rest].concat())
    };
    match items {
        [] => vec![Vec::new()],
        _ => (0..items.len()).flat_map(starting_with).collect(),
    }
}

// Cases that are one size.

/// One case in a test: every size.
pub fn every_size(sizes: RangeInclusive<u32>) -> Tests {
    Tests::new(sizes.clone()).each(sizes)
}

/// Many cases in a test: every size, also falling and repeated, to catch state that is kept.
pub fn every_size_in_groups(sizes: RangeInclusive<u32>) -> Tests {
    let (least, most) = (*sizes.start(), *sizes.end());
    let tests = Tests::new(sizes.clone()).each(least..=4).group([2, least, 2]).each([most]);
    tests.group(sizes.clone()).group(sizes.rev())
}

/// Every size, with three names for the pegs after it.
pub fn named_pegs(sizes: RangeInclusive<u32>) -> Tests {
    const NAMES: [&str; 5] = ["a b c", "x y z", "c a b", "3 1 2", "Q P R"];
    let cases = sizes.clone().zip(NAMES.iter().cycle()).map(|(n, names)| format!("{n} {names}"));
    let random = |rng: &mut Rng, n| {
        format!("{n} {}", joined(&rng.shuffled("abcxyzABC123".chars())[..3], " "))
    };
    Tests::new(sizes).each(cases).random(random).random_up_to(8)
}

/// Sizes for the four-peg counts: both sides of the places where the step doubles.
pub fn around_triangular(sides: impl IntoIterator<Item = u32>) -> impl Iterator<Item = u32> {
    let triangular = |side: u32| (u64::from(side) * u64::from(side + 1) / 2) as u32;
    sides.into_iter().map(triangular).flat_map(|n| [n - 1, n, n + 1])
}

// Cases `n k`, for move k of n disks.

fn all_steps(disks: u32, first: u128) -> impl Iterator<Item = String> {
    (first..1 << disks).map(move |step| format!("{disks} {step}"))
}

/// The first and the last move, and those around the largest two disks' moves.
fn key_steps(disks: u32) -> impl Iterator<Item = String> {
    let (half, quarter) = (1u128 << (disks - 1), 1u128 << disks >> 2);
    let steps = [1, quarter + 1, half - 1, half, half + 1, half + quarter, 2 * half - 1];
    let steps = steps.into_iter().filter(move |step| (1..2 * half).contains(step));
    steps.map(move |step| format!("{disks} {step}"))
}

/// Any move, or the move of a large disk, or one next to such a move.
fn random_step(rng: &mut Rng, disks: u32) -> String {
    let (total, zeros) = ((1u128 << disks) - 1, rng.below(2) * rng.below(disks as usize));
    let step = (rng.wide_below(total + 1) >> zeros | 1) << zeros;
    format!("{disks} {}", (step + rng.pick(&[0, 1, 1, 2]) - 1).clamp(1, total))
}

fn steps(sizes: RangeInclusive<u32>, first: u128) -> Tests {
    Tests::new(sizes).random(random_step).limit(move |values| values[1] >= first)
}

/// One case in a test.
pub fn single_steps(sizes: RangeInclusive<u32>) -> Tests {
    let (least, most) = (*sizes.start(), *sizes.end());
    let large = [32, 33, 55, most - 1, most].into_iter().filter(|&disks| disks <= most);
    let small = (least..=4).flat_map(|disks| all_steps(disks, 1));
    steps(sizes, 1).each(small).each_random(5..=most).each(large.flat_map(key_steps))
}

/// Many cases in a test, with k from `first`.
pub fn grouped_steps(sizes: RangeInclusive<u32>, first: u128, most_cases: usize) -> Tests {
    let least = *sizes.start();
    let tests = steps(sizes.clone(), first).most_cases(most_cases);
    let tests = tests.each([format!("{least} {first}")]);
    let tests = (least..=5).fold(tests, |tests, disks| tests.group(all_steps(disks, first)));
    tests.group(sizes.clone().flat_map(key_steps)).group_random(sizes.cycle().take(1000))
}

// Positions on three pegs.

pub fn tower(disks: u32, peg: Peg) -> Position {
    Position::new(vec![peg; disks as usize])
}

pub fn all_positions(disks: u32) -> impl Iterator<Item = Position> {
    let pegs = move |code: usize| (0..disks).map(move |at| Peg::ALL[code / 3usize.pow(at) % 3]);
    (0..3usize.pow(disks)).map(move |code| Position::new(pegs(code).collect()))
}

/// Random pegs, sometimes in long runs.
pub fn any_position(rng: &mut Rng, disks: u32) -> Position {
    let (run, mut peg) = (rng.pick(&[1, 1, 1, 4, disks as usize + 1]), rng.pick(&Peg::ALL));
    let mut next = |_| {
        if rng.below(run) == 0 {
            peg = rng.pick(&Peg::ALL);
        }
        peg
    };
    Position::new((0..disks).map(&mut next).collect())
}

/// A position in the shortest transfer from A to `to`.
pub fn on_the_way(rng: &mut Rng, disks: u32, mut to: Peg) -> Position {
    let (mut from, mut pegs) = (Peg::A, Vec::new());
    for _ in 0..disks {
        let (has_moved, spare) = (rng.below(2) == 1, from.third(to));
        pegs.push(if has_moved { to } else { from });
        (from, to) = if has_moved { (spare, to) } else { (from, spare) };
    }
    pegs.reverse();
    Position::new(pegs)
}

/// On the way to `to`, or there but for one disk, or on the way to the other peg.
pub fn near_the_way(rng: &mut Rng, disks: u32, to: Peg) -> Position {
    let to = rng.pick(&[to, to, to, to, to, Peg::A.third(to)]);
    let mut pegs = on_the_way(rng, disks, to).pegs().to_vec();
    if rng.below(2) == 0 {
        pegs[rng.skewed(0..=disks - 1) as usize] = rng.pick(&Peg::ALL);
    }
    Position::new(pegs)
}

/// A position from which it takes this many moves to gather the disks on `goal`.
pub fn at_distance(disks: u32, moves: u128, mut goal: Peg) -> Position {
    let mut pegs = Vec::new();
    for bit in (0..disks).rev() {
        let peg = Peg::ALL[(goal as usize + (moves >> bit & 1) as usize) % 3];
        pegs.insert(0, peg);
        goal = peg.third(goal);
    }
    Position::new(pegs)
}

/// The three towers, and each of them with a stray smallest or largest disk.
pub fn near_towers(disks: u32) -> impl Iterator<Item = Position> {
    let stray = move |peg: Peg, disk: u32, other: usize| {
        let mut pegs = vec![peg; disks as usize];
        pegs[disk as usize - 1] = Peg::ALL[(peg as usize + other) % 3];
        Position::new(pegs)
    };
    Peg::ALL
        .into_iter()
        .flat_map(move |peg| [stray(peg, 1, 0), stray(peg, 1, 1), stray(peg, disks, 2)])
}

// Pairs of positions: a start and a goal.

pub type Pair = [Position; 2];

pub fn all_pairs(disks: u32) -> impl Iterator<Item = Pair> {
    all_positions(disks)
        .flat_map(move |start| all_positions(disks).map(move |goal| [start.clone(), goal]))
}

/// A pair for which moving the largest disk once and moving it twice take almost as many moves.
pub fn near_tie(rng: &mut Rng, disks: u32) -> Pair {
    let order = rng.shuffled(Peg::ALL);
    let (from, to, third) = (order[0], order[1], order[2]);
    let mut ends = [vec![from], vec![to]];
    // For each end, where the smaller disks must gather under the first plan and the second.
    let mut goals = [[third, to], [third, from]];
    // What the first plan costs more than the second, in units of the current disk's weight.
    let mut lead = -1i32;
    while ends[0].len() < disks as usize {
        let pegs = [rng.pick(&Peg::ALL), rng.pick(&Peg::ALL)];
        let extra = |end: usize| {
            i32::from(pegs[end] == goals[end][1]) - i32::from(pegs[end] == goals[end][0])
        };
        let next = 2 * lead + extra(0) + extra(1);
        if next.abs() <= 1 || ends[0].len() + 2 >= disks as usize {
            lead = next;
            for end in 0..2 {
                ends[end].push(pegs[end]);
                goals[end] = goals[end].map(|goal| goal.third(pegs[end]));
            }
        }
    }
    ends.map(|pegs| Position::new(pegs.into_iter().rev().collect()))
}

/// Two positions that differ in the `moving` smallest disks at most.
pub fn any_pair(rng: &mut Rng, disks: u32, moving: u32) -> Pair {
    let moving = disks.min(moving);
    let moving = if rng.below(3) == 0 { rng.within(1..=moving) } else { moving };
    let ends = match rng.below(2) {
        0 => near_tie(rng, moving),
        _ => [any_position(rng, moving), any_position(rng, moving)],
    };
    let base = any_position(rng, disks - moving);
    ends.map(|end| Position::new([end.pegs(), base.pegs()].concat()))
}

/// Many cases in a test, each as n and two lines of peg numbers.
pub fn grouped_pairs(sizes: RangeInclusive<u32>, most_cases: usize) -> Tests {
    let (most, usual) = (*sizes.end(), 70.min(*sizes.end()));
    let tests = Tests::new(sizes).most_cases(most_cases).random_up_to(most.min(2000));
    let tests = tests.random(|rng, disks| pair_of_numbers(any_pair(rng, disks, disks)));
    let tests =
        (1..=3).fold(tests, |tests, disks| tests.group(all_pairs(disks).map(pair_of_numbers)));
    let towers = |disks| pair_of_numbers([tower(disks, Peg::A), tower(disks, Peg::C)]);
    let tests = tests.group((1..=usual).map(towers)).group_random((4..=usual).cycle().take(300));
    tests.each([towers(most)]).each_random([most; 4])
}

/// The small pairs for one case in a test: all of two disks, and every detour or near tie of three.
pub fn small_pairs() -> impl Iterator<Item = Pair> {
    let is_close = |[start, goal]: &Pair| {
        let (from, to) = (start.pegs()[2], goal.pegs()[2]);
        let twice = gathering_moves(start, 2, to) + 5 + gathering_moves(goal, 2, from);
        from != to && twice <= moves_moving_once(start, goal) + 1
    };
    all_pairs(1).chain(all_pairs(2)).chain(all_pairs(3).filter(is_close))
}

fn gathering_moves(position: &Position, disks: u32, goal: Peg) -> u128 {
    position.gathering(disks, goal).map(|key| 1 << (key.disk - 1)).sum()
}

/// The length of the usual way, in which the largest misplaced disk moves once.
pub fn moves_moving_once(start: &Position, goal: &Position) -> u128 {
    let largest = start.pegs().iter().zip(goal.pegs()).rposition(|(a, b)| a != b);
    largest.map_or(0, |index| {
        let third = start.pegs()[index].third(goal.pegs()[index]);
        gathering_moves(start, index as u32, third) + 1 + gathering_moves(goal, index as u32, third)
    })
}

// Positions as text.

/// The peg of each disk as 1, 2 or 3, the smallest disk first.
pub fn peg_numbers(position: &Position, between: &str) -> String {
    joined(position.pegs().iter().map(|peg| peg.number()), between)
}

pub fn peg_letters(position: &Position) -> String {
    position.pegs().iter().map(|&peg| ['A', 'B', 'C'][peg as usize]).collect()
}

/// One line for each peg: its number of disks, and then those disks from the bottom up.
pub fn counted_piles(position: &Position) -> String {
    let pile = |peg| [position.pile(peg).count() as u32].into_iter().chain(position.pile(peg));
    joined(Peg::ALL.map(|peg| joined(pile(peg), " ")), "\n")
}

pub fn pair_of_numbers([start, goal]: Pair) -> String {
    format!("{}\n{}\n{}", start.pegs().len(), peg_numbers(&start, " "), peg_numbers(&goal, " "))
}
