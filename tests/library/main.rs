//! Seeded property tests: the library and the solutions against plain twins.

#[clippy::msrv = "1.87"]
mod listings;
#[clippy::msrv = "1.87"]
mod many_pegs;
#[clippy::msrv = "1.87"]
mod naturals;
#[clippy::msrv = "1.87"]
mod other_rules;
#[clippy::msrv = "1.87"]
mod puzzle;
#[clippy::msrv = "1.87"]
mod support;
#[clippy::msrv = "1.87"]
mod three_pegs;
