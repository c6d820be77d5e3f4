//! Limits on time and memory.

use std::fmt;

#[derive(Clone, Copy)]
pub enum Limit<T> {
    /// From the judge, or from a copy of its page.
    Known(T),
    /// Ours. It lets a sound textbook solution pass.
    Guess(T),
}

impl<T: Copy> Limit<T> {
    pub fn value(self) -> T {
        let (Limit::Known(value) | Limit::Guess(value)) = self;
        value
    }
}

/// A sentence to follow the two limits, if we have guessed one.
pub fn guessed(time: Limit<Seconds>, memory: Limit<Megabytes>) -> &'static str {
    match (time, memory) {
        (Limit::Known(_), Limit::Known(_)) => "",
        (Limit::Guess(_), Limit::Known(_)) => " The time is our guess.",
        (Limit::Known(_), Limit::Guess(_)) => " The memory is our guess.",
        (Limit::Guess(_), Limit::Guess(_)) => " Both are our guess.",
    }
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Seconds(pub f64);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Megabytes(pub u32);

impl Megabytes {
    pub fn bytes(self) -> u64 {
        u64::from(self.0) << 20
    }
}

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} s", self.0)
    }
}

impl fmt::Display for Megabytes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} MB", self.0)
    }
}
