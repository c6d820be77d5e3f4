//! The built-in test inputs: within each judge's limits, samples first, then from small to large.

use super::dice::Dice;
use hanoi::cases::Cases;
use hanoi::position::Position;
use hanoi::tower::{Peg, Transfer};
use std::fmt::Display;

/// A problem's tests. Each is a group of cases, and each case is text without its last line break.
pub struct Tests {
    pub layout: Cases,
    pub groups: Vec<Vec<String>>,
}

impl Tests {
    pub fn new(layout: Cases) -> Tests {
        Tests { layout, groups: Vec::new() }
    }

    /// Adds a test for each case.
    pub fn each(self, cases: impl IntoIterator<Item = impl Display>) -> Tests {
        cases.into_iter().fold(self, |tests, case| tests.group([case]))
    }

    /// Adds one test with all these cases.
    pub fn group(mut self, cases: impl IntoIterator<Item = impl Display>) -> Tests {
        let group: Vec<_> = cases.into_iter().map(|case| case.to_string()).collect();
        if !self.groups.contains(&group) {
            self.groups.push(group);
        }
        self
    }

    pub fn inputs(&self) -> Vec<String> {
        self.groups.iter().map(|group| self.input(group)).collect()
    }

    pub fn input(&self, cases: &[String]) -> String {
        let text: String = cases.iter().flat_map(|case| [case, "\n"]).collect();
        match self.layout {
            Cases::Counted => format!("{}\n{text}", cases.len()),
            Cases::UntilZero => text + "0\n",
            Cases::UntilTwoZeros => text + "0 0\n",
            _ => text,
        }
    }
}

fn single(cases: impl IntoIterator<Item = impl Display>) -> Tests {
    Tests::new(Cases::One).each(cases)
}

fn random<T>(count: usize, mut make: impl FnMut(&mut Dice) -> T) -> Vec<T> {
    let mut dice = Dice(count as u64);
    (0..count).map(|_| make(&mut dice)).collect()
}

