//! A judge's way of printing moves, as data.

use crate::peg::Peg;

/// The most disks that a listing takes: their moves are counted in a `u64`.
pub const MAX_DISKS: u32 = 64;

/// How a judge prints the moves that take a tower from its first peg to its goal.
///
/// The four texts are templates. `line` may hold `{step}`, `{disk}`, `{from}`, `{to}` and
/// `{spare}`; all may hold `{n}`, `{total}` and `{case}`. Outside `line`, `{from}`, `{to}` and
/// `{spare}` are those of the whole tower. `{step:3}`, `{step:03}` and `{step:<3}` pad a number as
/// `format!` does. `{{` and `}}` are braces.
///
/// ```
/// # use hanoi::{listing::Listing, solution::run_on};
/// let listing = Listing::new("{step}. {from} to {to}\n").pegs(["left", "middle", "right"]);
/// let mut printed = Vec::new();
/// run_on(&mut std::io::empty(), &mut printed, |_, out| listing.write(2, out))?;
/// assert_eq!(printed, b"1. left to middle\n2. left to right\n3. middle to right\n");
/// # Ok::<(), hanoi::solution::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Listing<'a> {
    /// Before the first move.
    pub before: &'a str,
    /// One move, with its line break if it has one.
    pub line: &'a str,
    /// Between two moves.
    pub separator: &'a str,
    /// After the last move.
    pub after: &'a str,
    /// The pegs' names, from left to right.
    pub pegs: [&'a str; 3],
    /// Where the tower ends: B or C.
    pub goal: Peg,
    /// The value of `{case}`.
    pub case: u64,
}

impl<'a> Listing<'a> {
    /// Moves alone, from A to C on pegs named `A`, `B` and `C`.
    pub const fn new(line: &'a str) -> Self {
        let pegs = ["A", "B", "C"];
        Listing { before: "", line, separator: "", after: "", pegs, goal: Peg::C, case: 1 }
    }

    /// Sets the text before the first move.
    pub const fn before(self, before: &'a str) -> Self {
        Listing { before, ..self }
    }

    /// Sets the text between two moves.
    pub const fn separator(self, separator: &'a str) -> Self {
        Listing { separator, ..self }
    }

    /// Sets the text after the last move.
    pub const fn after(self, after: &'a str) -> Self {
        Listing { after, ..self }
    }

    /// Names the pegs.
    pub const fn pegs(self, pegs: [&'a str; 3]) -> Self {
        Listing { pegs, ..self }
    }

    /// Sets where the tower ends: B or C. Panics on A, where the tower starts.
    pub const fn goal(self, goal: Peg) -> Self {
        assert!(!matches!(goal, Peg::A), "the goal must be B or C, since the tower starts on A");
        Listing { goal, ..self }
    }

    /// Sets the value of `{case}`.
    pub const fn case(self, case: u64) -> Self {
        Listing { case, ..self }
    }
}
