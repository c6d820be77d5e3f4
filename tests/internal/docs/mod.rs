//! Keeps the generated files current. `REFRESH=1 cargo test --bin hanoi docs` writes them.

mod list;
mod svg;
mod tables;

use crate::catalog::built_in;
use crate::language::Language;
use crate::submit::generated;

fn is_refreshing() -> bool {
    std::env::var_os("REFRESH").is_some()
}

/// Compares a file with what `generate` makes of it, or writes it. Gives whether it has changed.
fn assert_current(path: &str, generate: impl Fn(&str) -> String) -> bool {
    // Cargo runs tests in the project's folder.
    let stored = std::fs::read_to_string(path).unwrap_or_default();
    let text = generate(&stored);
    if text == stored {
        return false;
    }
    assert!(is_refreshing(), "{path} is out of date; run: REFRESH=1 cargo test --bin hanoi docs");
    std::fs::write(path, text).unwrap();
    true
}

/// One test, because the list names the files of the listings, and so must be made after them.
#[test]
fn the_files_of_plain_listings_and_the_list_in_the_catalog_are_current() {
    for problem in built_in() {
        for language in [Language::C, Language::Cpp, Language::Java, Language::Python] {
            if let Some(text) = generated(&problem, language) {
                let path = format!("src/bin/{}/solution.{}", problem.name, language.extension());
                assert_current(&path, |_| text.clone());
            }
        }
    }
    let has_changed = assert_current("src/cli/catalog/list.rs", |_| list::text());
    assert!(!has_changed, "the list of problems is new; run this again, so that the docs use it");
}
