//! Fills in a skeleton: a source file with holes, and with parts that only some formats need.
//!
//! | In the skeleton | Meaning |
//! | --- | --- |
//! | `$name` | A hole. If its text is `None`, the whole line is left out. |
//! | `@if flag` or `@if not flag`, `@else`, `@end` | Lines that depend on a flag. |
//! | `@unindent flag`, `@end` | The body of a loop. With the flag, there is no loop around it. |
//!
//! The text in a hole is never read again, so a sample's `$` or `@if` stays text.

const INDENT: &str = "    ";

/// The part of a skeleton between a directive and its `@end`.
struct Section {
    is_shown: bool,
    is_unindented: bool,
}

pub fn fill(
    skeleton: &str,
    flag: impl Fn(&str) -> bool,
    hole: impl Fn(&str) -> Option<String>,
) -> String {
    let mut text = String::new();
    let mut open: Vec<Section> = Vec::new();
    for line in skeleton.lines() {
        if let Some(name) = line.strip_prefix("@if not ") {
            open.push(Section { is_shown: !flag(name), is_unindented: false });
        } else if let Some(name) = line.strip_prefix("@if ") {
            open.push(Section { is_shown: flag(name), is_unindented: false });
        } else if let Some(name) = line.strip_prefix("@unindent ") {
            open.push(Section { is_shown: true, is_unindented: flag(name) });
        } else if line == "@else" {
            let section = open.last_mut().expect("an @else belongs to an @if");
            section.is_shown = !section.is_shown;
        } else if line == "@end" {
            open.pop();
        } else if open.iter().all(|section| section.is_shown) {
            let is_unindented = open.iter().any(|section| section.is_unindented);
            let line = if is_unindented { line.strip_prefix(INDENT).unwrap_or(line) } else { line };
            if let Some(filled) = fill_line(line, &hole) {
                text += &filled;
                text.push('\n');
            }
        }
    }
    text
}

fn fill_line(line: &str, hole: impl Fn(&str) -> Option<String>) -> Option<String> {
    let indentation = &line[..line.len() - line.trim_start().len()];
    let mut parts = line.split('$');
    let mut filled = parts.next()?.to_string();
    for part in parts {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_lowercase() || c == '_');
        let name = &part[..part.len() - rest.len()];
        filled += &hole(name)?.replace('\n', &format!("\n{indentation}"));
        filled += rest;
    }
    Some(filled)
}
