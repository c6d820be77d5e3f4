//! Positions on three pegs, pairs of them, and their text.

use super::joined;
use crate::testgen::rng::Rng;
use crate::testgen::TestPlan;
use hanoi::position::Position;
use hanoi::tower::Peg;
use std::ops::RangeInclusive;

pub fn tower(disks: u32, peg: Peg) -> Position {
    Position::new(vec![peg; disks as usize])
}

pub fn all_positions(disks: u32) -> impl Iterator<Item = Position> {
    let pegs = move |code: usize| (0..disks).map(move |at| Peg::ALL[code / 3usize.pow(at) % 3]);
    (0..3usize.pow(disks)).map(move |code| Position::new(pegs(code).collect()))
}

/// Random pegs, sometimes in long runs.
pub fn any_position(rng: &mut Rng, disks: u32) -> Position {
    let run = rng.pick(&[1, 1, 1, 4, disks as usize + 1]);
    let mut peg = rng.pick(&Peg::ALL);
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
    let mut from = Peg::A;
    let mut pegs = Vec::new();
    for _ in 0..disks {
        let has_moved = rng.below(2) == 1;
        let spare = from.third(to);
        pegs.push(if has_moved { to } else { from });
        (from, to) = if has_moved { (spare, to) } else { (from, spare) };
    }
    pegs.reverse();
    Position::new(pegs)
}

/// A position from the shortest transfer, usually the one to `to`. Half of the time, one disk is
/// then put on a random peg.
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
    let (from, to, spare) = (order[0], order[1], order[2]);
    let mut ends = [vec![from], vec![to]];
    // For each end, where the smaller disks must gather under the first plan and the second.
    let mut goals = [[spare, to], [spare, from]];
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
pub fn grouped_pairs(sizes: RangeInclusive<u32>, most_cases: usize) -> TestPlan {
    let most = *sizes.end();
    let usual = 70.min(*sizes.end());
    let tests = TestPlan::new(sizes).most_cases(most_cases).random_up_to(most.min(2000));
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
fn moves_moving_once(start: &Position, goal: &Position) -> u128 {
    let largest = start.pegs().iter().zip(goal.pegs()).rposition(|(a, b)| a != b);
    largest.map_or(0, |index| {
        let spare = start.pegs()[index].third(goal.pegs()[index]);
        gathering_moves(start, index as u32, spare) + 1 + gathering_moves(goal, index as u32, spare)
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

// Cups, which are stacked with the smallest at the bottom, and a bound m on the moves.

/// With an m that is just enough, and one that is just too small.
pub fn cup_cases(position: Position) -> Vec<String> {
    let cups = position.pegs().len() as u32;
    let mut place = 0;
    for (power, &tray) in (0..).zip(position.pegs().iter().rev()) {
        let within = if tray == Peg::B { 3u32.pow(power) - 1 - place } else { place };
        place = tray as u32 * 3u32.pow(power) + within;
    }
    let fewest = place.min(3u32.pow(cups) - 1 - place);
    let tray = |peg| {
        let pile: Vec<_> = position.pile(peg).collect();
        joined([pile.len() as u32].iter().chain(pile.iter().rev()), " ")
    };
    let trays = joined(Peg::ALL.map(tray), "\n");
    (fewest.max(2) - 1..=fewest.max(1))
        .rev()
        .map(|most| format!("{cups} {most}\n{trays}"))
        .collect()
}

pub fn cups() -> TestPlan {
    let plan = TestPlan::new(1..=15).validator(|input| {
        input.number("n", 1..=15)?;
        input.number("m", 1..=15_000_000)?;
        Ok(())
    });
    plan.random(|rng, cups| {
        let mut cases = cup_cases(any_position(rng, cups));
        let trays = cases[0].split_once('\n').unwrap_or_default().1;
        cases.push(format!("{cups} 15000000\n{trays}"));
        cases.swap_remove(rng.below(cases.len()))
    })
}