fn joined(items: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

fn total(disks: u32) -> u128 {
    (1 << disks) - 1
}

pub fn none() -> Tests {
    Tests::new(Cases::One).group([""; 0])
}

/// Every size from 1 to `most`.
pub fn sizes(samples: &[u32], most: u32) -> Tests {
    single(samples).each(1..=most)
}

/// Small sizes, those where the built-in number types give out, and then `large`.
pub fn wide_sizes(samples: &[u32], small: u32, large: &[u32]) -> Tests {
    sizes(samples, small).each([31, 32, 33, 53, 54, 63, 64, 65]).each(large)
}

pub fn named_pegs(sample: &str, most: u32) -> Tests {
    let names = ["a b c", "x y z", "c a b", "3 1 2", "Q P R"].iter().cycle();
    single([sample]).each((1..=most).zip(names).map(|(n, names)| format!("{n} {names}")))
}

/// Cases that are one size each.
pub fn many_sizes(layout: Cases, sample: &[u32], least: u32, most: u32) -> Tests {
    let tests = Tests::new(layout);
    let tests = if sample.is_empty() { tests } else { tests.group(sample) };
    let tests = tests.each(least..=4).group([2, least, 2]).group(least..=12).each([most]);
    let shuffled = random(most.clamp(1000, 10_000) as usize, |dice| dice.roll(most));
    tests.group((least..=most).rev()).group(shuffled)
}

/// `n k` for every k from `first`.
fn all_steps(disks: u32, first: u128) -> Vec<String> {
    (first..=total(disks)).map(|step| format!("{disks} {step}")).collect()
}

/// `n k` for the first, the middle and the last move, and one of no note.
fn key_steps(sizes: &[u32]) -> Vec<String> {
    let mut dice = Dice(1);
    let steps = |&n: &u32| {
        let steps = [1, total(n) / 2 + 1, 1 + dice.wide_below(total(n)), total(n)];
        steps.map(|step| format!("{n} {step}"))
    };
    sizes.iter().flat_map(steps).collect()
}

pub fn one_step(samples: &[&str], large: &[u32]) -> Tests {
    single(samples).each((1..=3).flat_map(|n| all_steps(n, 1))).each(key_steps(large))
}

/// Cases `n k`, with n from `least` to `most` and k from `first`.
pub fn many_steps(layout: Cases, sample: &[&str], [least, most]: [u32; 2], first: u128) -> Tests {
    let tests = Tests::new(layout).group(sample).each([format!("{least} {first}")]);
    let tests = (least..=5).fold(tests, |tests, disks| tests.group(all_steps(disks, first)));
    let shuffled = random(1000, |dice| {
        let disks = least - 1 + dice.roll(most - least + 1);
        format!("{disks} {}", 1 + dice.wide_below(total(disks)))
    });
    tests.group(key_steps(&[31, 32, 33])).group(key_steps(&[most - 1, most])).group(shuffled)
}

pub fn disk_counts() -> Tests {
    let all = |most| (1..=most).flat_map(|n| (1..=n).map(move |disk| format!("{n} {disk}")));
    let tests = Tests::new(Cases::Counted).group(["60 1", "3 1"]).each(all(2)).group(all(5));
    tests.group(["32 1", "33 1", "60 60"]).group(all(60))
}

pub fn equal_disks() -> Tests {
    let sample = ["1 1000\n2", "5 1000\n1 1 1 1 1", "5 1000\n2 2 2 2 2", "5 1000\n1 2 1 2 1"];
    let small = ["1 1000\n1", "1 1\n1", "1 3\n3", "2 1000\n2 1", "2 1000\n1 2", "2 1000\n3 2"];
    let case = |dice: &mut Dice, sizes, most| {
        let groups = joined((0..sizes).map(|_| dice.roll(most)), " ");
        format!("{sizes} {}\n{groups}", dice.roll(1_000_000))
    };
    let tests = Tests::new(Cases::UntilEnd).group(sample).each(small);
    tests.group(random(20, |dice| case(dice, 5, 3))).group(random(200, |d| case(d, 100, 100_000)))
}

pub fn printed_positions() -> Tests {
    let tests = Tests::new(Cases::UntilTwoZeros).group(["64 2", "8 45"]).each(["1 0", "1 1"]);
    tests.group(["2 3", "3 0", "3 7"]).group(["249 20", "250 20"]).each(["16 65535", "250 65535"])
}

fn all_positions(disks: u32) -> impl Iterator<Item = Position> {
    let pegs = move |code: usize| (0..disks).map(move |at| Peg::ALL[code / 3usize.pow(at) % 3]);
    (0..3usize.pow(disks)).map(move |code| Position::new(pegs(code).collect()))
}

fn any_position(dice: &mut Dice, disks: u32) -> Position {
    Position::new((0..disks).map(|_| dice.pick(&Peg::ALL)).collect())
}

/// The start, the end, the middle of the way to `to`, and that with a stray smallest disk.
fn telling_positions(disks: u32, to: Peg) -> Vec<Position> {
    let after = |to, moves| Position::after(Transfer { disks, from: Peg::A, to }, moves);
    let moves = Dice(disks.into()).wide_below(total(disks));
    let mut positions = vec![after(to, 0), after(to, total(disks)), after(Peg::A.third(to), moves)];
    let larger = after(to, moves).pegs()[1..].to_vec();
    positions.extend(Peg::ALL.map(|peg| Position::new([&[peg], &larger[..]].concat())));
    positions
}

fn peg_numbers(position: &Position, between: &str) -> String {
    joined(position.pegs().iter().map(|peg| peg.number()), between)
}

fn counted_piles(position: &Position) -> String {
    let pile = |peg| [position.pile(peg).count() as u32].into_iter().chain(position.pile(peg));
    joined(Peg::ALL.map(|peg| joined(pile(peg), " ")), "\n")
}

pub fn unsorted_piles() -> Tests {
    let small = (1..=2).flat_map(all_positions);
    let large = [5, 33, 50].into_iter().flat_map(|disks| telling_positions(disks, Peg::C));
    let tests = single(["1 3\n2 2 1\n0", "1 3\n0\n2 2 1"]).each(small.map(|p| counted_piles(&p)));
    tests.each(["2 1 2\n0\n0", "1 3\n2 1 2\n0"]).each(large.map(|p| counted_piles(&p)))
}

pub fn pegs_of_disks() -> Tests {
    let large = [5, 30, 31].into_iter().flat_map(|disks| telling_positions(disks, Peg::B));
    let text = |p: Position| format!("{}\n{}", p.pegs().len(), peg_numbers(&p, "\n"));
    single(["3\n3\n3\n1"]).each((1..=2).flat_map(all_positions).chain(large).map(text))
}

pub fn many_piles() -> Tests {
    let text = |p: Position| format!("{}\n{}", p.pegs().len(), counted_piles(&p));
    let sample = [
        "3\n1 3\n1 2\n1 1",
        "3\n1 3\n1 1\n1 2",
        "6\n3 6 5 4\n1 1\n2 3 2",
        "6\n3 6 5 4\n2 3 2\n1 1",
        "3\n1 3\n1 2\n1 1",
        "20\n2 20 17\n2 19 18\n16 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1",
    ];
    let tests = Tests::new(Cases::Counted).group(sample).each(all_positions(1).map(text));
    let tests = (1..=5).fold(tests, |tests, disks| tests.group(all_positions(disks).map(text)));
    tests.group((6..=64).flat_map(|disks| telling_positions(disks, Peg::C)).map(text))
}

/// The largest disk must cross where the others stand, so it does better to move twice.
fn detour(disks: usize) -> [Position; 2] {
    [(Peg::C, Peg::A), (Peg::A, Peg::C)]
        .map(|(small, large)| Position::new([vec![small; disks - 1], vec![large]].concat()))
}

pub fn listed_routes() -> Tests {
    let text = |[start, goal]: [Position; 2]| {
        format!("{}\n{}\n{}", start.pegs().len(), counted_piles(&start), counted_piles(&goal))
    };
    // The same larger disks under both ends keep the way within the promised 32767 moves.
    let on_base = |ends: [Position; 2], disks: usize| {
        let base = any_position(&mut Dice(1), (disks - ends[0].pegs().len()) as u32);
        ends.map(|end| Position::new([end.pegs(), base.pegs()].concat()))
    };
    let mut dice = Dice(2);
    let mut any = |disks| [(); 2].map(|()| any_position(&mut dice, disks));
    let towers = [Peg::A, Peg::C].map(|peg| Position::new(vec![peg; 15]));
    let (same, one) = ("1\n1 1\n0\n0\n1 1\n0\n0", "1\n1 1\n0\n0\n0\n0\n1 1");
    let tie = "2\n1 1\n1 2\n0\n1 2\n1 1\n0";
    single(["5\n3 3 2 1\n2 5 4\n0\n1 2\n3 5 4 3\n1 1", same, one, tie])
        .each([detour(3), on_base(detour(3), 4)].map(text))
        .each([4, 5, 6, 8, 10, 12].map(&mut any).map(text))
        .each([detour(15), on_base(detour(9), 45), on_base(any(14), 45)].map(text))
        .each([text(on_base(towers, 45))])
}

/// With the disputed cases: we hold programs to the true minimum.
pub fn counted_routes() -> Tests {
    let text = |[start, goal]: [Position; 2]| {
        let (start_pegs, goal_pegs) = (peg_numbers(&start, " "), peg_numbers(&goal, " "));
        format!("{}\n{start_pegs}\n{goal_pegs}", start.pegs().len())
    };
    let pairs =
        |n| all_positions(n).flat_map(move |a| all_positions(n).map(move |b| [a.clone(), b]));
    let any = |count, disks| random(count, |dice| [(); 2].map(|()| any_position(dice, disks)));
    let towers = |disks| [Peg::A, Peg::C].map(|peg| Position::new(vec![peg; disks]));
    Tests::new(Cases::UntilZero)
        .group(["3\n1 1 1\n2 2 2", "3\n1 2 3\n3 2 1", "4\n1 1 1 1\n1 1 1 1"])
        .group(pairs(1).map(text))
        .group(pairs(2).map(text))
        .each([text(detour(3))])
        .group(pairs(3).map(text))
        .group([32, 33, 60].map(towers).map(text))
        .group(any(100, 60).into_iter().map(text))
}

pub fn gatherings() -> Tests {
    let text = |position: Position| {
        let heights = joined(Peg::ALL.map(|peg| position.pile(peg).count()), " ");
        let piles = joined(Peg::ALL.map(|peg| joined(position.pile(peg), " ")), "\n");
        format!("{}\n{heights}\n{piles}", position.pegs().len())
    };
    let mut dice = Dice(3);
    let large = [5, 20, 21, 65, 1000, 100_000].map(|disks| any_position(&mut dice, disks));
    let [tall, _] = detour(100_000);
    let positions = (1..=2).flat_map(all_positions).chain(large).chain([tall]);
    single(["7\n2 1 4\n2 1\n3\n7 6 5 4"]).each(positions.map(text))
}

pub fn rankings() -> Tests {
    let samples = ["3\nAB BC CA BA CB AC", "2\nAB BA CA BC CB AC"];
    // One ranking for each way in which the count can grow, and one that ends on C.
    let kinds =
        ["AB BC CA BA CB AC", "AB BC CB AC BA CA", "AB BA CA BC CB AC", "AC CB BA AB BC CA"];
    single(samples)
        .each([1, 2, 3, 4, 10, 21, 30].iter().flat_map(|n| kinds.map(|k| format!("{n}\n{k}"))))
}

pub fn prices() -> Tests {
    let samples =
        ["0 1 1\n1 0 1\n1 1 0\n3", "0 2 2\n1 0 100\n1 2 0\n3", "0 2 1\n1 0 100\n1 2 0\n5"];
    let mut tables = random(2, |dice| [(); 6].map(|()| dice.roll(10_000)));
    tables.extend([[1, 10_000, 1, 1, 10_000, 1], [1, 10_000, 10_000, 1, 1, 10_000], [10_000; 6]]);
    let text = |n, [a, b, c, d, e, f]: [u32; 6]| format!("0 {a} {b}\n{c} 0 {d}\n{e} {f} 0\n{n}");
    single(samples)
        .each([1, 2, 4, 20, 40].iter().flat_map(|n| tables.iter().map(move |&t| text(n, t))))
}

pub fn four_rods() -> Tests {
    let mut dice = Dice(4);
    let any = [3, 4, 5, 6, 8, 10, 10]
        .map(|n| format!("{n}\n{}", joined((0..n).map(|_| dice.roll(4)), " ")));
    let solved_and_farthest = [1, 4].map(|rod| format!("10\n{}", joined([rod; 10], " ")));
    single(["3\n1 4 1", "1\n1", "1\n4", "2\n1 2", "2\n3 3"]).each(any).each(solved_and_farthest)
}

pub fn disks_and_pegs() -> Tests {
    let sizes = [(5, 4), (1, 4), (2, 4), (3, 4), (4, 5), (1, 65), (10, 5), (20, 4), (30, 6)];
    let largest = [65, 64, 8, 5, 4].map(|pegs| (64, pegs));
    single(sizes.iter().chain(&largest).map(|(disks, pegs)| format!("{disks} {pegs}")))
}
