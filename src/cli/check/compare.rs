//! Compares an output with our own, for answers that are not a list of moves.

use super::finding::{quoted, Finding, Kind};
use super::hints;
use super::pattern::number_like;
use super::place::{line_around, Place, CONTEXT};
use super::stream::Stream;
use super::Solver;
use crate::files::Sink;
use crate::text::{counted, excerpt};
use hanoi::internal::trace::{run_traced, CaseSpan};
use hanoi::solution::run_on;
use std::io::{BufReader, Read};

/// The input must be valid. `called` is the word for the answer in messages.
pub fn compare(
    solve: Solver,
    input: &str,
    called: &str,
    stream: &mut Stream,
    shows_white_space: bool,
) -> Result<(), Finding> {
    let mut agreed = 0;
    let mut difference = None;
    let mut comparer = Sink(|expected: &[u8]| {
        for chunk in expected.chunks(4096).take_while(|_| difference.is_none()).collect::<Vec<_>>()
        {
            let mut cursor = stream.cursor();
            if let Err(same) = cursor.text(chunk) {
                (agreed, difference) = (agreed + same, Some(stream.place(&cursor)));
                break;
            }
            stream.commit(cursor.progress);
            agreed += chunk.len();
        }
        difference.is_none()
    });
    // It fails only when the comparer stops it.
    let _ = run_on(&mut input.as_bytes(), &mut comparer, solve);
    let surplus: Vec<u8> = stream.cursor().rest().iter().take(CONTEXT).copied().collect();
    if difference.is_none() && stream.ends() {
        return Ok(());
    }
    let ours = Surroundings::of(solve, input, agreed);
    Err(match difference {
        Some(place) if shows_white_space => white_space(&ours, &place),
        None if shows_white_space => white_space(&ours, &stream.place(&stream.cursor())),
        Some(place) => explain(&ours, input, &place),
        None => too_long(&ours, called, &surplus, &stream.place(&stream.cursor())),
    })
}

pub fn is_same_without_white_space(solve: Solver, input: &str, output: &mut dyn Read) -> bool {
    let is_visible = |byte: &u8| !byte.is_ascii_whitespace();
    let mut theirs = BufReader::new(output).bytes().map_while(Result::ok).filter(is_visible);
    let mut comparer = Sink(|ours: &[u8]| {
        ours.iter().copied().filter(is_visible).all(|byte| theirs.next() == Some(byte))
    });
    run_on(&mut input.as_bytes(), &mut comparer, solve).is_ok() && theirs.next().is_none()
}

/// Our answer around the byte where the output differs, and all cases of the input.
struct Surroundings {
    before: Vec<u8>,
    after: Vec<u8>,
    offset: u64,
    cases: Vec<CaseSpan>,
}

impl Surroundings {
    fn of(solve: Solver, input: &str, offset: usize) -> Surroundings {
        let mut before = Vec::new();
        let mut written = 0;
        let mut window = Sink(|bytes: &[u8]| {
            let within = |at: usize| at.saturating_sub(written).min(bytes.len());
            before.extend_from_slice(
                &bytes[within(offset.saturating_sub(CONTEXT))..within(offset + CONTEXT)],
            );
            written += bytes.len();
            true
        });
        let cases = run_traced(input, &mut window, solve).map_or(Vec::new(), |trace| trace.cases);
        let after = before.split_off(offset.min(CONTEXT));
        Surroundings { before, after, offset: offset as u64, cases }
    }

    /// The index of the case that the byte belongs to.
    fn case(&self) -> usize {
        self.cases.partition_point(|case| case.output_end <= self.offset)
    }
}

