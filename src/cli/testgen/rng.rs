//! Seeded random numbers, the same on every machine.

use std::ops::RangeInclusive;

pub struct Rng(pub u64);

impl Rng {
    /// A number from 0 to `bound - 1`.
    pub fn wide_below(&mut self, bound: u128) -> u128 {
        (0..4).fold(0, |wide, _| wide << 32 | u128::from(self.next())) % bound
    }

    /// The same, for a bound that is far below 2^32.
    pub fn below(&mut self, bound: usize) -> usize {
        self.next() as usize % bound
    }

    pub fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        range.start() + self.wide_below(u128::from(range.end() - range.start()) + 1) as u32
    }

    /// Like `within`, but half the time a number with few digits is as likely as one with many.
    pub fn skewed(&mut self, range: RangeInclusive<u32>) -> u32 {
        let span = range.end() - range.start();
        let shift = self.below(2) * self.below(span.max(1).ilog2() as usize + 1);
        range.start() + self.within(0..=span >> shift)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
        items
    }

    fn next(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        // The low bits of such a generator repeat early.
        (self.0 >> 32) as u32
    }
}
