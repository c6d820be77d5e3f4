//! A problem as the commands see it.

use super::facts::{Checker, Facts, Solve};
use super::function::Callee;
use super::judges::Judge;
use super::other_ids::OtherId;
use super::page::Page;
use super::terms::Taken;
use super::units::{Limit, Seconds};
use crate::language::Language;
use crate::rules::format::Format;
use crate::testgen::TestPlan;
use hanoi::solution::{self, run_on, Input, Output};
use std::io::Write;

/// The name and the text of each file to submit.
type Files = &'static [(&'static str, &'static str)];
type Solver = Box<dyn Fn(&mut Input, &mut Output) -> solution::Result<()>>;

/// Whatever its origin, a problem has the same parts. Those that it lacks are empty.
pub struct Problem {
    /// The binary's name.
    pub name: String,
    pub origin: Origin,
    pub facts: Facts,
    /// Whose rules hold. It is the judge in `facts`, unless the user gave an id on another one.
    pub judge: &'static Judge,
    pub samples: Vec<Sample>,
    /// Empty for a format that is inferred from samples.
    pub page: Page,
    pub files: Files,
    /// Set for a plain listing, and for a folder of samples.
    pub format: Option<Format>,
    /// What a folder's samples could not show.
    pub assumptions: Vec<Assumption>,
    solver: Solver,
    plan: Box<dyn Fn() -> TestPlan>,
}

/// Where a problem comes from. It only decides what `commands/about.rs` tells the user.
#[derive(Clone, Copy)]
pub enum Origin {
    BuiltIn,
    /// The user gave the id of a copy of a built-in problem.
    OtherId(OtherId),
    /// A folder's samples seem to be those of a built-in problem.
    Recognised,
    /// The classic problem, in the format of a folder's samples.
    Inferred,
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
    pub(super) fn built_in(
        name: &str,
        facts: Facts,
        solve: Solve,
        page: Page,
        files: Files,
        samples: &[[&str; 2]],
    ) -> Problem {
        let sample =
            |&[input, output]: &[&str; 2]| Sample { input: input.into(), output: output.into() };
        Problem {
            name: name.to_string(),
            origin: Origin::BuiltIn,
            facts,
            judge: facts.judge,
            samples: samples.iter().map(sample).collect(),
            page,
            files,
            format: if let Checker::Listing(format) = facts.checker {
                Some(format())
            } else {
                None
            },
            assumptions: Vec::new(),
            solver: Box::new(solve),
            plan: Box::new(facts.tests),
        }
    }

    /// It has no samples and no tests yet.
    pub fn of_format(format: Format) -> Problem {
        let facts = Facts {
            cases: format.shape.cases,
            ignores_further_text: true,
            time_limit: Limit::Guess(Seconds(1.0)),
            ..Facts::DEFAULT
        };
        Problem {
            name: String::new(),
            origin: Origin::Inferred,
            facts,
            judge: facts.judge,
            samples: Vec::new(),
            page: Page(""),
            files: &[],
            format: Some(format.clone()),
            assumptions: Vec::new(),
            solver: Box::new(move |input, out| format.solve(input, out)),
            plan: Box::new(TestPlan::no_input),
        }
    }

    pub fn with_plan(self, plan: impl Fn() -> TestPlan + 'static) -> Problem {
        Problem { plan: Box::new(plan), ..self }
    }

    /// Made on demand, because large tests would slow each command's start.
    pub fn plan(&self) -> TestPlan {
        (self.plan)()
    }

    /// A small test of ours, for a problem whose statement has no sample that we know.
    pub fn own_example(&self) -> solution::Result<Option<Sample>> {
        if !self.samples.is_empty() {
            return Ok(None);
        }
        // A problem without input has no test to show: its only output is the whole answer.
        let Some(case) = self.plan().fixed_cases().take(3).last().cloned() else { return Ok(None) };
        let (input, mut output) = (self.input_of(&[case]), Vec::new());
        self.answer(&input, &mut output)?;
        Ok(Some(Sample { input, output: String::from_utf8_lossy(&output).into_owned() }))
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
        self.files.iter().find(|(known, _)| *known == name).map(|&(_, text)| text)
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
        (self.solver)(input, out)
    }

    pub fn answer(&self, input: &str, out: &mut dyn Write) -> solution::Result<()> {
        run_on(&mut input.as_bytes(), out, |input, out| self.solve(input, out))
    }

    /// The first bytes of our answer. For a bad input, it is what was printed before the error.
    pub fn answer_start(&self, input: &str, bytes: usize) -> String {
        let mut start = vec![0; bytes];
        // It fails when the buffer is full.
        let _ = self.answer(input, &mut &mut start[..]);
        String::from_utf8_lossy(&start).trim_end_matches('\0').to_string()
    }
}
