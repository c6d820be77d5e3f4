//! Keeps the generated files current. `cargo run --example refresh` writes them.

mod counts;
mod judges;
mod list;
mod locale;
mod pages;
mod problems;
mod svg;

pub use locale::Locale;

use crate::catalog::page::MARKS;
use crate::catalog::terms::Taken;
use crate::catalog::{built_in, Problem};
use crate::language::Language;
use crate::submit::{generated, ours};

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

/// The same for a page that is written by hand, apart from the parts between its marks.
fn assert_parts_current(path: &str, parts: &[String]) {
    let [start, end] = MARKS;
    assert_current(path, |stored| {
        let mut text = String::new();
        let mut rest = stored;
        for part in parts {
            let marked = rest.split_once(start).and_then(|(before, inside)| {
                inside.split_once(end).map(|(_, after)| (before, after))
            });
            let Some((before, after)) = marked else {
                panic!("{path} needs {} pairs of the marks {start} and {end}", parts.len())
            };
            text += &format!("{before}{start}{part}{end}");
            rest = after;
        }
        text + rest
    });
}

/// With an empty line on each side, so that it can stand right between two marks.
fn table(columns: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rows: String = rows.into_iter().map(|row| format!("| {} |\n", row.join(" | "))).collect();
    format!("\n\n| {} |\n{}|\n{rows}\n", columns.join(" | "), "| --- ".repeat(columns.len()))
}

/// Links to the problem's files in the languages that its judge takes, lacks or may lack.
fn file_links(problem: &Problem, taken: Taken, folder: &str) -> Vec<String> {
    let link = |language: Language| {
        let own_file = format!("solution.{}", language.extension());
        // Our C is C++ too.
        let file = if problem.file(&own_file).is_some() { &own_file } else { "solution.c" };
        format!("[{}]({folder}{file})", language.name())
    };
    ours(problem, taken).into_iter().map(link).collect()
}

/// The name by which a link on GitHub finds a heading.
pub fn anchor(heading: &str) -> String {
    let is_kept = |c: &char| c.is_alphanumeric() || " -_".contains(*c);
    heading.to_lowercase().chars().filter(is_kept).collect::<String>().replace(' ', "-")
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
