//! The puzzle and its mathematics.

pub mod many_pegs;
pub mod natural;
pub mod piles;
pub mod position;
pub mod route;
pub mod tower;
