//! Changes one thing in a C or C++ source. Every line keeps its number.

use super::code::tokens_and_strings;
use crate::language::Language;

/// `change` gets all tokens and strings, and the index of one. It gives the new text of that one.
fn rewritten(source: &[u8], change: impl Fn(&[&str], usize) -> Option<String>) -> Vec<u8> {
    // One character for each byte, so that a source in any encoding keeps its bytes.
    let text: String = source.iter().copied().map(char::from).collect();
    let tokens = tokens_and_strings(&text, Language::Cpp);
    let mut changed = String::new();
    let mut copied = 0;
    for (index, token) in tokens.iter().enumerate() {
        if let Some(new) = change(&tokens, index) {
            let start = token.as_ptr() as usize - text.as_ptr() as usize;
            changed.extend([&text[copied..start], &new]);
            copied = start + token.len();
        }
    }
    changed.chars().chain(text[copied..].chars()).map(|c| c as u8).collect()
}

/// Undoes `sync_with_stdio(false)`, if the source prints in both ways.
pub fn with_synced_streams(source: &[u8]) -> Vec<u8> {
    rewritten(source, |tokens, index| {
        let has = |word: &&str| tokens.contains(word);
        let unsyncs = matches!(tokens[..=index], [.., "sync_with_stdio", "(", "false" | "0"]);
        (unsyncs && has(&"cout") && ["printf", "puts", "putchar"].iter().any(has))
            .then(|| "true".to_string())
    })
}

/// Replaces the Windows length in `%I64d` and its like by the standard `ll`.
pub fn with_portable_formats(source: &[u8]) -> Vec<u8> {
    let mut text: Vec<u8> = Vec::new();
    for &byte in source {
        if let Some(before) = text.strip_suffix(b"I64").filter(|_| b"diuxXo\"".contains(&byte)) {
            let opening = before.iter().rev().find(|byte| !b"0123456789-+ .*#".contains(byte));
            if matches!(opening, Some(b'%' | b'"')) {
                text.splice(before.len().., *b"ll");
            }
        }
        text.push(byte);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_formats_lose_their_i64() {
        let source = br#"printf("%I64d %-5I64u %" "I64d", MAXI64d, x % I64);"#;
        assert_eq!(
            with_portable_formats(source),
            br#"printf("%lld %-5llu %" "lld", MAXI64d, x % I64);"#
        );
    }
}
