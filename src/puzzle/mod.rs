//! The puzzle and its mathematics.

mod gathering;
pub mod many_pegs;
pub mod natural;
pub mod peg;
pub mod piles;
pub mod position;
pub mod route;
pub mod tower;
