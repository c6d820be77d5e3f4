//! Seeded property tests: the library against plain twins.

mod listings;
mod naturals;
mod puzzle;
mod support;
