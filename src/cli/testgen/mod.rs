//! Makes a problem's test inputs, and checks that an input keeps to the judge's limits.

pub mod generators;
mod plan;
pub mod rng;

pub use plan::TestPlan;
