//! The problems: their facts, solutions, samples and tests.

pub mod board;
#[cfg(test)]
mod brute_force;
#[cfg(test)]
pub mod docs;
pub mod facts;
pub mod format;
pub mod game;
pub mod generators;
mod header;
pub mod judges;
pub mod lookup;
mod problem;
pub mod rng;
pub mod tests;

pub use problem::{Assumption, Problem, Sample, Solution};

/// What a `problem.rs` needs.
mod prelude {
    pub use super::board::{Board, PegIndex};
    pub use super::facts::{Checker, Dispute, Facts, Family, Level, Limit::*, Megabytes, Seconds};
    pub use super::format::Format;
    pub use super::game::{Game, Length};
    pub use super::generators::*;
    pub use super::judges;
    pub use super::rng::Rng;
    pub use super::tests::{Layout, Tests};
    pub use hanoi::listing::Listing;
    pub use hanoi::position::Position;
    pub use hanoi::solution::{Input, Output, Result};
    pub use hanoi::tower::Peg;
}

macro_rules! mount {
    ($($module:ident $name:literal $folder:literal [$($sample:literal)*] [$($file:literal)*];)*) => {
        $(#[path = $folder] mod $module {
            #[cfg(test)]
            mod brute;
            #[allow(dead_code)]
            pub mod main;
            pub mod problem;

            #[test]
            fn agrees_with_brute_force() {
                super::brute_force::compare($name, brute::answer);
            }
        })*

        /// In the order of Cargo.toml: by family, and from easy to hard.
        pub fn built_in() -> Vec<Problem> {
            vec![$(Problem::built_in(
                $name,
                $module::problem::FACTS,
                $module::main::solve,
                include_str!(concat!($folder, "/main.rs")),
                &[$(($file, include_str!(concat!($folder, "/", $file)))),*],
                &[$([
                    include_str!(concat!("../../../samples/", $name, "/", $sample, ".in")),
                    include_str!(concat!("../../../samples/", $name, "/", $sample, ".out")),
                ]),*],
            )),*]
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/problems.rs"));
with_problems!(mount);
