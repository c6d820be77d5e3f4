//! How an input holds its cases, as data.

use super::decode::ascii_digits;
use super::error::Result;
use super::input::{CaseSpan, Input};
use super::output::Output;
use std::io::Write;

/// How an input says where its cases end.
///
/// ```
/// # use hanoi::{cases::Cases, solution::run_on};
/// let mut printed = Vec::new();
/// run_on(&mut "2 3 0".as_bytes(), &mut printed, |input, out| {
///     Cases::UntilZero.each(input, out, |input, out, case| {
///         let disks: u32 = input.number("n", 1..=30)?;
///         writeln!(out, "Case {}: {}", case, (1 << disks) - 1)
///     })
/// })?;
/// assert_eq!(printed, b"Case 1: 3\nCase 2: 7\n");
/// # Ok::<(), hanoi::solution::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cases {
    /// There is one case.
    One,
    /// The number of cases comes first.
    Counted,
    /// The cases run to the end of the input.
    UntilEnd,
    /// The cases run until one starts with `0`, or to the end of the input.
    UntilZero,
    /// The cases run until `0 0`, or to the end of the input.
    UntilTwoZeros,
}

impl Cases {
    /// Calls `solve` for each case, with its number from 1, in constant memory.
    pub fn each(
        self,
        input: &mut Input,
        out: &mut Output,
        mut solve: impl FnMut(&mut Input, &mut Output, u64) -> Result<()>,
    ) -> Result<()> {
        let most = match self {
            Cases::One => 1,
            Cases::Counted => input.number("the number of cases", 0..=u32::MAX)?.into(),
            _ => u64::MAX,
        };
        input.case_spans = input.is_traced.then(Vec::new);
        for case in 1..=most {
            if self.is_over(input)? {
                break;
            }
            let start = input.offset();
            solve(input, out, case)?;
            if input.is_closed {
                break;
            }
            let span = CaseSpan { input: start..input.offset(), output_end: out.written() };
            if let Some(spans) = &mut input.case_spans {
                spans.push(span);
            }
            // Someone who types the cases waits for this answer before typing the next one.
            if input.may_block() {
                out.flush()?;
            }
        }
        Ok(())
    }

    fn is_over(self, input: &mut Input) -> Result<bool> {
        let what = match self {
            Cases::One | Cases::Counted => return Ok(false),
            Cases::UntilEnd => return Ok(!input.peek(&"the next case, or end the input")?),
            Cases::UntilZero => "the next case, or 0 to stop",
            Cases::UntilTwoZeros => "the next case, or 0 0 to stop",
        };
        if !input.peek(&what)? {
            return Ok(true);
        }
        let zero = |text: &str| ascii_digits(text).parse().ok().filter(|&n: &u8| n == 0);
        let is_over = input.take(zero).is_some();
        let second = "the second 0 of the closing 0 0";
        if is_over && self == Cases::UntilTwoZeros && input.peek(&second)? {
            input.parse(second, zero)?;
        }
        Ok(is_over)
    }
}
