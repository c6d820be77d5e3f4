//! How an input holds its cases, as data.

use crate::error::Result;
use crate::input::Input;
use crate::output::Output;
use crate::terminal;

/// How an input says where its cases end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cases {
    /// There is one.
    One,
    /// Their number comes first.
    Counted,
    /// They run to the end of the input.
    UntilEnd,
    /// They run until one starts with `0`, or to the end of the input.
    UntilZero,
    /// They run until `0 0`, or to the end of the input.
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
        for case in 1..=most {
            if self.is_over(input)? {
                break;
            }
            solve(input, out, case)?;
            if terminal::is_waiting_for_answer(input.reader.buffer()) {
                out.flush()?;
            }
        }
        Ok(())
    }

    fn is_over(self, input: &mut Input) -> Result<bool> {
        let what = match self {
            Cases::One | Cases::Counted => return Ok(false),
            Cases::UntilEnd => return Ok(!input.look(&"a case's n, or end the input")?),
            Cases::UntilZero => "a case's n, or 0 to stop",
            Cases::UntilTwoZeros => "a case's n, or 0 0 to stop",
        };
        if !input.look(&what)? {
            return Ok(true);
        }
        let zero = |text: &str| terminal::ascii_digits(text).parse().ok().filter(|&n: &u8| n == 0);
        let is_over = input.take(zero).is_some();
        let second = "the second 0 of the closing 0 0";
        if is_over && self == Cases::UntilTwoZeros && input.look(&second)? {
            input.parse(second, zero)?;
        }
        Ok(is_over)
    }
}
