//! Checks one output against one input, and explains what is wrong with it.
//!
//! The checker knows no problem by name. It compares text, or replays moves under the rules that
//! it is handed. It reads the output once, in bounded memory, unless two answers are accepted or
//! the answer is one string.

mod compare;
mod cursor;
mod finding;
mod hints;
mod pattern;
mod place;
mod quoted_lines;
mod referee;
mod replay;
mod stream;
mod white_space;

pub use finding::{Finding, Kind};
pub use white_space::{Forgiven, Strictness};

use crate::catalog::facts::{Checker, Dispute};
use crate::catalog::Problem;
use crate::error::{Error, Result};
use crate::rules::game::Game;
use hanoi::cases::Cases;
use hanoi::internal::template::Piece;
use hanoi::solution::{self, run_on, Input, Output};
use std::io::{self, Read, Seek};
use stream::Stream;

/// The most that is kept of an output which must be read twice.
const LONGEST_KEPT: u64 = 256 << 20;

const TRUE_MINIMUM: &str =
    "it gives the true minimum, but solutions that are known to be accepted \
     move the largest misplaced disk only once, which can take longer. We accept both";
const MOVING_ONCE: &str = "it moves the largest misplaced disk only once, as solutions that are \
     known to be accepted do, but moving it twice can be shorter. We accept both";

const OTHER_CASE: &str =
    "it does not write `YES` and `NO` in capitals. We accept that, but we have \
     not seen whether the judge does";

#[derive(Default)]
pub struct Accepted {
    pub forgiven: Forgiven,
    /// Set if another answer is accepted too, and the judge may want that one.
    pub dispute: Option<&'static str>,
}

impl Accepted {
    pub fn add(&mut self, other: Accepted) {
        self.forgiven.add(other.forgiven);
        self.dispute = self.dispute.or(other.dispute);
    }

    /// Whether a text starts with a remark that `hanoi check` can make.
    pub fn starts_with_remark(text: &str) -> bool {
        [white_space::FORGIVEN, TRUE_MINIMUM, MOVING_ONCE, OTHER_CASE]
            .iter()
            .any(|remark| text.starts_with(remark))
    }

    pub fn remarks(&self) -> Vec<String> {
        self.forgiven.remarks().into_iter().chain(self.dispute.map(String::from)).collect()
    }
}

/// Accepted, or the first thing that is wrong.
pub type Outcome = std::result::Result<Accepted, Finding>;

type Solver<'a> = &'a dyn Fn(&mut Input, &mut Output) -> solution::Result<()>;

/// Fails if the input is not valid or the output cannot be read.
pub fn check(
    problem: &Problem,
    input: &str,
    output: &mut dyn Read,
    strictness: Strictness,
) -> Result<Outcome> {
    let (other, remarks) = match problem.facts.dispute {
        None if matches!(problem.facts.checker, Checker::QuotedLines) => {
            return check_quoted_lines(problem, input, output, strictness)
        }
        None => return check_one_answer(problem, input, output, strictness),
        Some(Dispute::AlsoMovingOnce(other)) => (other, [TRUE_MINIMUM, MOVING_ONCE]),
        Some(Dispute::AlsoTrueMinimum(other)) => (other, [MOVING_ONCE, TRUE_MINIMUM]),
    };
    let mut kept = Vec::new();
    output.take(LONGEST_KEPT).read_to_end(&mut kept).map_err(unreadable)?;
    let first = check_one_answer(problem, input, &mut &kept[..], strictness)?;
    let mut kept = &kept[..];
    let mut stream = Stream::new(&mut kept, strictness);
    let second = compare::compare(&other, input, "answer", &mut stream, false);
    Ok(match (first, second) {
        (Ok(accepted), Ok(())) => Ok(accepted),
        (Ok(accepted), Err(_)) => Ok(Accepted { dispute: Some(remarks[0]), ..accepted }),
        (Err(_), Ok(())) => Ok(Accepted { forgiven: stream.forgiven, dispute: Some(remarks[1]) }),
        // The answer that it follows for longer is the one that it aims at.
        (Err(first), Err(second)) => Err(if second.line > first.line { second } else { first }),
    })
}

