//! Refuses a sample that was spoiled in pasting, because we would learn that as its format.

use super::samples::SampleFile;
use crate::rules::format::Format;
use crate::text::shortened;
use hanoi::internal::template::{parse, Piece};

/// The words of the labels and buttons around a sample.
const PAGE_WORDS: &str = "sample example input output copy copied \
    样例 示例 输入 输出 复制 範例 輸入 輸出 複製 예제 입력 출력 복사 入力例 出力例";

pub fn part_of_the_page(sample: &SampleFile) -> Option<String> {
    let is_from_page = |line: &&str| {
        let letters = line.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
        let rest = PAGE_WORDS.split(' ').fold(letters.clone(), |rest, word| rest.replace(word, ""));
        line.trim().starts_with("```") || !letters.is_empty() && rest.is_empty()
    };
    let ends = [&sample.input, &sample.output]
        .map(|text| [text.trim().lines().next(), text.lines().last()]);
    let line = ends.into_iter().flatten().flatten().find(is_from_page)?;
    Some(format!(
        "the sample of {} has the line {:?}, which seems to be a part of the page; delete that line",
        sample.name,
        shortened(line, 60)
    ))
}

/// A refusal if one move runs into the next, as in `A to BA to C`.
pub fn lost_line_breaks(format: &Format, samples: &[SampleFile]) -> Option<String> {
    let pieces = parse(&format.line);
    let text = |piece: Option<&Piece<&str>>| match piece {
        Some(Piece::Text(text)) => text.to_string(),
        _ => String::new(),
    };
    let gap = text(pieces.last()) + &format.separator + &text(pieces.first());
    let after_sentence = gap.trim_start_matches(['.', '!', '。']).chars().next();
    let joins_words = gap
        .as_bytes()
        .windows(2)
        .any(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase());
    let is_joined = after_sentence.map_or(true, char::is_alphanumeric) || joins_words;
    let sample = samples.iter().max_by_key(|sample| sample.output.len())?;
    let line = sample.output.lines().max_by_key(|line| line.len())?;
    (is_joined && !gap.contains(['\n', ',', ';', '，', '；', '、'])).then(|| {
        format!(
            "in {}, the line breaks seem to be lost: {:?}; put each move on its own line, as the statement does",
            sample.name,
            shortened(line, 60)
        )
    })
}
