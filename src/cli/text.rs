//! Makes text safe for a terminal, and lines it up.

use hanoi::internal::decode::utf8_chunks;

pub const SCREEN_WIDTH: usize = 80;

/// Whether a character is invisible, or steers a terminal or the direction of text.
pub fn is_hidden(c: char) -> bool {
    let hides = matches!(c, '\u{a0}' | '\u{200b}'..='\u{200f}' | '\u{feff}');
    let steers = matches!(c, '\u{61c}' | '\u{2028}'..='\u{202f}' | '\u{2060}'..='\u{2069}');
    c.is_control() || hides || steers
}

/// Escapes control characters, invisible characters, and bytes that are not UTF-8.
pub fn escaped(text: impl AsRef<[u8]>) -> String {
    let mut shown = String::new();
    for (valid, invalid) in utf8_chunks(text.as_ref()) {
        for c in valid.chars() {
            if is_hidden(c) {
                shown.extend(c.escape_default());
            } else {
                shown.push(c);
            }
        }
        shown.extend(invalid.escape_ascii().map(char::from));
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
    let mut lines = trim_end(text).split(|&byte| byte == b'\n');
    let show = |line: &[u8]| {
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        let start = escaped(&line[..line.len().min(4 * characters + 4)]);
        format!("  {}\n", shortened(&start, characters))
    };
    let shown: String = lines.by_ref().take(most).map(show).collect();
    shown + if lines.next().is_some() { "  ...\n" } else { "" }
}

pub fn trim_start(text: &[u8]) -> &[u8] {
    &text[text.iter().take_while(|byte| byte.is_ascii_whitespace()).count()..]
}

pub fn trim_end(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|byte| !byte.is_ascii_whitespace()).map_or(0, |at| at + 1)]
}

/// A paragraph, or an item that starts with `- `, as lines that fit the screen.
pub fn wrapped(text: &str) -> String {
    let indent = if text.starts_with("- ") { "  " } else { "" };
    let mut lines: Vec<String> = Vec::new();
    for word in unbroken_words(&text.replace("\n  ", " ").replace('\n', " ")) {
        match lines.last_mut() {
            Some(line) if width(line) + 1 + width(&word) < SCREEN_WIDTH => {
                *line += &format!(" {word}")
            }
            Some(_) => lines.push(format!("{indent}{word}")),
            None => lines.push(word),
        }
    }
    lines.join("\n") + "\n"
}

/// A formula such as `2 f(n) - 1`, or a quoted piece of output, counts as one word.
fn unbroken_words(line: &str) -> Vec<String> {
    let is_sign = |word: &str| ["-", "+", "="].contains(&word);
    let is_product = |left: &str, right: &str| left.parse::<u8>().is_ok() && right.contains('(');
    let mut words: Vec<String> = Vec::new();
    for (index, part) in line.split('`').enumerate() {
        let quoted = format!("`{part}`");
        let pieces = if index % 2 == 1 { vec![&quoted[..]] } else { part.split(' ').collect() };
        for (at, &piece) in pieces.iter().enumerate() {
            match words.last_mut() {
                Some(word) if at == 0 => *word += piece,
                Some(word)
                    if is_sign(piece)
                        || is_sign(pieces[at - 1])
                        || is_product(pieces[at - 1], piece) =>
                {
                    *word += &format!(" {piece}")
                }
                _ => words.push(piece.to_string()),
            }
        }
    }
    words
}

/// Such as `1 move` and `3 moves`.
pub fn counted(count: impl std::fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// Such as `A, B or C`.
pub fn listed(items: &[&str], last_link: &str) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => {
            format!("{} {last_link} {last}", first.join(", "))
        }
        _ => items.concat(),
    }
}

/// How many bytes two texts have in common at their start.
pub fn shared_length(one: impl AsRef<[u8]>, other: impl AsRef<[u8]>) -> usize {
    one.as_ref().iter().zip(other.as_ref()).take_while(|(a, b)| a == b).count()
}

/// Each run of digits.
pub fn numbers_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty())
}
