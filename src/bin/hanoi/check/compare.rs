//! Holds an output against our own, for problems whose answer is not a list of moves.

use super::finding::{quoted, Finding, Kind};
use super::hints;
use super::pattern::number_like;
use super::stream::{line_around, Place, Stream, CONTEXT};
use crate::subject::Subject;
use crate::text::excerpt;
use hanoi::cases::Cases;
use hanoi::solution::run_on;
use std::cell::Cell;
use std::io::{self, Read, Write};
use std::ops::Range;

/// The input must be valid.
pub fn compare(
    subject: &Subject,
    input: &[u8],
    called: &str,
    stream: &mut Stream,
) -> Result<(), Finding> {
    let mut comparer = Comparer { stream, agreed: 0, difference: None };
    // It fails only when the comparer stops it.
    let _ = subject.answer(input, &mut comparer);
    if let Some(place) = comparer.difference {
        return Err(explain(subject, input, comparer.agreed, &place));
    }
    if stream.ends() {
        return Ok(());
    }
    let place = stream.place(&stream.cursor());
    let rule = format!("the {called} is right, and the output must end there, but it goes on");
    Err(Finding::new(Kind::WrongAnswer, &place, rule).quoting(&place))
}

/// Takes our answer as it is written, and stops at the first difference.
struct Comparer<'a, 'b> {
    stream: &'a mut Stream<'b>,
    agreed: usize,
    difference: Option<Place>,
}

impl Write for Comparer<'_, '_> {
    fn write(&mut self, expected: &[u8]) -> io::Result<usize> {
        let expected = &expected[..expected.len().min(4096)];
        if self.difference.is_none() {
            let mut cursor = self.stream.cursor();
            let Err(agreed) = cursor.text(expected) else {
                self.stream.commit(cursor.progress);
                self.agreed += expected.len();
                return Ok(expected.len());
            };
            self.agreed += agreed;
            self.difference = Some(self.stream.place(&cursor));
        }
        Err(io::ErrorKind::Other.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn explain(subject: &Subject, input: &[u8], offset: usize, place: &Place) -> Finding {
    let read = Cell::new(0);
    let mut locator =
        Locator { offset, read: &read, written: 0, around: Vec::new(), case: 1, span: 0..0 };
    let _ = run_on(&mut Typist(input, &read), &mut locator, |input, out| subject.solve(input, out));
    let (before, after) = locator.around.split_at(offset.min(CONTEXT));
    let (left, right) = line_around(before, after);
    let expected = quoted("expected", &left, &right).0;

    let layout = subject.layout();
    let case =
        if layout == Cases::One { String::new() } else { format!(" in case {}", locator.case) };
    let finding = if place.is_at_end && place.left.is_empty() {
        Finding::new(Kind::Unfinished, place, format!("the output stops early{case}"))
            .with(&expected)
    } else {
        let (found, columns) = quoted("   found", &place.left, &place.right);
        let finding = Finding::new(Kind::WrongAnswer, place, format!("the output differs{case}"));
        let finding = finding.with(&format!("{expected}{found}{}^\n", " ".repeat(columns)));
        let shared =
            &left[left.len() - left.iter().rev().take_while(|b| b.is_ascii_digit()).count()..];
        let number =
            |rest| String::from_utf8_lossy(number_like(&[shared, rest].concat())).into_owned();
        hints::about_number(finding, &number(&right), &number(&place.right))
    };
    let mut text = input[locator.span].trim_ascii();
    if layout == Cases::Counted && locator.case == 1 {
        text = text.splitn(2, u8::is_ascii_whitespace).last().unwrap_or(text).trim_ascii();
    }
    match layout {
        Cases::One => finding,
        _ => finding.saying(format!("Case {} is:", locator.case)).with(&excerpt(text, 5, 76)),
    }
}

/// Gives a byte at a time and counts them, so that the solution flushes after each case.
struct Typist<'a>(&'a [u8], &'a Cell<usize>);

impl Read for Typist<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(&mut buffer[..1])?;
        self.1.set(self.1.get() + length);
        Ok(length)
    }
}

/// Finds the text around a byte of our answer, its case, and that case's part of the input.
struct Locator<'a> {
    offset: usize,
    read: &'a Cell<usize>,
    written: usize,
    around: Vec<u8>,
    case: u64,
    span: Range<usize>,
}

impl Write for Locator<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let within = |at: usize| at.saturating_sub(self.written).min(bytes.len());
        let wanted = within(self.offset.saturating_sub(CONTEXT))..within(self.offset + CONTEXT);
        self.around.extend_from_slice(&bytes[wanted]);
        self.written += bytes.len();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.written > self.offset {
            self.span.end = self.read.get();
            return Err(io::ErrorKind::Other.into());
        }
        self.case += 1;
        self.span = self.read.get()..self.read.get();
        Ok(())
    }
}
