//! Looks at source text without parsing it.

use crate::language::Language;
use std::ops::Range;

/// What opens a comment or a string, and what closes it. A longer opening comes first.
fn marks(language: Language) -> &'static [(&'static str, &'static str)] {
    match language {
        Language::Python => {
            &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("\"", "\""), ("'", "'")]
        }
        // There, `'` also starts a lifetime.
        Language::Rust => &[("//", "\n"), ("/*", "*/"), ("'\"", "'"), ("\"", "\"")],
        _ => &[("//", "\n"), ("/*", "*/"), ("\"", "\""), ("'", "'"), ("`", "`")],
    }
}

pub fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || "_$".contains(c)
}

/// The words and the single marks of a source, without its comments and strings. It takes O(n).
pub fn tokens(source: &str, language: Language) -> Vec<&str> {
    let mut tokens = tokens_and_strings(source, language);
    tokens.retain(|token| !marks(language).iter().any(|(opening, _)| token.starts_with(opening)));
    tokens
}

/// As `tokens`, but each string is one token too, with its quotes.
pub fn tokens_and_strings(source: &str, language: Language) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = source.trim_start();
    while let Some(first) = rest.chars().next() {
        let mark = marks(language).iter().find(|(opening, _)| rest.starts_with(opening));
        if let Some((opening, closing)) = mark {
            let next = after(closing, &rest[opening.len()..]);
            if closes_string(closing) {
                tokens.push(&rest[..rest.len() - next.len()]);
            }
            rest = next;
        } else {
            // `1'000` is one number in C++.
            let goes_on = |c: char| is_in_word(c) || c == '\'' && first.is_ascii_digit();
            let word_length = rest.find(|c| !goes_on(c)).unwrap_or(rest.len());
            let token;
            (token, rest) = rest.split_at(word_length.max(first.len_utf8()));
            tokens.push(token);
        }
        rest = rest.trim_start();
    }
    tokens
}

fn closes_string(closing: &str) -> bool {
    !["\n", "*/"].contains(&closing)
}

/// The text after the end of a comment or a string.
fn after<'a>(closing: &str, text: &'a str) -> &'a str {
    let is_string = closes_string(closing);
    let mut chars = text.chars();
    loop {
        if let Some(rest) = chars.as_str().strip_prefix(closing) {
            return rest;
        }
        match chars.next() {
            Some('\\') if is_string => drop(chars.next()),
            Some(_) => {}
            None => return "",
        }
    }
}

/// Whether these tokens stand in a row.
pub fn has_tokens(source: &str, language: Language, wanted: &[&str]) -> bool {
    tokens(source, language).windows(wanted.len()).any(|run| run == wanted)
}

/// Where a Java source has its `package` statement.
pub fn java_package(source: &[u8]) -> Option<Range<usize>> {
    let mut at = 0;
    // It comes before everything but comments.
    loop {
        let rest = &source[at..];
        let end_of = |mark: &[u8]| {
            rest.windows(mark.len()).position(|text| text == mark).map(|found| found + mark.len())
        };
        at += match rest {
            [b'/', b'/', ..] => end_of(b"\n")?,
            [b'/', b'*', ..] => end_of(b"*/")?,
            [first, ..] if first.is_ascii_whitespace() => 1,
            _ if rest.starts_with(b"package") => return Some(at..at + end_of(b";")?),
            _ => return None,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_have_no_tokens() {
        let c = "a = '\"' + 1'000; /* b */ f(\"c\\\" //\"); // d\ne";
        assert_eq!(tokens(c, Language::Cpp).join(" "), "a = + 1'000 ; f ( ) ; e");
        let python = "a // b # c\n'''d ' e''' 'f' g";
        assert_eq!(tokens(python, Language::Python).join(" "), "a / / b g");
        assert_eq!(tokens("f<'a>('\"', b)", Language::Rust).join(" "), "f < ' a > ( , b )");
    }

    /// A search for each kind of mark from each comment on would take minutes here.
    #[test]
    fn many_comments_are_read_once() {
        let source = "// a comment\n".repeat(1_000_000) + "end";
        assert_eq!(tokens(&source, Language::Java), ["end"]);
    }

    #[test]
    fn a_package_is_found_after_comments_but_not_in_them() {
        assert_eq!(java_package(b"/* a */ // b\n package p.q; class A {}"), Some(14..26));
        assert_eq!(java_package(b"// package p;\nclass A { int package_; }"), None);
    }
}