fn check_quoted_lines(
    problem: &Problem,
    input: &str,
    output: &mut dyn Read,
    strictness: Strictness,
) -> Result<Outcome> {
    let mut kept = Vec::new();
    output.take(LONGEST_KEPT).read_to_end(&mut kept).map_err(unreadable)?;
    let outcome = check_one_answer(problem, input, &mut (&kept[..]).chain(output), strictness)?;
    Ok(outcome.map_err(|finding| {
        // This is enough for our answer up to the line that differs.
        let ours = problem.answer_start(input, kept.len() + place::CONTEXT);
        quoted_lines::difference(&ours, &String::from_utf8_lossy(&kept)).unwrap_or(finding)
    }))
}

/// If a rejected output differs from ours in white space alone, shows where.
pub fn white_space_difference(
    problem: &Problem,
    input: &str,
    output: &mut (impl Read + Seek),
    strictness: Strictness,
) -> Option<Finding> {
    // In a string, white space is text like any other.
    if matches!(problem.facts.checker, Checker::QuotedLines) {
        return None;
    }
    let other = problem
        .facts
        .dispute
        .map(|(Dispute::AlsoMovingOnce(other) | Dispute::AlsoTrueMinimum(other))| other);
    let own: Solver = &|input, out| problem.solve(input, out);
    let solvers = [Some(own), other.as_ref().map(|other| other as Solver)];
    let found = solvers.into_iter().flatten().find_map(|solve| {
        output.rewind().ok()?;
        compare::is_same_without_white_space(solve, input, output).then_some(())?;
        output.rewind().ok()?;
        compare::compare(solve, input, "answer", &mut Stream::new(output, strictness), true).err()
    });
    found
}

fn unreadable(cause: io::Error) -> Error {
    Error::new(format!("cannot read the output: {cause}"))
}

fn check_one_answer(
    problem: &Problem,
    input: &str,
    output: &mut dyn Read,
    strictness: Strictness,
) -> Result<Outcome> {
    let invalid = |error| Error::new(format!("the input is not valid: {error}"));
    let mut stream = Stream::new(output, strictness);
    // After a finding the cases are still read, because a bad input matters more.
    let mut replayed = Ok(None);
    let has_games = each_game(problem, input, &mut |game| {
        if replayed.is_ok() {
            replayed = replay::replay(&game, &mut stream).map(|made| Some((game, made)));
        }
    });
    let checked = if has_games.map_err(invalid)? {
        replayed.and_then(|last| replay::finish(last.as_ref(), &mut stream))
    } else {
        problem.answer(input, &mut io::sink()).map_err(invalid)?;
        let called =
            if matches!(problem.facts.checker, Checker::Replay(_)) { "count" } else { "answer" };
        compare::compare(&|input, out| problem.solve(input, out), input, called, &mut stream, false)
    };
    if let Some(cause) = stream.failure.take() {
        return Err(unreadable(cause));
    }
    let dispute = stream.has_other_case.then_some(OTHER_CASE);
    let accepted = Accepted { forgiven: stream.forgiven, dispute };
    let with_hints = |finding| hints::about_opening(finding, problem, input, &stream.opening);
    Ok(checked.map(|()| accepted).map_err(with_hints))
}

/// Reads the input and visits the rules of each case. Gives false if the answer lists no moves.
pub fn each_game(
    problem: &Problem,
    input: &str,
    visit: &mut dyn FnMut(Game),
) -> solution::Result<bool> {
    let mut has_games = true;
    run_on(&mut input.as_bytes(), &mut io::sink(), |input, out| {
        match (&problem.format, problem.facts.checker) {
            (Some(format), _) if !format.is_count() => {
                format.each_case(input, out, |listing, disks, _| {
                    let mut game = Game::tower(listing, disks);
                    if listing.case > 1 {
                        game.before.insert(0, Piece::Text(format.between.clone()));
                    }
                    game.between =
                        (format.shape.cases != Cases::One).then(|| format.between.clone());
                    visit(game);
                    Ok(())
                })
            }
            (_, Checker::Replay(rules) | Checker::ReplayAny(rules)) => {
                problem.facts.cases.each(input, out, |input, _, _| {
                    rules(input).map(|game| game.map_or_else(|| has_games = false, &mut *visit))
                })
            }
            _ => {
                has_games = false;
                Ok(())
            }
        }
    })?;
    Ok(has_games)
}
