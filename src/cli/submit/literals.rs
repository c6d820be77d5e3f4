//! A sample's text as a literal. That is the only way in which it enters a program.

use super::target::Target;
use crate::text::is_hidden;

pub fn literal(target: Target, text: &str) -> String {
    format!("\"{}\"", escaped(target, text))
}

/// The text as a `char` of C, C++, Java or Rust, if it is one plain character.
pub fn char_literal(text: &str) -> Option<String> {
    match text.as_bytes() {
        [c @ (b' '..=b'~' | b'\n')] => Some(format!("'{}'", c.escape_ascii())),
        _ => None,
    }
}

/// What stands between the quotes.
pub fn escaped(target: Target, text: &str) -> String {
    let has_trigraphs = matches!(target, Target::C | Target::Cpp);
    let mut spelled = String::new();
    for c in text.chars() {
        match c {
            '"' | '\\' | '\n' | '\r' | '\t' => spelled.extend(c.escape_default()),
            // `??/` and its like are trigraphs.
            '?' if has_trigraphs && spelled.ends_with('?') => spelled += "\\?",
            _ if is_hidden(c) => spelled += &by_code(target, c),
            _ => spelled.push(c),
        }
    }
    spelled
}

fn by_code(target: Target, c: char) -> String {
    let code = u32::from(c);
    match target {
        Target::Rust => c.escape_unicode().to_string(),
        Target::C | Target::Cpp => {
            let bytes = c.to_string().into_bytes();
            bytes.iter().map(|byte| format!("\\{byte:03o}")).collect::<Vec<_>>().concat()
        }
        // Java reads `\u000c` before it reads the string, so low characters are written in octal.
        Target::Java if code < 256 => format!("\\{code:03o}"),
        Target::Java | Target::Python => format!("\\u{code:04x}"),
    }
}
