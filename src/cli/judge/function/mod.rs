//! Problems where a function is submitted.
//!
//! Three parts stand around the user's text. The site's imports come from the judge's row. A
//! problem's `driver.*` makes the arguments and the call. The language's file in `harness/` does
//! the rest: it loads the user's text, and runs the driver.
//!
//! The harness first reads all of standard input, which has one line of numbers for each call. It
//! writes the last call's result as JSON to the file that `OUTPUT_PATH` names. It reports what else
//! happens as `notes`, in the file that `NOTES_PATH` names.

mod form;
mod lists;
mod notes;
mod reason;

pub use form::{forms, leftovers, Form};
pub use notes::Notes;
pub use reason::{about_signature, reason};

use crate::language::Language;

/// The names and the texts of the files that all drivers in a language use.
pub fn harness(language: Language) -> &'static [(&'static str, &'static str)] {
    const HEADER: (&str, &str) = ("hanoi_harness.h", include_str!("harness/harness.h"));
    const MAIN: &str = include_str!("harness/harness.c");
    // A language needs a harness only once a problem has a driver in it.
    #[allow(unreachable_patterns)]
    match language {
        Language::C => &[HEADER, ("hanoi_harness.c", MAIN)],
        Language::Cpp => &[HEADER, ("hanoi_harness.cpp", MAIN)],
        Language::Java => &[("hanoi_harness.java", include_str!("harness/harness.java"))],
        Language::JavaScript => &[("hanoi_harness.js", include_str!("harness/harness.js"))],
        Language::Python => &[("hanoi_harness.py", include_str!("harness/harness.py"))],
        Language::Rust => &[("hanoi_harness.rs", include_str!("harness/harness.rs"))],
        _ => &[],
    }
}

/// Whether a line from a compiler or a stack trace names one of our files.
pub fn is_ours(line: &str) -> bool {
    ["hanoi_driver.", "hanoi_harness.", "hanoi_site."].iter().any(|name| line.contains(name))
}

/// What the harness reads for one call: the numbers in an input, on one line.
pub fn arguments(input: &str) -> String {
    let numbers = input.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty());
    numbers.collect::<Vec<_>>().join(" ") + "\n"
}
