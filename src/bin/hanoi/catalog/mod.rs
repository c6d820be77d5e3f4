//! The built-in problems: their sources, their headers and their tests.

pub mod dice;
mod inputs;
mod table;

pub use inputs::Tests;
pub use table::PROBLEMS;

use hanoi::listing::Listing;
use hanoi::position::Position;
use hanoi::solution::{Input, Output, Result};
use std::time::Duration;

/// What we assume where a judge's limit is not known.
pub const USUAL_TIME_LIMIT: Duration = Duration::from_secs(1);
/// Enough for a textbook program that flushes every line.
const CLASSIC_TIME_LIMIT: Duration = Duration::from_secs(10);

pub struct Problem {
    path: &'static str,
    pub source: &'static str,
    pub solve: fn(&mut Input, &mut Output) -> Result<()>,
    pub task: &'static str,
    pub tests: fn() -> Tests,
    pub rules: Rules,
}

/// How an answer is checked.
pub enum Rules {
    /// It is our text.
    Exact,
    /// It carries a tower of n disks.
    Tower(Listing<'static>),
    /// The same, with the pegs' names after n in the input.
    NamedPegs(Listing<'static>),
    /// A tower up to this many disks, and only the count above that.
    CountAbove(u32, Listing<'static>),
    /// A tower of at most this many disks, moving between neighbouring pegs.
    Neighbours(u32, Listing<'static>),
    /// Any shortest way between the two positions that are read, and then its length.
    AnyRoute(fn(&mut Input) -> Result<(Position, Position)>, Listing<'static>),
    /// Any way, for the disks and pegs that are read, with as few moves as the function says.
    ManyPegs(fn(&mut Input) -> Result<(usize, usize)>, fn(usize, usize) -> u128),
}

impl Problem {
    pub fn name(&self) -> &'static str {
        self.path.trim_start_matches("../").trim_end_matches(".rs")
    }

    /// The lines of the comment that opens the source.
    pub fn header(&self) -> impl Iterator<Item = &'static str> {
        let comments = self.source.lines().map_while(|line| line.strip_prefix("//!"));
        comments.map(|line| line.strip_prefix(' ').unwrap_or(line))
    }

    /// The judge's name for the problem, such as `CSES 2165`, and its title.
    pub fn id_and_title(&self) -> (&'static str, &'static str) {
        self.header().next().and_then(|line| line.split_once(": ")).unwrap_or_default()
    }

    /// Where else the problem is posed.
    pub fn other_ids(&self) -> impl Iterator<Item = &'static str> {
        self.header_items("- Also: ")
    }

    pub fn time_limit(&self) -> Duration {
        let usual = if self.is_classic() { CLASSIC_TIME_LIMIT } else { USUAL_TIME_LIMIT };
        self.limit(" s").map_or(usual, Duration::from_secs_f64)
    }

    /// The header's limit in this unit, if it is known.
    pub fn limit(&self, unit: &str) -> Option<f64> {
        self.header_items("- Limits: ").find_map(|item| item.strip_suffix(unit)?.parse().ok())
    }

    /// Whether the judge takes Rust.
    pub fn rust(&self) -> &'static str {
        match self.name().split('-').next().unwrap_or_default() {
            "classic" => "-",
            "hdu" | "poj" | "uva" => "no",
            "beecrowd" | "boj" | "codeforces" | "cses" | "eolymp" | "hackerrank" | "kattis"
            | "luogu" | "pta" | "sgu" | "spoj" | "timus" => "yes",
            _ => "unknown",
        }
    }

    fn is_classic(&self) -> bool {
        self.name().starts_with("classic")
    }

    fn header_items(&self, label: &str) -> impl Iterator<Item = &'static str> {
        let items = self.header().find_map(|line| line.strip_prefix(label));
        items.into_iter().flat_map(|items| items.trim_end_matches('.').split(", "))
    }
}