fn explain(ours: &Surroundings, input: &str, place: &Place) -> Finding {
    let (left, right) = line_around(&ours.before, &ours.after);
    let expected = quoted("expected", &left, &right).0;
    let index = ours.case();
    let count = ours.cases.len();
    let in_case = if count > 1 { format!(" in case {}", index + 1) } else { String::new() };
    let mut finding = if place.is_at_end && place.left.is_empty() {
        let rule = format!("the output stops early{in_case}");
        Finding::new(Kind::Unfinished, place, rule).with(&expected)
    } else {
        let (found, columns) = quoted("   found", &place.left, &place.right);
        let finding =
            Finding::new(Kind::WrongAnswer, place, format!("the output differs{in_case}"));
        let has_wrong_values = hints::have_other_values(
            &[&left[..], &right].concat(),
            &[&place.left[..], &place.right].concat(),
        );
        let finding = Finding { has_wrong_values, ..finding };
        let finding = finding.with(&format!("{expected}{found}{}^\n", " ".repeat(columns)));
        let digits = left.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
        let number = |rest| {
            String::from_utf8_lossy(number_like(&[&left[left.len() - digits..], rest].concat()))
                .into_owned()
        };
        hints::about_number(finding, &number(&right), &number(&place.right))
    };
    let text = ours.cases.get(index).map_or("", |case| input[case.input.clone()].trim());
    if count > 1 {
        finding = finding.saying(format!("Case {} is:", index + 1)).with(&excerpt(
            text.as_bytes(),
            5,
            76,
        ));
    }
    if finding.kind == Kind::Unfinished && index == 1 && ours.offset == ours.cases[0].output_end {
        finding.saying(hints::only_first_case(count))
    } else if finding.kind == Kind::WrongAnswer && hints::has_wide_number(text) {
        finding.saying("The input holds a number above 64 bits.")
    } else {
        finding
    }
}

/// `surplus` is the start of what follows a complete answer.
fn too_long(ours: &Surroundings, called: &str, surplus: &[u8], place: &Place) -> Finding {
    let rule = format!("the {called} is right, and the output must end there, but it goes on");
    let finding =
        Finding { has_wrong_values: false, ..Finding::new(Kind::WrongAnswer, place, rule) }
            .quoting(place);
    let start = ours.cases.iter().rev().nth(1).map_or(0, |case| case.output_end);
    let last = &ours.before[ours.before.len().saturating_sub((ours.offset - start) as usize)..];
    // Digits may differ, because a case number goes on counting.
    let without_digits = |text: &[u8]| -> Vec<u8> {
        text.iter().copied().filter(|byte| !byte.is_ascii_digit()).collect()
    };
    let is_labelled = last.iter().any(u8::is_ascii_alphabetic);
    let repeats = surplus.starts_with(&last.repeat(3))
        || is_labelled && without_digits(surplus).starts_with(&without_digits(last).repeat(3));
    if repeats && !last.is_empty() {
        finding.saying("It repeats the last answer. Check that it notices the end of the input.")
    } else {
        finding
    }
}

fn white_space(ours: &Surroundings, place: &Place) -> Finding {
    let visible = |text: &[u8]| String::from_utf8_lossy(text).replace(' ', "·");
    let show = |label, left: &[u8], right: &[u8], is_broken| {
        let end = if is_broken { "\n" } else { "<end of output>" };
        quoted(label, visible(left).as_bytes(), (visible(right) + end).as_bytes())
    };
    let (left, right) = line_around(&ours.before, &ours.after);
    let expected = show("expected", &left, &right, ours.after.len() > right.len()).0;
    let (found, columns) = show("   found", &place.left, &place.right, place.has_line_break);
    let blanks = |text: &[u8]| text.iter().take_while(|&&byte| byte == b' ').count();
    let wanted = blanks(&right);
    let printed = blanks(&place.right);
    let what = match (ours.after.first(), place.right.is_empty(), left.is_empty()) {
        (Some(b'\n'), true, true) if !place.has_line_break => {
            "the closing empty line is missing".into()
        }
        (Some(b'\n'), true, false) => "the last line break is missing".into(),
        (Some(b'\n'), false, true) if printed == 0 => "an empty line is missing".into(),
        (_, true, true) => "this empty line is extra".into(),
        (Some(b'\n'), ..) if printed == place.right.len() => {
            format!("the line ends in {}", counted(printed, "extra space"))
        }
        _ if wanted > printed => format!("it has {} too few", counted(wanted - printed, "space")),
        _ if wanted < printed && !right.is_empty() => {
            format!("it has {} too many", counted(printed - wanted, "space"))
        }
        _ => "see the mark".into(),
    };
    Finding::new(Kind::WhiteSpace, place, format!("only white space differs: {what}"))
        .with(&format!("{expected}{found}{}^\n", " ".repeat(columns)))
        .saying("Here · is a space, and \\n is a line break.")
}
