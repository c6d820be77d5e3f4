//! Calls a function in Rust. ../mod.rs describes what it reads and writes.

use std::io::Write;

// These two are written when a function is built.
#[rustfmt::skip]
mod hanoi_site;
/// The user's text, and then the driver. Its own `main` or `struct Solution` does no harm there.
#[rustfmt::skip]
mod solution;

#[allow(unused_imports)]
use hanoi_site::*;

fn note(kind: &str, values: &[&dyn std::fmt::Debug]) {
    let mut line = kind.to_string();
    for value in values {
        line = line + "\t" + &json(value);
    }
    let path = std::env::var("NOTES_PATH").unwrap();
    let mut file = std::fs::File::options().create(true).append(true).open(path).unwrap();
    writeln!(file, "{line}").unwrap();
}

/// For numbers and their lists.
fn json(value: &dyn std::fmt::Debug) -> String {
    format!("{value:?}").replace(' ', "")
}

fn main() {
    let path = std::env::var("OUTPUT_PATH").unwrap();
    for line in std::io::read_to_string(std::io::stdin()).unwrap().lines() {
        let numbers = line.split(' ').flat_map(str::parse).collect();
        std::fs::write(&path, "").unwrap();
        note("calling", &[]);
        let answer = solution::hanoi_call(numbers);
        note("returned", &[]);
        std::fs::write(&path, json(&answer) + "\n").unwrap();
    }
}
