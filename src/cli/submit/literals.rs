//! A sample's text as a string literal. That is the only way in which it enters a program.

use crate::language::Language;
use crate::text::is_hidden;

pub fn literal(language: Language, text: &str) -> String {
    format!("\"{}\"", escaped(language, text))
}

/// What stands between the quotes.
pub fn escaped(language: Language, text: &str) -> String {
    let mut spelled = String::new();
    for c in text.chars() {
        match c {
            '"' | '\\' | '\n' | '\r' | '\t' => spelled.extend(c.escape_default()),
            // `??/` and its like are trigraphs.
            '?' if language.is_c_or_cpp() && spelled.ends_with('?') => spelled += "\\?",
            _ if is_hidden(c) => spelled += &by_code(language, c),
            _ => spelled.push(c),
        }
    }
    spelled
}

fn by_code(language: Language, c: char) -> String {
    let code = u32::from(c);
    match language {
        Language::Rust => c.escape_unicode().to_string(),
        Language::C | Language::Cpp => {
            let bytes = c.to_string().into_bytes();
            bytes.iter().map(|byte| format!("\\{byte:03o}")).collect::<Vec<_>>().concat()
        }
        // Java reads `\u000c` before it reads the string, so low characters are written in octal.
        Language::Java if code < 256 => format!("\\{code:03o}"),
        Language::Java | Language::Python => format!("\\u{code:04x}"),
    }
}
