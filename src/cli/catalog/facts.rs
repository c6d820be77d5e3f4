//! What each problem's `problem.rs` declares.

use super::function::Function;
use super::ideas::Idea;
use super::judges::{self, Judge};
use super::other_ids::OtherId;
use super::units::{Limit, Megabytes, Seconds};
use crate::rules::format::Format;
use crate::rules::game::Game;
use crate::testgen::TestPlan;
use hanoi::cases::Cases;
use hanoi::solution::{Input, Output, Result};

pub type Rules = fn(&mut Input) -> Result<Option<Game>>;
pub type Solve = fn(&mut Input, &mut Output) -> Result<()>;

#[derive(Clone, Copy)]
pub struct Facts {
    pub judge: &'static Judge,
    /// The problem's number or code on its judge.
    pub id: &'static str,
    pub title: &'static str,
    pub url: &'static str,
    /// Its ids on other judges, and its other names and addresses.
    pub other_ids: &'static [OtherId],
    /// The task in a few words, for lists.
    pub summary: &'static str,
    pub chinese_summary: &'static str,
    pub family: Family,
    pub level: Level,
    /// What a solution needs. `hanoi list` finds a problem by these.
    pub ideas: &'static [Idea],
    pub time_limit: Limit<Seconds>,
    pub memory_limit: Limit<Megabytes>,
    /// The limits hold for every language, although the judge usually gives the slow ones more.
    pub has_no_allowance: bool,
    pub compared_with: ComparedWith,
    /// The modulus of the answers, if it is a fixed one.
    pub modulus: Option<u64>,
    /// How the solution finds the end of the cases.
    pub cases: Cases,
    /// The input's last line, where `cases` has none because the solution recognises it itself.
    pub closing_line: Option<&'static str>,
    /// Any text may follow the last case. We assume that of a folder of samples.
    pub ignores_further_text: bool,
    pub tests: fn() -> TestPlan,
    pub checker: Checker,
    pub dispute: Option<Dispute>,
    /// Set where a function is submitted, and not a whole program.
    pub function: Option<Function>,
}

impl Facts {
    /// The values of the facts that a problem leaves out.
    pub const DEFAULT: Facts = Facts {
        judge: &judges::SCHOOL,
        id: "",
        title: "",
        url: "",
        other_ids: &[],
        summary: "",
        chinese_summary: "",
        family: Family::Classic,
        level: Level::Beginner,
        ideas: &[],
        time_limit: Limit::Guess(Seconds(2.0)),
        memory_limit: Limit::Guess(Megabytes(256)),
        has_no_allowance: false,
        compared_with: ComparedWith::Statement,
        modulus: None,
        cases: Cases::One,
        closing_line: None,
        ignores_further_text: false,
        tests: TestPlan::no_input,
        checker: Checker::Text,
        dispute: None,
        function: None,
    };

    /// Whether nothing but the end of the file ends the cases.
    pub fn reads_to_end(&self) -> bool {
        self.cases == Cases::UntilEnd && self.closing_line.is_none()
    }

    /// False for a textbook form, and for a folder of samples.
    pub fn is_on_a_judge(&self) -> bool {
        self.judge.exists && !self.title.is_empty()
    }

    /// Such as `CSES 2165: Tower of Hanoi`.
    pub fn heading(&self) -> String {
        format!("{}: {}", format!("{} {}", self.judge.name, self.id).trim_end(), self.title)
    }
}

/// The best outside evidence that our answers are those of the problem's judge.
#[derive(Clone, Copy, PartialEq)]
pub enum ComparedWith {
    /// The judge's or the contest's own test data.
    JudgesData,
    /// Another person's solution, which gives the same answers on our tests.
    PublicSolution,
    /// Only the statement, or a solution to a twin problem.
    Statement,
}

/// How an output is checked.
#[derive(Clone, Copy)]
pub enum Checker {
    /// It is compared with the solution's output.
    Text,
    /// The same, but it is one string in JSON, whose lines are compared one by one.
    QuotedLines,
    /// It is a plain listing in this format, which also gives the submissions in all languages.
    Listing(fn() -> Format),
    /// Its moves are replayed, and one list is right. The function reads a case and gives its rules,
    /// or `None` if the answer to this input lists no moves.
    Replay(Rules),
    /// The same, but several lists can be right.
    ReplayAny(Rules),
}

/// For a problem where solutions that are known to be accepted miss the true minimum.
#[derive(Clone, Copy)]
pub enum Dispute {
    /// The checker wants the true minimum. This solution moves the largest misplaced disk once.
    AlsoMovingOnce(Solve),
    /// The checker wants that disk to move once. This solution finds the true minimum.
    AlsoTrueMinimum(Solve),
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Family {
    Classic,
    Listings,
    Functions,
    Counts,
    MoveK,
    OnTheWay,
    AnyPosition,
    RestrictedMoves,
    EqualDisks,
    MorePegs,
    Refereeing,
}

impl Family {
    pub fn title(self) -> &'static str {
        match self {
            Family::Classic => "The classic problem",
            Family::Listings => "List the moves",
            Family::Functions => "Submit a function",
            Family::Counts => "Count the moves",
            Family::MoveK => "Move k, and the position after it",
            Family::OnTheWay => "Is this position on the way?",
            Family::AnyPosition => "From any position",
            Family::RestrictedMoves => "Restricted moves",
            Family::EqualDisks => "Equal disks, and sorting",
            Family::MorePegs => "More pegs",
            Family::Refereeing => "Referee a list of moves",
        }
    }
}

/// How hard a problem is, by our own estimate.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Level {
    Beginner,
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Level {
    pub fn word(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}
