//! Changes one thing in a C or C++ source. Every line keeps its number.

use super::code::{has_tokens, tokens_and_strings};
use crate::language::Language;

/// `change` gets the tokens and strings of one line, and the index of one. It gives that one's new
/// text.
fn rewritten(source: &[u8], change: impl Fn(&[&str], usize) -> Option<String>) -> Vec<u8> {
    // One character for each byte, so that a source in any encoding keeps its bytes.
    let text: String = source.iter().copied().map(char::from).collect();
    let start = |token: &str| token.as_ptr() as usize - text.as_ptr() as usize;
    let mut lines: Vec<Vec<&str>> = Vec::new();
    let mut end = 0;
    for token in tokens_and_strings(&text, Language::Cpp) {
        match lines.last_mut() {
            Some(line) if !text[end..start(token)].contains('\n') => line.push(token),
            _ => lines.push(vec![token]),
        }
        end = start(token) + token.len();
    }
    let mut changed = String::new();
    let mut copied = 0;
    for line in lines {
        for (index, token) in line.iter().enumerate() {
            if let Some(new) = change(&line, index) {
                changed.extend([&text[copied..start(token)], &new]);
                copied = start(token) + token.len();
            }
        }
    }
    changed.chars().chain(text[copied..].chars()).map(|c| c as u8).collect()
}

fn has(source: &[u8], wanted: &[&str]) -> bool {
    has_tokens(&String::from_utf8_lossy(source), Language::Cpp, wanted)
}

/// Undoes `sync_with_stdio(false)`, if the source prints in both ways.
pub fn with_synced_streams(source: &[u8]) -> Vec<u8> {
    let uses = |name: &str| has(source, &[name]);
    let mixes = uses("cout") && ["printf", "puts", "putchar"].into_iter().any(uses);
    rewritten(source, |line, index| {
        let unsyncs = matches!(line[..=index], [.., "sync_with_stdio", "(", "false" | "0"]);
        (mixes && unsyncs).then(|| "true".to_string())
    })
}

#[derive(Clone, Copy, PartialEq)]
pub enum Width {
    Bits32 = 32,
    Bits64 = 64,
}

impl Width {
    pub fn of_long(is_windows: bool) -> Width {
        if is_windows {
            Width::Bits32
        } else {
            Width::Bits64
        }
    }

    fn pick<'a>(self, narrow: &'a str, wide: &'a str) -> &'a str {
        match self {
            Width::Bits32 => narrow,
            Width::Bits64 => wide,
        }
    }
}

/// Gives `long` this width on every system, and so `%ld`, `1L` and `LONG_MAX` too.
pub fn with_long(source: &[u8], width: Width) -> Vec<u8> {
    if has(source, &["#", "define", "long"]) {
        return source.to_vec();
    }
    rewritten(source, |line, index| match line[index] {
        "long" => long_type(line, index, width).map(String::from),
        "LONG_MAX" => Some(width.pick("INT_MAX", "LLONG_MAX").into()),
        "LONG_MIN" => Some(width.pick("INT_MIN", "LLONG_MIN").into()),
        "ULONG_MAX" => Some(width.pick("UINT_MAX", "ULLONG_MAX").into()),
        "__builtin_clzl" => Some(width.pick("__builtin_clz", "__builtin_clzll").into()),
        string if string.starts_with('"') => Some(with_length(string, "l", width.pick("", "ll"))),
        _ => long_literal(line, index, width),
    })
}

/// `None` in `long long` and `long double`.
fn long_type(line: &[&str], index: usize, width: Width) -> Option<&'static str> {
    // The name of a macro is no part of a type.
    let first = if line.starts_with(&["#", "define"]) { 3 } else { 0 };
    let is_in_type = |word: &&&str| {
        ["long", "int", "signed", "unsigned", "double", "const", "volatile"].contains(word)
    };
    let before = line[first..index].iter().rev().take_while(is_in_type);
    let others = Vec::from_iter(before.chain(line[index + 1..].iter().take_while(is_in_type)));
    let has = |words: &[&str]| others.iter().any(|word| words.contains(word));
    // `signed` means `int`, even after `#define int long long`.
    let narrow = if has(&["int", "signed", "unsigned"]) { "" } else { "signed" };
    (!has(&["long", "double"])).then(|| width.pick(narrow, "long long"))
}

