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

impl<T: fmt::Display> fmt::Display for Limit<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Limit::Known(value) => write!(f, "{value}"),
            Limit::Guess(value) => write!(f, "{value} (our guess)"),
        }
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
