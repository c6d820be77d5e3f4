//! Seeded random numbers, the same on every machine.

pub struct Dice(pub u64);

impl Dice {
    /// A number from 0 to `bound - 1`.
    pub fn wide_below(&mut self, bound: u128) -> u128 {
        let mut wide = 0;
        for _ in 0..4 {
            self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            // The low bits of such a generator repeat early.
            wide = wide << 32 | u128::from(self.0 >> 32);
        }
        wide % bound
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.wide_below(bound as u128) as usize
    }

    /// A number from 1 to `most`.
    pub fn roll(&mut self, most: u32) -> u32 {
        1 + self.wide_below(most.into()) as u32
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}