/// For an integer with one `L`, such as `1UL`.
fn long_literal(line: &[&str], index: usize, width: Width) -> Option<String> {
    let token = line[index];
    let is_number = |token: &str| token.starts_with(|c: char| c.is_ascii_digit());
    let is_floating = match line[..index] {
        [.., "."] => true,
        [.., mantissa, "+" | "-"] if is_number(mantissa) && mantissa.ends_with(['e', 'E']) => true,
        _ => token.contains(['e', 'E']) && !token.contains(['x', 'X']),
    };
    let is_long = is_number(token) && !is_floating && token.matches(['l', 'L']).count() == 1;
    is_long.then(|| token.replace(['l', 'L'], width.pick("", "LL")))
}

/// Changes the length in each format of an integer, such as the `l` in `%5ld`.
fn with_length(string: &str, old: &str, new: &str) -> String {
    let mut changed = String::new();
    let mut rest = string;
    while let Some(percent) = rest.find('%') {
        let after = rest[percent + 1..].trim_start_matches(|c| "0123456789-+ .*#".contains(c));
        changed += &rest[..rest.len() - after.len()];
        rest = after;
        let is_integer = |kind: &&str| kind.starts_with(['d', 'i', 'u', 'x', 'X', 'o', '"']);
        if let Some(kind) = rest.strip_prefix(old).filter(is_integer) {
            changed += new;
            rest = kind;
        } else if let Some(after) = rest.strip_prefix('%') {
            changed += "%";
            rest = after;
        }
    }
    changed + rest
}

/// Replaces the Windows length in `%I64d` and its like by the standard `ll`.
pub fn with_portable_formats(source: &[u8]) -> Vec<u8> {
    rewritten(source, |line, index| {
        let string = line[index].strip_prefix('"')?;
        // `"%" "I64d"` is one format too.
        let string =
            string.strip_prefix("I64").map_or(string.to_string(), |rest| format!("ll{rest}"));
        Some(format!("\"{}", with_length(&string, "I64", "ll")))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_gets_its_width_in_types_numbers_and_formats() {
        for [source, narrow, wide] in [
            ["long a = 1L;", "signed a = 1;", "long long a = 1LL;"],
            ["unsigned long a=0xEul;", "unsigned  a=0xEu;", "unsigned long long a=0xEuLL;"],
            ["long int a = LONG_MAX;", " int a = INT_MAX;", "long long int a = LLONG_MAX;"],
            [
                "#define int long\nlong a;",
                "#define int signed\nsigned a;",
                "#define int long long\nlong long a;",
            ],
            [r#""%ld%-5lu %%ld""#, r#""%d%-5u %%ld""#, r#""%lld%-5llu %%ld""#],
        ] {
            assert_eq!(with_long(source.as_bytes(), Width::Bits32), narrow.as_bytes(), "{source}");
            assert_eq!(with_long(source.as_bytes(), Width::Bits64), wide.as_bytes(), "{source}");
        }
    }

    #[test]
    fn what_only_looks_like_long_stays() {
        let sources: [&[u8]; 4] = [
            b"long long a = 1LL; long unsigned long b; int along; /* long */ // long",
            b"long double a = 1.0L + 1e9L + 1e-9L;",
            b"puts(\"long %lld %lf \xC7\xEB\"); // \xA0\x85",
            b"#define long long long\nlong a;",
        ];
        for source in sources {
            assert_eq!(with_long(source, Width::Bits32), source);
        }
    }

    #[test]
    fn only_formats_lose_their_i64() {
        let source = br#"printf("%I64d %-5I64u %" "I64d", MAXI64d, x % I64); // %I64d"#;
        assert_eq!(
            with_portable_formats(source),
            br#"printf("%lld %-5llu %" "lld", MAXI64d, x % I64); // %I64d"#
        );
    }
}
