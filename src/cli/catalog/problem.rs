//! A problem as the commands see it.

use super::facts::{Checker, Facts, Solve};
use super::function::Callee;
use super::header::Header;
use super::judges::Judge;
use super::other_ids::{Bounds, OtherId};
use super::terms::Taken;
use super::units::{Limit, Seconds};
use crate::language::Language;
use crate::rules::format::Format;
use crate::testgen::TestPlan;
use hanoi::solution::{self, run_on, Input, Output};
use std::io::Write;

pub struct Problem {
    /// The binary's name. It is empty for an inferred problem.
    pub name: String,
    pub facts: Facts,
    /// Whose rules hold. It is the judge in `facts`, unless the user gave an id on another one.
    pub judge: &'static Judge,
    /// Set if the user gave the id of a copy. The limits in `facts` are then that copy's.
    pub other_id: Option<OtherId>,
    pub samples: Vec<Sample>,
    /// The samples are those of a folder, and seem to be a copy of this built-in problem.
    pub is_recognised: bool,
    origin: Origin,
}

enum Origin {
    BuiltIn(BuiltIn),
    Inferred(Box<Inferred>),
}

/// What a problem's folder in `src/bin` holds.
#[derive(Clone, Copy)]
pub struct BuiltIn {
    pub solve: Solve,
    /// The text of `main.rs`.
    pub source: &'static str,
    /// The name and the text of each file to submit.
    pub files: &'static [(&'static str, &'static str)],
}

/// The classic problem, in the format of a folder's samples.
pub struct Inferred {
    pub format: Format,
    pub plan: Box<dyn Fn() -> TestPlan>,
    /// What the samples could not show.
    pub assumptions: Vec<Assumption>,
}

pub struct Sample {
    pub input: String,
    pub output: String,
}

pub struct Assumption {
    pub text: String,
    /// The formats that would hold if it were false, as far as we can state them.
    pub alternatives: Vec<Alternative>,
}

pub struct Alternative {
    pub format: Format,
    /// What would tell it from ours, such as "a sample with 4 disks".
    pub deciding_sample: String,
}

impl Problem {
    pub(super) fn built_in(name: &str, facts: Facts, own: BuiltIn, samples: &[[&str; 2]]) -> Self {
        let sample = |[input, output]: &[&str; 2]| Sample {
            input: input.to_string(),
            output: output.to_string(),
        };
        let samples = samples.iter().map(sample).collect();
        let origin = Origin::BuiltIn(own);
        Problem {
            name: name.to_string(),
            facts,
            judge: facts.judge,
            samples,
            other_id: None,
            is_recognised: false,
            origin,
        }
    }

    pub fn of_samples(inferred: Inferred, samples: Vec<Sample>) -> Problem {
        let facts = Facts {
            cases: inferred.format.shape.cases,
            time_limit: Limit::Guess(Seconds(1.0)),
            hint: "Before the largest disk can move, where must all the other disks be?",
            ..Facts::DEFAULT
        };
        let origin = Origin::Inferred(inferred.into());
        Problem {
            name: String::new(),
            facts,
            judge: facts.judge,
            samples,
            other_id: None,
            is_recognised: false,
            origin,
        }
    }

    /// A problem of which only the format is known.
    pub fn of_format(format: Format) -> Problem {
        let plan = Box::new(TestPlan::no_input);
        Problem::of_samples(Inferred { format, plan, assumptions: Vec::new() }, Vec::new())
    }

    /// What the problem's folder in `src/bin` holds. `None` for an inferred problem.
    pub fn own(&self) -> Option<&BuiltIn> {
        match &self.origin {
            Origin::BuiltIn(own) => Some(own),
            Origin::Inferred(_) => None,
        }
    }

    pub fn inferred(&self) -> Option<&Inferred> {
        match &self.origin {
            Origin::BuiltIn(_) => None,
            Origin::Inferred(inferred) => Some(inferred),
        }
    }

    /// The format of a plain listing, or of a folder's samples.
    pub fn format(&self) -> Option<Format> {
        match (self.inferred(), self.facts.checker) {
            (Some(inferred), _) => Some(inferred.format.clone()),
            (_, Checker::Listing(format)) => Some(format()),
            _ => None,
        }
    }

    pub fn plan(&self) -> TestPlan {
        match &self.origin {
            Origin::BuiltIn(_) if self.is_recognised && self.may_have_one_case() => {
                (self.facts.tests)().one_case_each()
            }
            Origin::BuiltIn(_) => match self.other_id.map(|other| other.bounds) {
                Some(Bounds::UpTo(most)) => (self.facts.tests)().sizes_up_to(most),
                _ => (self.facts.tests)(),
            },
            Origin::Inferred(inferred) => (inferred.plan)(),
        }
    }

    /// Our problem reads cases to the end of the input, but no sample shows a second case.
    pub fn may_have_one_case(&self) -> bool {
        let has_one = |sample: &Sample| {
            self.split_cases(&sample.input, u64::MAX).is_ok_and(|cases| cases.len() == 1)
        };
        self.facts.reads_to_end() && self.samples.iter().all(has_one)
    }

    /// A file in the problem's folder, such as `solution.py`.
    pub fn file(&self, name: &str) -> Option<&'static str> {
        self.own()?.files.iter().find(|(known, _)| *known == name).map(|&(_, text)| text)
    }

    /// What the site calls, if a function is submitted in this language.
    pub fn callee(&self, language: Language) -> Option<Callee> {
        self.facts.function?.callees().find(|callee| callee.language() == language)
    }

    /// Whether the judge takes a language for this problem.
    pub fn takes(&self, language: Language) -> Taken {
        if self.facts.function.is_some() {
            return if self.callee(language).is_some() { Taken::Yes } else { Taken::No };
        }
        self.judge.terms(language).taken
    }

    pub fn solve(&self, input: &mut Input, out: &mut Output) -> solution::Result<()> {
        match &self.origin {
            Origin::BuiltIn(own) => (own.solve)(input, out),
            Origin::Inferred(inferred) => inferred.format.solve(input, out),
        }
    }

    pub fn answer(&self, input: &str, out: &mut dyn Write) -> solution::Result<()> {
        run_on(&mut input.as_bytes(), out, |input, out| self.solve(input, out))
    }
}

impl BuiltIn {
    /// Made on demand, because wrapping every problem's text would slow each command's start.
    pub fn header(&self) -> Header {
        Header::of_source(self.source)
    }
}
