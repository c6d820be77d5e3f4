//! Text for a terminal: safe, and lined up.

use crate::trouble::{Result, Trouble};
use std::fmt::Display;
use std::io::{self, Write};

pub const SCREEN_WIDTH: usize = 80;

/// Unlike `print!`, it does not panic on a closed pipe.
pub fn print(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).map_err(Trouble::Output)
}

/// A line on standard error.
pub fn remark(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// Shows what would steer a terminal or hide in it, and bytes that are not UTF-8, as escapes.
pub fn escaped(text: impl AsRef<[u8]>) -> String {
    let mut shown = String::new();
    for chunk in text.as_ref().utf8_chunks() {
        for c in chunk.valid().chars() {
            let hides = matches!(c, '\u{a0}' | '\u{200b}'..='\u{200f}' | '\u{feff}');
            let steers = matches!(c, '\u{61c}' | '\u{2028}'..='\u{202f}' | '\u{2060}'..='\u{2069}');
            if c.is_control() || hides || steers {
                shown.extend(c.escape_default());
            } else {
                shown.push(c);
            }
        }
        shown.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    shown
}

/// Columns taken in a terminal, where East Asian characters take two.
pub fn width(text: &str) -> usize {
    let columns = |c: char| match c as u32 {
        0x300..=0x36F => 0,
        0x1100..=0x115F | 0x2E80..=0xA4CF | 0xAC00..=0xD7A3 | 0xF900..=0xFAFF => 2,
        0xFE30..=0xFE6F | 0xFF00..=0xFF60 | 0x1F300..=0x1FAFF | 0x20000..=0x3FFFD => 2,
        _ => 1,
    };
    text.chars().map(columns).sum()
}

pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

pub fn shortened(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.to_string(),
    }
}

/// The first `most` lines of someone's text, indented and safe.
pub fn excerpt(text: &[u8], most: usize, characters: usize) -> String {
    let mut lines = text.trim_ascii_end().split(|&byte| byte == b'\n');
    let show = |line: &[u8]| {
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        let start = escaped(&line[..line.len().min(4 * characters + 4)]);
        format!("  {}\n", shortened(&start, characters))
    };
    let shown: String = lines.by_ref().take(most).map(show).collect();
    shown + if lines.next().is_some() { "  ...\n" } else { "" }
}

/// How many bytes two texts have in common at their start.
pub fn shared_length(one: impl AsRef<[u8]>, other: impl AsRef<[u8]>) -> usize {
    one.as_ref().iter().zip(other.as_ref()).take_while(|(a, b)| a == b).count()
}
