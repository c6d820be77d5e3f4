//! Problems where a function is submitted.
//!
//! Three parts stand around the user's text. The site's imports come from the judge's row. The
//! `driver` makes the call, from the problem's facts. The language's file in `harness/` does the
//! rest. All our names and files there start with `__judge`, which users do not choose.
//!
//! The harness first reads all of standard input, which has one line of numbers for each call. It
//! writes the last call's result as JSON to the file that `OUTPUT_PATH` names. It reports what else
//! happens as `notes`, in the file that `NOTES_PATH` names. If it cannot write, it says
//! `__judge cannot write: CAUSE` on standard error.

mod calls;
pub mod driver;
mod lists;
mod notes;
mod saved_file;

pub use calls::trial;
pub use lists::{BadMove, Lists};
pub use notes::{Call, Notes};
pub use saved_file::submitted_part;

/// Whether a line from a compiler or a stack trace is about our code.
pub fn is_ours(line: &str) -> bool {
    line.contains("__judge") || line.contains("__Judge")
}
