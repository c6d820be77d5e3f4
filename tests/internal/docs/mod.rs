//! Keeps the generated files current. `cargo run --example refresh` writes them.

mod list;
mod svg;
mod tables;

use crate::catalog::built_in;
use crate::language::Language;
use crate::submit::generated;

fn is_refreshing() -> bool {
    std::env::var_os("REFRESH").is_some()
}

/// Compares a file with what `generate` makes of it, or writes it.
fn assert_current(path: &str, generate: impl Fn(&str) -> String) {
    // Cargo runs tests in the project's folder.
    let stored = std::fs::read_to_string(path).unwrap_or_default();
    let text = generate(&stored);
    if text != stored {
        assert!(is_refreshing(), "{path} is out of date; run: cargo run --example refresh");
        std::fs::write(path, text).unwrap();
    }
}

#[test]
fn the_files_of_plain_listings_are_current() {
    for problem in built_in().iter().filter(|problem| problem.format.is_some()) {
        for language in
            [Language::C, Language::Cpp, Language::Java, Language::Python, Language::Rust]
        {
            let path = format!("src/bin/{}/solution.{}", problem.name, language.extension());
            assert_current(&path, |_| generated(problem, language).unwrap());
        }
    }
}

#[test]
fn the_list_in_the_catalog_is_current() {
    // `refresh.rs` writes this one itself.
    if !is_refreshing() {
        assert_current(list::PATH, |_| list::text());
    }
}
