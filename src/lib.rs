//! The library under the Tower of Hanoi solutions. It has three jobs, each in its own folder.
//!
//! | Job | Modules |
//! | --- | --- |
//! | input and output (`src/io`) | [`solution`], [`cases`] |
//! | the puzzle (`src/puzzle`) | [`peg`], [`tower`], [`position`], [`piles`], [`route`], [`many_pegs`], [`natural`] |
//! | printing moves (`src/print`) | [`listing`] |
//!
//! This solution reads the number of disks, and prints the moves on one line:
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

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod io;
mod print;
mod puzzle;

pub use io::{cases, solution};
pub use print::listing;
pub use puzzle::{many_pegs, natural, peg, piles, position, route, tower};

/// What the `hanoi` command shares with the library. It is not part of the public interface, and
/// may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::io::{decode, trace};
    pub use crate::print::template;
}
