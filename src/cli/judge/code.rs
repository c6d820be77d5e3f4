//! Looks at source text without parsing it.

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
