//! What a program's source text shows about its mistakes.

use crate::catalog::judges::Judge;
use crate::language::Language;

/// What a rejected run has shown.
#[derive(Default)]
pub struct Evidence {
    pub is_wrong_answer: bool,
    pub is_unfinished: bool,
    pub has_blank_for_peg: bool,
    pub has_ignored_input: bool,
}

/// Sentences for a rejected program, where its source and its run point to the same cause.
pub fn advice(
    source: &str,
    language: Option<Language>,
    judge: &Judge,
    evidence: &Evidence,
) -> String {
    let has = |words: &[&str]| words.iter().any(|word| source.contains(word));
    let is_c = matches!(language, Some(Language::C | Language::Cpp));
    let squeezed: String = source.split_whitespace().collect();
    let unsyncs =
        ["sync_with_stdio(false)", "sync_with_stdio(0)"].iter().any(|call| squeezed.contains(call));
    let reopens_input =
        source.lines().any(|line| line.contains("freopen") && line.contains("stdin"));
    let sentences = [
        (
            evidence.has_ignored_input && reopens_input,
            "It reads a file in place of standard input. Remove the `freopen` of `stdin`.",
        ),
        (
            is_c && !judge.is_windows && has(&["__int64", "%I64"]),
            "`__int64` and `%I64d` work only on Windows judges. Here, use `long long` and `%lld`.",
        ),
        (
            evidence.is_wrong_answer && unsyncs && has(&["cout"]) && has(&["printf", "puts(", "putchar"]),
            "After `sync_with_stdio(false)`, `cout` and `printf` do not keep their order. Use only one of them.",
        ),
        (
            evidence.is_unfinished
                && language == Some(Language::Java)
                && has(&["PrintWriter", "BufferedWriter", "BufferedOutputStream"])
                && !has(&[".flush(", ".close("]),
            "The writer is never flushed. Call its `flush()` at the end of `main`.",
        ),
        (
            evidence.has_blank_for_peg && is_c && has(&["%d%c", "%c%c", "\"%c"]) && has(&["scanf"]),
            "In `scanf`, `%c` also reads a space. Write `\" %c\"` to skip the spaces first.",
        ),
    ];
    sentences.iter().filter(|(applies, _)| *applies).flat_map(|(_, text)| [text, "\n"]).collect()
}
