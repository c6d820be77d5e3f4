//! Looks at source text without parsing it.

use std::ops::Range;

/// C, C++ or Java without its comments, its strings, and its quoted braces.
pub fn bare_code(source: &str) -> String {
    let misleading = ["\\\\", "\\\"", "'\"'", "'{'", "'}'"];
    let source = misleading.iter().fold(source.to_string(), |text, part| text.replace(part, ""));
    let mut code = String::new();
    let mut rest = &source[..];
    while let Some((at, opening, closing)) = [("//", "\n"), ("/*", "*/"), ("\"", "\"")]
        .into_iter()
        .filter_map(|(opening, closing)| Some((rest.find(opening)?, opening, closing)))
        .min()
    {
        code += &format!("{} ", &rest[..at]);
        rest = rest[at + opening.len()..].split_once(closing).unwrap_or_default().1;
    }
    code + rest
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
            [0xEF, 0xBB, 0xBF, ..] => 3,
            [first, ..] if first.is_ascii_whitespace() => 1,
            _ if rest.starts_with(b"package") => return Some(at..at + end_of(b";")?),
            _ => return None,
        };
    }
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
    fn a_package_is_found_after_comments_but_not_in_them() {
        assert_eq!(java_package(b"/* a */ // b\n package p.q; class A {}"), Some(14..26));
        assert_eq!(java_package(b"// package p;\nclass A { int package_; }"), None);
    }

    #[test]
    fn only_formats_lose_their_i64() {
        let source = br#"printf("%I64d %-5I64u %" "I64d", MAXI64d, x % I64);"#;
        assert_eq!(
            with_portable_formats(source),
            br#"printf("%lld %-5llu %" "lld", MAXI64d, x % I64);"#
        );
    }
}
