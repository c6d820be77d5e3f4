//! What we know: the problems, their judges, and how to find them by name.

pub mod facts;
pub mod function;
mod ideas;
mod imports;
pub mod inputs;
pub mod judges;
pub mod ladder;
pub mod lookup;
pub mod other_ids;
pub mod output_lines;
pub mod page;
mod problem;
pub mod sites;
pub mod terms;
pub mod units;

pub use problem::{Alternative, Assumption, Origin, Problem, Sample};

/// What a `problem.rs` needs.
pub mod prelude {
    pub use super::facts::{Checker, ComparedWith, Dispute, Facts, Family, Level};
    pub use super::function::{signature, Function, Parameter, Returns};
    pub use super::ideas::Idea;
    pub use super::judges;
    pub use super::other_ids::{id, Bounds};
    pub use super::units::{Limit::*, Megabytes, Seconds};
    pub use crate::language::Language;
    pub use crate::rules::board::{Board, PegIndex};
    pub use crate::rules::format::Format;
    pub use crate::rules::game::{EndsOn, Game, Length};
    pub use crate::testgen::generators::*;
    pub use crate::testgen::rng::Rng;
    pub use crate::testgen::TestPlan;
    pub use hanoi::cases::Cases;
    pub use hanoi::listing::Listing;
    pub use hanoi::position::Position;
    pub use hanoi::solution::{Input, Output, Result};
    pub use hanoi::tower::Peg;
}

/// Makes a module of each problem's folder.
macro_rules! mount {
    ($($module:ident $name:literal [$($sample:literal)*] [$($file:literal)*];)*) => {
        #[path = "../../bin"]
        mod folders {
            $(#[path = $name] pub mod $module {
                // With its own path, it finds its `mod solution` beside it.
                #[allow(dead_code)]
                #[path = "main.rs"]
                pub mod main;
                pub mod problem;
            })*
        }

        /// In the order of Cargo.toml: by family, and from easy to hard.
        pub fn built_in() -> Vec<Problem> {
            vec![$(Problem::built_in(
                $name,
                folders::$module::problem::FACTS,
                folders::$module::main::solve,
                page::Page(include_str!(concat!("../../bin/", $name, "/README.md"))),
                &[$(($file, include_str!(concat!("../../bin/", $name, "/", $file)))),*],
                &[$([
                    include_str!(concat!("../../../samples/", $name, "/", $sample, ".in")),
                    include_str!(concat!("../../../samples/", $name, "/", $sample, ".out")),
                ]),*],
            )),*]
        }
    };
}

include!("list.rs");
with_problems!(mount);
