//! The library under the Tower of Hanoi solutions.
//!
//! A submission carries the modules that its problem reaches, so they keep to what rustc 1.48 and
//! every edition accept.
//!
//! ```
//! use hanoi::listing::Listing;
//! use hanoi::solution::run_on;
//!
//! let mut printed = Vec::new();
//! run_on(&mut "2".as_bytes(), &mut printed, |input, out| {
//!     let disks = input.number("the number of disks", 0..=20)?;
//!     Listing::new("{from}{to}").separator(" ").write(disks, out)
//! })?;
//! assert_eq!(printed, b"AB AC BC");
//! # Ok::<(), hanoi::solution::Error>(())
//! ```

#![warn(missing_docs)]

pub mod cases; // how an input holds its cases
pub mod listing; // a judge's way of printing moves, and the block writer
pub mod many_pegs; // Frame-Stewart counts
pub mod natural; // big unsigned integers
pub mod numbered; // the writer for listings with step numbers
pub mod piles; // reads a position given peg by peg
pub mod position; // disks on pegs, and gathering them
pub mod route; // the shortest way between two positions
pub mod solution; // runs a `solve` function as a program
pub mod tower; // pegs, moves, and the shortest transfer in closed form

mod error; // why a solution stops
mod input; // tokens and bounded numbers
mod output; // bytes out, at the speed of the system call
mod template; // the `{field}` notation of listings
#[clippy::msrv = "1.87"]
mod terminal; // what only a person's own machine needs; a stub in submissions
