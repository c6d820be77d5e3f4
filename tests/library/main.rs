//! Seeded property tests: the library and the solutions against plain twins.

#[clippy::msrv = "1.85"]
mod listings;
#[clippy::msrv = "1.85"]
mod naturals;
#[clippy::msrv = "1.85"]
mod support;
