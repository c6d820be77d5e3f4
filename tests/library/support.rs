//! What the twins share: the textbook recursion, and random numbers.

/// Disk, from and to, with pegs counted from 0.
pub type Step = (u32, usize, usize);

pub fn recursion(disks: u32, from: usize, to: usize) -> Vec<Step> {
    if disks == 0 {
        return Vec::new();
    }
    let spare = 3 - from - to;
    [recursion(disks - 1, from, spare), vec![(disks, from, to)], recursion(disks - 1, spare, to)]
        .concat()
}

/// A xorshift generator.
pub struct Rng(pub u64);

impl Rng {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9);
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 16) as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}
