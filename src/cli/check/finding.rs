//! The first thing wrong with an output, in words.

use super::place::{is_continuation, Place};
use crate::text::{escaped, shortened, width};

/// Of a long line, this many characters are shown on each side of the place.
const SHOWN: usize = 34;

pub const HAS_BOM: &str =
    "The output starts with a byte-order mark (BOM). Write UTF-8 without it.\n";
pub const NOT_UTF8: &str =
    "The output is not UTF-8. If it has text that is not English, save the source as UTF-8.\n";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    WrongAnswer,
    /// It cannot be read as an answer.
    WrongFormat,
    /// Right as far as it goes.
    Unfinished,
    /// Right but for its white space.
    WhiteSpace,
}

/// Its texts are safe to print.
pub struct Finding {
    pub kind: Kind,
    pub line: u64,
    pub rule: String,
    /// Whole lines.
    pub details: String,
    /// The moves or the number are wrong, and not only the way in which they are written.
    pub has_wrong_values: bool,
    /// A space stands where a peg's name belongs.
    pub has_blank_for_peg: bool,
    /// Whole lines that come first, because a wrong encoding may explain all the rest.
    pub about_encoding: &'static str,
}

impl Finding {
    pub fn new(kind: Kind, place: &Place, rule: impl AsRef<str>) -> Finding {
        Finding::on_line(kind, place.line, rule)
    }

    pub fn on_line(kind: Kind, line: u64, rule: impl AsRef<str>) -> Finding {
        let rule = escaped(rule.as_ref());
        Finding {
            kind,
            line,
            rule,
            details: String::new(),
            has_wrong_values: kind == Kind::WrongAnswer,
            has_blank_for_peg: false,
            about_encoding: "",
        }
    }

    /// Shows the line.
    pub fn quoting(self, place: &Place) -> Finding {
        // In a long line, the mark tells which part is meant.
        if place.left.len() > SHOWN {
            self.pointing(place)
        } else {
            self.with(&quoted(&place.line.to_string(), &place.left, &place.right).0)
        }
    }

    /// Shows the line, with a mark under the place.
    pub fn pointing(self, place: &Place) -> Finding {
        let (line, columns) = quoted(&place.line.to_string(), &place.left, &place.right);
        self.with(&format!("{line}{}^\n", " ".repeat(columns)))
    }

    pub fn saying(self, sentence: impl AsRef<str>) -> Finding {
        self.with(&(escaped(sentence.as_ref()) + "\n"))
    }

    /// Adds lines that are already safe.
    pub fn with(mut self, lines: &str) -> Finding {
        self.details += lines;
        self
    }

    pub fn text(&self) -> String {
        format!("{}line {}: {}\n{}", self.about_encoding, self.line, self.rule, self.details)
    }

    /// Whether a text starts as the text of a finding does.
    pub fn is_start_of(text: &str) -> bool {
        let text = text.trim_start_matches(HAS_BOM).trim_start_matches(NOT_UTF8);
        let number = text.strip_prefix("line ").and_then(|rest| rest.split_once(": "));
        number.is_some_and(|(number, _)| number.parse::<u64>().is_ok())
    }
}

/// A labelled line, and the columns before `right` begins.
pub fn quoted(label: &str, left: &[u8], right: &[u8]) -> (String, usize) {
    // Texts that differ inside a character differ at its start.
    let text = [left, right].concat();
    let is_inside = |at: usize| text.get(at).is_some_and(|&byte| is_continuation(byte));
    let split = (0..=left.len()).rev().take(4).find(|&at| !is_inside(at)).unwrap_or(left.len());
    let (left, right) = (escaped(&text[..split]), escaped(&text[split..]));
    let left = match left.char_indices().nth_back(SHOWN) {
        Some((cut, _)) => format!("...{}", &left[cut..]),
        None => left,
    };
    let start = format!("  {label} | {left}");
    let right = shortened(&right, 2 * SHOWN - left.chars().count());
    (format!("{start}{right}\n"), width(&start))
}
