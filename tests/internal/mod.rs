//! Tests that are compiled into the `hanoi` command, because they need its facts or its checker.

mod conventions;
mod docs;
mod problems;
mod submissions;
pub mod twins;

/// Whether CI has asked for its quick run. It leaves out repetitions, but no file.
pub fn is_quick() -> bool {
    std::env::var_os("QUICK_RUN").is_some()
}
