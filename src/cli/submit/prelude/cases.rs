//! The library's `cases` module, cut down to what a judge needs.
//!
//! It is compiled only as a part of submissions, so it keeps to what rustc 1.48 accepts.

use crate::solution::{Input, Output, Result};

// How an input says where its cases end.
#[derive(Clone, Copy, PartialEq)]
pub enum Cases {
    Counted,
    UntilEnd,
    UntilZero,
    UntilTwoZeros,
}

impl Cases {
    // Calls `solve` for each case, with its number from 1.
    pub fn each(
        self,
        input: &mut Input,
        out: &mut Output,
        mut solve: impl FnMut(&mut Input, &mut Output, u64) -> Result<()>,
    ) -> Result<()> {
        if self == Cases::Counted {
            let count = input.number("the number of cases", 0..=u64::from(u32::MAX))?;
            return (1..=count).try_for_each(|case| solve(input, out, case));
        }
        let mut case = 0;
        while !input.peek().is_empty() {
            if self != Cases::UntilEnd && input.peek().parse() == Ok(0u8) {
                input.word("the closing 0")?;
                if self == Cases::UntilTwoZeros && !input.peek().is_empty() {
                    input.number("the second 0 of the closing 0 0", 0..=0u8)?;
                }
                break;
            }
            case += 1;
            solve(input, out, case)?;
        }
        Ok(())
    }
}
