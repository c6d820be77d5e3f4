//! Tests that are compiled into the `hanoi` command, because they need its facts or its checker.

mod conventions;
mod docs;
mod links;
mod pages;
mod problems;
mod submissions;
pub mod twins;
