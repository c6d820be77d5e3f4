//! Writes all generated files: `cargo run --example refresh`.

mod list;

use std::fs;
use std::process::{exit, Command};

fn main() {
    std::env::set_current_dir(env!("CARGO_MANIFEST_DIR")).unwrap();
    // The tests can write a listing's files, which the list must name. So go on until it is stable.
    write_list();
    write_the_rest();
    while write_list() {
        write_the_rest();
    }
}

/// Gives whether the list has changed.
fn write_list() -> bool {
    let text = list::text();
    let is_new = fs::read_to_string(list::PATH).unwrap_or_default() != text;
    if is_new {
        fs::write(list::PATH, text).unwrap();
    }
    is_new
}

fn write_the_rest() {
    let mut tests = Command::new(env!("CARGO"));
    tests.args(["test", "--quiet", "--bin", "hanoi", "internal_tests::docs::"]).env("REFRESH", "1");
    if !tests.status().unwrap().success() {
        exit(1);
    }
}
