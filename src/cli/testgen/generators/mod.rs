//! Test generators that several problems share.

mod lists;
mod positions;

pub use lists::*;
pub use positions::*;

use super::rng::Rng;
use super::TestPlan;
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

/// Orders of 1 to n that defeat the usual choices of a pivot, each also reversed and mirrored.
pub fn hard_orders(n: u32) -> Vec<Vec<u32>> {
    let (odd, even) = ((1..=n).step_by(2), (1..=n / 2).map(|half| 2 * half));
    let sorted: Vec<_> = (1..=n).collect();
    let odd_then_even = odd.clone().chain(even.clone()).collect();
    let organ_pipe = odd.chain(even.rev()).collect();
    let zigzag = (0..n).map(|at| if at % 2 == 0 { 1 + at / 2 } else { n - at / 2 }).collect();
    let mut by_low_bits = sorted.clone();
    by_low_bits.sort_by_key(|disk| disk.reverse_bits());
    let mut orders = Vec::new();
    for order in [sorted, odd_then_even, organ_pipe, zigzag, by_low_bits] {
        orders.push(order.iter().rev().copied().collect());
        orders.push(order.iter().map(|disk| n + 1 - disk).collect());
        orders.push(order);
    }
    orders
}

// Cases that are one size.

/// One case in a test: every size.
pub fn every_size(sizes: RangeInclusive<u32>) -> TestPlan {
    TestPlan::new(sizes.clone()).each(sizes)
}

/// Many cases in a test: every size, also falling and repeated, to catch state that is kept.
pub fn every_size_in_groups(sizes: RangeInclusive<u32>) -> TestPlan {
    let (least, most) = (*sizes.start(), *sizes.end());
    let tests = TestPlan::new(sizes.clone()).each(least..=4).group([2, least, 2]).each([most]);
    tests.group(sizes.clone()).group(sizes.rev())
}

/// Every size, with three names for the pegs after it.
pub fn named_pegs(sizes: RangeInclusive<u32>) -> TestPlan {
    const NAMES: [&str; 5] = ["a b c", "x y z", "c a b", "3 1 2", "Q P R"];
    let cases = sizes.clone().zip(NAMES.iter().cycle()).map(|(n, names)| format!("{n} {names}"));
    let random =
        |rng: &mut Rng, n| format!("{n} {}", joined(&rng.shuffled("abcxyzABC".chars())[..3], " "));
    TestPlan::new(sizes).each(cases).random(random).random_up_to(8)
}

/// Sizes for the four-peg counts: both sides of the places where the step doubles.
pub fn around_triangular(sides: impl IntoIterator<Item = u32>) -> impl Iterator<Item = u32> {
    let triangular = |side: u32| (u64::from(side) * u64::from(side + 1) / 2) as u32;
    sides.into_iter().map(triangular).flat_map(|n| [n - 1, n, n + 1])
}

// Cases `n k`, for move k of n disks.

pub fn all_steps(disks: u32, first: u128) -> impl Iterator<Item = String> {
    (first..1 << disks).map(move |step| format!("{disks} {step}"))
}

/// The first and the last move, and those around the largest two disks' moves.
pub fn key_steps(disks: u32) -> impl Iterator<Item = String> {
    let half = 1u128 << (disks - 1);
    let quarter = 1u128 << disks >> 2;
    let steps = [1, quarter + 1, half - 1, half, half + 1, half + quarter, 2 * half - 1];
    let steps = steps.into_iter().filter(move |step| (1..2 * half).contains(step));
    steps.map(move |step| format!("{disks} {step}"))
}

/// Any move, or the move of a large disk, or one next to such a move.
pub fn random_step(rng: &mut Rng, disks: u32) -> String {
    let total = (1u128 << disks) - 1;
    let zeros = rng.below(2) * rng.below(disks as usize);
    let step = (rng.wide_below(total + 1) >> zeros | 1) << zeros;
    format!("{disks} {}", (step + rng.pick(&[0, 1, 1, 2]) - 1).clamp(1, total))
}

fn steps(sizes: RangeInclusive<u32>, first: u128) -> TestPlan {
    TestPlan::new(sizes.clone()).random(random_step).validator(move |input| {
        let disks = input.number("n", sizes.clone())?;
        input.number("k", first..=(1 << disks) - 1)?;
        Ok(())
    })
}

/// One case in a test.
pub fn single_steps(sizes: RangeInclusive<u32>) -> TestPlan {
    let (least, most) = (*sizes.start(), *sizes.end());
    let large = [32, 33, 55, most - 1, most].into_iter().filter(|&disks| disks <= most);
    let small = (least..=4).flat_map(|disks| all_steps(disks, 1));
    steps(sizes, 1).each(small).each_random(5..=most).each(large.flat_map(key_steps))
}

/// Many cases in a test, with k from `first`.
pub fn grouped_steps(sizes: RangeInclusive<u32>, first: u128, most_cases: usize) -> TestPlan {
    let least = *sizes.start();
    let tests = steps(sizes.clone(), first).most_cases(most_cases);
    let tests = tests.each([format!("{least} {first}")]);
    let tests = (least..=5).fold(tests, |tests, disks| tests.group(all_steps(disks, first)));
    tests.group(sizes.clone().flat_map(key_steps)).group_random(sizes.cycle().take(1000))
}
