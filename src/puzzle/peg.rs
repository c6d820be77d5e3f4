//! The three pegs.

/// One of the three pegs. `peg as usize` is 0, 1 or 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Peg {
    /// The left peg.
    A,
    /// The middle peg.
    B,
    /// The right peg.
    C,
}

impl Peg {
    /// The pegs from left to right.
    pub const ALL: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

    /// The peg that is neither this one nor `other`. If the two are equal, it is that peg.
    pub fn third(self, other: Peg) -> Peg {
        Peg::ALL[(6 - self as usize - other as usize) % 3]
    }

    /// 1, 2 or 3.
    pub fn number(self) -> u32 {
        self as u32 + 1
    }
}

impl std::fmt::Display for Peg {
    /// Prints `A`, `B` or `C`.
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.pad(["A", "B", "C"][*self as usize])
    }
}
