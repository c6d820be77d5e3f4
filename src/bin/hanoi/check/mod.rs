//! Checks a program's output, in one pass and bounded memory, and explains what is wrong with it.

mod compare;
mod finding;
mod game;
mod hints;
mod pattern;
mod referee;
mod replay;
mod stream;

pub use finding::{Finding, Kind};
pub use stream::{Forgiven, Strictness};

use crate::subject::Subject;
use crate::trouble::{Result, Trouble};
use game::Expectation;
use std::io::{self, Read};
use stream::Stream;

/// Accepted, with what was forgiven, or the first thing wrong.
pub type Outcome = std::result::Result<Forgiven, Finding>;

/// Fails if the input is not valid or the output cannot be read.
pub fn check(
    subject: &Subject,
    input: &[u8],
    output: &mut dyn Read,
    strictness: Strictness,
) -> Result<Outcome> {
    let invalid = |error| Trouble::new(format!("the input is not valid: {error}"));
    let mut stream = Stream::new(output, strictness);
    // After a finding the cases are still read, since a bad input outranks it.
    let mut replayed = Ok(None);
    let expectation = game::each_game(subject, input, &mut |game| {
        if replayed.is_ok() {
            replayed = replay::replay(&game, &mut stream).map(|()| Some(game));
        }
    });
    let checked = match expectation.map_err(invalid)? {
        Expectation::Games => replayed.and_then(|last| replay::finish(last.as_ref(), &mut stream)),
        Expectation::Text { called } => {
            subject.answer(input, &mut io::sink()).map_err(invalid)?;
            compare::compare(subject, input, called, &mut stream)
        }
    };
    if let Some(cause) = stream.failure.take() {
        return Err(Trouble::new(format!("cannot read the output: {cause}")));
    }
    let with_prompt_hint = |finding| hints::with_prompt(finding, subject, input, &stream.opening);
    Ok(checked.map(|()| stream.forgiven).map_err(with_prompt_hint))
}
