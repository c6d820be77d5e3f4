//! The ways in which the samples' inputs can be read.

use super::samples::SampleFile;
use crate::rules::format::{Case, Format, Shape, Token};
use crate::testgen::generators::permutations;
use hanoi::cases::Cases;
use hanoi::listing::Listing;
use hanoi::solution::run_on;
use hanoi::tower::Peg;
use std::ops::Range;

const PUNCTUATION: &str = ",;:=\"'()[]{}";
pub const MOST_TOKENS: usize = 10_000;

pub fn punctuation(samples: &[SampleFile]) -> String {
    PUNCTUATION.chars().filter(|&mark| samples.iter().any(|s| s.input.contains(mark))).collect()
}

/// Where each token lies.
pub fn tokens<'a>(input: &'a str, punctuation: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
    let mut start = 0;
    let pieces = input.split(|c: char| c.is_ascii_whitespace() || punctuation.contains(c));
    let spans = pieces.map(move |piece| {
        start += piece.len() + 1;
        start - piece.len() - 1..start - 1
    });
    spans.filter(|span| !span.is_empty())
}

/// Every shape that the start of an input allows, the simplest first.
pub fn shapes(input: &str, punctuation: &str) -> Vec<Shape> {
    let is_label = |span: Range<usize>| {
        let is_word = input[span.clone()].starts_with(char::is_alphabetic);
        is_word && input[span.end..].trim_start_matches(' ').starts_with(['=', ':'])
    };
    let labels: Vec<_> = tokens(input, punctuation).take(16).map(is_label).collect();
    let [start, spare, goal] = Peg::ALL.map(Token::Name);
    let sets =
        [&[Token::Disks][..], &[Token::Disks, start, spare, goal], &[Token::Disks, start, goal]];
    let mut shapes = Vec::new();
    for order in sets.into_iter().flat_map(permutations) {
        for cases in [Cases::One, Cases::Counted, Cases::UntilZero, Cases::UntilEnd] {
            let mut labels = labels.iter().skip(usize::from(cases == Cases::Counted));
            let mut values = Vec::new();
            for &value in &order {
                values.extend(
                    labels.by_ref().take_while(|&&is_label| is_label).map(|_| Token::Label),
                );
                values.push(value);
            }
            shapes.push(Shape {
                cases,
                punctuation: punctuation.into(),
                tokens: values,
                has_short_names: false,
            });
        }
    }
    shapes
}

/// A format that can read, and prints nothing yet.
pub fn reader(shape: &Shape, pegs: &[String; 3]) -> Format {
    Format { shape: shape.clone(), pegs: pegs.clone(), ..Format::of(Listing::new("")) }
}

/// Each sample's cases, if the format gives every token a meaning.
pub fn read_cases(format: &Format, samples: &[SampleFile]) -> Option<Vec<Vec<Case>>> {
    let read = |sample: &SampleFile| {
        let mut cases = Vec::new();
        let read = run_on(&mut sample.input.as_bytes(), &mut std::io::sink(), |input, out| {
            format.each_case(input, out, |listing, disks, _| {
                cases.push(Case { disks, names: listing.pegs.map(String::from) });
                Ok(())
            })
        });
        let Shape { cases: layout, punctuation, tokens: values, .. } = &format.shape;
        let rest = tokens(&sample.input, punctuation)
            .skip(cases.len() * values.len())
            .take(values.len() + 1)
            .count();
        let is_whole = match layout {
            Cases::Counted => rest == 1,
            // The closing case may be written out, as `0 0 0 0`.
            Cases::UntilZero => rest == 1 || rest == values.len(),
            _ => rest == 0,
        };
        (read.is_ok() && is_whole && !cases.is_empty()).then_some(cases)
    };
    let cases: Vec<_> = samples.iter().map(read).collect::<Option<_>>()?;
    // One case, unless a sample has several.
    (format.shape.cases != Cases::UntilEnd || cases.iter().any(|cases| cases.len() > 1))
        .then_some(cases)
}

/// A case written as the first one of `input` is, with its labels and punctuation.
pub fn spell(shape: &Shape, input: &str, case: &Case) -> String {
    let skipped = usize::from(shape.cases == Cases::Counted);
    let spans: Vec<_> =
        tokens(input, &shape.punctuation).skip(skipped).take(shape.tokens.len()).collect();
    let is_mark = |c: char| c == ' ' || shape.punctuation.contains(c);
    let mut done = input[..spans[0].start].trim_end_matches(is_mark).len();
    let mut text = String::new();
    for (span, value) in spans.into_iter().zip(&shape.tokens) {
        text += &input[done..span.start];
        text += &match *value {
            Token::Label => input[span.clone()].to_string(),
            Token::Disks => case.disks.to_string(),
            Token::Name(peg) => case.names[peg as usize].clone(),
        };
        done = span.end;
    }
    text.extend(input[done..].chars().take_while(|&c| is_mark(c)));
    text.trim().to_string()
}
