//! Keeps what is written about the code true: generated files, headers, and the map in `main.rs`.

mod sources;
mod svg;
mod tables;

use std::path::Path;

/// Compares a file with what `generate` makes of it. With `REFRESH=1` it writes the file instead.
pub fn assert_current(path: &str, generate: impl Fn(&str) -> String) {
    // Cargo runs tests in the project's folder.
    let file = Path::new(path);
    let stored = std::fs::read_to_string(file).unwrap_or_default();
    match generate(&stored) {
        text if std::env::var_os("REFRESH").is_some() => std::fs::write(file, text).unwrap(),
        text => assert!(
            text == stored,
            "{path} is out of date; run: REFRESH=1 cargo test --bin hanoi docs"
        ),
    }
}
