//! Input and output: reading values, writing answers, and running a solution as a program.

pub mod cases;
#[doc(hidden)]
pub mod decode;
pub(crate) mod error;
pub(crate) mod input;
pub(crate) mod output;
pub mod solution;
#[doc(hidden)]
pub mod trace;
