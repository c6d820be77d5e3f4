//! What a user's file has besides the text that goes to the site.

use crate::catalog::judges::Judge;
use crate::judge::code::{has_tokens, java_package};
use crate::language::Language;

/// The region that a plug-in marks, or else the whole text. Each line keeps its number.
pub fn submitted_part(text: Vec<u8>, judge: &Judge) -> Vec<u8> {
    let Some(marks) = judge.caller.region_marks else { return text };
    let lines: Vec<_> = text.split_inclusive(|&byte| byte == b'\n').collect();
    let line_with =
        |mark: &str| lines.iter().position(|line| String::from_utf8_lossy(line).contains(mark));
    match marks.map(line_with) {
        [Some(begin), Some(end)] if begin < end => {
            [vec![b'\n'; begin + 1], lines[begin + 1..end].concat()].concat()
        }
        _ => text,
    }
}

/// Warnings on what we have tolerated in a function's file, but the site would not.
pub fn leftovers(source: &str, language: Language, judge: &Judge) -> String {
    let judge = judge.name;
    let is_rust = language == Language::Rust;
    let mut text = String::new();
    if language == Language::Java && java_package(source.as_bytes()).is_some() {
        text += "Warning: remove the `package` line before you submit.\n";
    }
    if (is_rust || language.is_c_or_cpp()) && has_tokens(source, language, &["main", "("]) {
        text += &format!("Warning: remove your `main` before you submit. {judge} has its own.\n");
    }
    if is_rust && has_tokens(source, language, &["struct", "Solution"]) {
        text +=
            &format!("Warning: remove `struct Solution` before you submit. {judge} declares it.\n");
    }
    text
}
