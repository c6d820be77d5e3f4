//! Refuses a sample that was spoiled in pasting, because we would learn that as its format.

use super::samples::SampleFile;
use super::search::Fit;
use crate::rules::format::Format;
use crate::text::shortened;
use hanoi::internal::template::{parse, Piece};

/// The words of the labels and buttons around a sample.
const PAGE_WORDS: &str = "sample example input output copy copied \
    样例 示例 输入 输出 复制 範例 輸入 輸出 複製 예제 입력 출력 복사 入力例 出力例";

fn has_only_page_words(text: &str) -> bool {
    let letters = text.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
    let rest = PAGE_WORDS.split(' ').fold(letters.clone(), |rest, word| rest.replace(word, ""));
    !letters.is_empty() && rest.is_empty()
}

fn first_and_last_line(text: &str) -> impl Iterator<Item = &str> {
    [text.trim().lines().next(), text.lines().last()].into_iter().flatten()
}

/// The label that stands before the data on its line, as in `Output: 7`.
fn label_in<'a>(line: &'a str, text: &str) -> Option<&'a str> {
    let label = match line.split_inclusive([':', '：']).next().filter(|label| *label != line) {
        Some(label) => label,
        // The only line must hold the data too.
        None if text.trim() == line.trim() => {
            line[..line.find(|c: char| c.is_ascii_digit())?].trim()
        }
        None => return None,
    };
    has_only_page_words(label).then_some(label)
}

/// A refusal for the labels that we know. They are refused even if every sample has them.
pub fn part_of_the_page(sample: &SampleFile) -> Option<String> {
    let texts = [&sample.input, &sample.output];
    let ends =
        || texts.iter().flat_map(|text| first_and_last_line(text).map(move |line| (line, text)));
    let mut labels = Vec::from_iter(ends().filter_map(|(line, text)| label_in(line, text)));
    labels.dedup();
    if !labels.is_empty() {
        let quoted =
            Vec::from_iter(labels.iter().map(|label| format!("{:?}", shortened(label, 60))));
        return Some(format!(
            "the sample of {} has a label of the page before its data; delete {}, and keep the rest of the line",
            sample.name,
            quoted.join(" and ")
        ));
    }
    let (line, _) =
        ends().find(|(line, _)| line.trim().starts_with("```") || has_only_page_words(line))?;
    Some(format!(
        "the sample of {} has the line {:?}, which seems to be a part of the page; delete that line",
        sample.name,
        shortened(line, 60)
    ))
}

/// A refusal if the only sample starts or ends with a line of words that has no number and no peg.
/// One sample cannot tell such a line from a label of the page.
pub fn possible_label(fit: &Fit, samples: &[SampleFile]) -> Option<String> {
    let [sample] = samples else { return None };
    let cases = fit.cases.iter().flatten().filter(|_| !fit.format.is_count());
    let pegs = Vec::from_iter(cases.flat_map(|case| &case.names));
    let has_peg = |line: &str, peg: &str| {
        let is_in_word = |c: char| c.is_ascii_alphanumeric();
        line.match_indices(peg).any(|(at, _)| {
            !line[..at].ends_with(is_in_word) && !line[at + peg.len()..].starts_with(is_in_word)
        })
    };
    let has_only_words = |line: &&str| {
        line.contains(char::is_alphabetic)
            && !line.contains(char::is_numeric)
            && !pegs.iter().any(|peg| has_peg(line, peg))
    };
    // In a move such as `AtoC`, the pegs are no words of their own. But a move is no fixed text.
    let frame = [&fit.format.before, &fit.format.after].into_iter().flat_map(|text| parse(text));
    let frame = String::from_iter(frame.map(|piece| match piece {
        Piece::Text(text) => text,
        Piece::Field(..) => "\n",
    }));
    let is_fixed = |line: &&str| frame.contains(line.trim());
    let printed = first_and_last_line(&sample.output).filter(has_only_words).find(is_fixed);
    let (line, verb) = match printed {
        Some(line) => (line, "prints"),
        None => (first_and_last_line(&sample.input).find(has_only_words)?, "sends"),
    };
    Some(format!(
        "the sample of {} has the line {:?}, which may be a label of the page; delete it, or, if the \
         judge really {verb} it, add a second sample",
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
