//! What each problem's `problem.rs` declares.

use super::format::Format;
use super::game::Game;
use super::judges::{self, Judge};
use super::tests::{Layout, Tests};
use hanoi::solution::{Input, Output, Result};
use std::fmt;

pub type Rules = fn(&mut Input) -> Result<Option<Game>>;
pub type Solve = fn(&mut Input, &mut Output) -> Result<()>;

#[derive(Clone, Copy)]
pub struct Facts {
    pub judge: &'static Judge,
    /// The problem's number or code on its judge.
    pub id: &'static str,
    pub title: &'static str,
    pub url: &'static str,
    /// Its ids on other judges, and its other addresses.
    pub also: &'static [&'static str],
    /// The task in a few words, for lists.
    pub summary: &'static str,
    #[cfg_attr(not(test), allow(dead_code))]
    pub family: Family,
    pub level: Level,
    pub time_limit: Limit<Seconds>,
    pub memory_limit: Limit<Megabytes>,
    /// A nudge that does not give the answer away.
    pub hint: &'static str,
    pub layout: Layout,
    pub tests: fn() -> Tests,
    pub checker: Checker,
    pub dispute: Option<Dispute>,
}

impl Facts {
    /// The values of the facts that a problem leaves out.
    pub const DEFAULT: Facts = Facts {
        judge: &judges::SCHOOL,
        id: "",
        title: "",
        url: "",
        also: &[],
        summary: "",
        family: Family::Classic,
        level: Level::Beginner,
        time_limit: Limit::Guess(Seconds(2.0)),
        memory_limit: Limit::Guess(Megabytes(256)),
        hint: "",
        layout: Layout::One,
        tests: Tests::no_input,
        checker: Checker::Text,
        dispute: None,
    };

    /// Such as `CSES 2165: Tower of Hanoi`.
    pub fn heading(&self) -> String {
        format!("{}: {}", format!("{} {}", self.judge.name, self.id).trim_end(), self.title)
    }
}

/// How an output is checked.
#[derive(Clone, Copy)]
pub enum Checker {
    /// It is compared with the solution's output.
    Text,
    /// It is a plain listing in this format, which also gives the submissions in all languages.
    Listing(fn() -> Format),
    /// Its moves are replayed, and one list is right. The function reads a case and gives its rules, or `None` if the
    /// answer to this input lists no moves.
    Replay(Rules),
    /// The same, but several lists can be right.
    ReplayAny(Rules),
}

/// For a problem where solutions that are known to be accepted miss the true minimum.
#[derive(Clone, Copy)]
pub enum Dispute {
    /// The checker wants the true minimum. This solution moves the largest misplaced disk once.
    AlsoMovingOnce(Solve),
    /// The checker wants that disk to move once. This solution finds the true minimum.
    AlsoTrueMinimum(Solve),
}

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

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Family {
    Classic,
    Listings,
    Counts,
    MoveK,
    OnTheWay,
    AnyPosition,
    RestrictedMoves,
    EqualDisks,
    MorePegs,
    Refereeing,
}

/// How hard a problem is, by our own estimate.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Level {
    Beginner,
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Level {
    pub fn word(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}
