//! A problem as the commands see it. A built-in one and an inferred one are the same type.

use super::facts::{Checker, Facts, Solve};
use super::format::Format;
use super::header::Header;
use super::tests::{Layout, Tests};
use crate::error::{Error, Result};
use crate::text::escaped;
use hanoi::internal::decode::{ascii_digits, decode};
use hanoi::internal::trace::run_traced;
use hanoi::solution::{self, run_on, Input, Output};
use std::io::{self, Write};

/// No input within a judge's limits has a longer answer.
const LONGEST_ANSWER: u64 = 256 << 20;

pub struct Problem {
    /// The binary's name, or the folder's path.
    pub name: String,
    pub facts: Facts,
    /// For a folder: the task, its input and its output.
    pub inferred_task: String,
    pub samples: Vec<Sample>,
    pub solution: Solution,
    /// Set for a plain listing.
    pub format: Option<Format>,
    pub tests: Box<dyn Fn() -> Tests>,
    /// For a folder: what its samples were found to be, in whole lines.
    pub origin: String,
    /// What a folder's samples could not show.
    pub assumptions: Vec<Assumption>,
}

pub struct Sample {
    pub input: String,
    pub output: String,
}

/// The names and the texts of the files to submit.
type Files = &'static [(&'static str, &'static str)];

pub enum Solution {
    BuiltIn { solve: Solve, source: &'static str, files: Files },
    Inferred(Box<Format>),
}

pub struct Assumption {
    pub text: String,
    /// The formats that would hold if it were false, as far as we can state them. Each comes with
    /// the sample that would tell it from ours, such as "a sample with 4 disks".
    pub alternatives: Vec<(Format, String)>,
}

impl Problem {
    pub(super) fn built_in(
        name: &str,
        facts: Facts,
        solve: Solve,
        source: &'static str,
        files: Files,
        samples: &[[&str; 2]],
    ) -> Problem {
        let sample = |[input, output]: &[&str; 2]| Sample {
            input: input.to_string(),
            output: output.to_string(),
        };
        Problem {
            name: name.to_string(),
            facts,
            inferred_task: String::new(),
            samples: samples.iter().map(sample).collect(),
            solution: Solution::BuiltIn { solve, source, files },
            format: match facts.checker {
                Checker::Listing(format) => Some(format()),
                _ => None,
            },
            tests: Box::new(facts.tests),
            origin: String::new(),
            assumptions: Vec::new(),
        }
    }

    /// A problem of which only the format is known.
    pub fn of_format(format: Format) -> Problem {
        Problem {
            name: String::new(),
            facts: Facts { layout: format.shape.cases.into(), ..Facts::DEFAULT },
            inferred_task: String::new(),
            samples: Vec::new(),
            solution: Solution::Inferred(format.clone().into()),
            format: Some(format),
            tests: Box::new(Tests::no_input),
            origin: String::new(),
            assumptions: Vec::new(),
        }
    }

    /// Made on demand, because wrapping every problem's text would slow each command's start.
    pub fn header(&self) -> Header {
        match self.solution {
            Solution::BuiltIn { source, .. } => Header::of_source(source),
            Solution::Inferred(_) => {
                Header { task: self.inferred_task.clone(), explanation: String::new() }
            }
        }
    }

    /// All that the judge's own statement would say. `languages` is a sentence on those it takes.
    pub fn statement(&self, languages: &str) -> String {
        let (facts, task) = (&self.facts, self.header().task);
        let limits = format!(
            "- Limits: {}, {}.\n- Languages: {languages}\n",
            facts.time_limit, facts.memory_limit
        );
        if self.is_inferred() {
            return format!("{task}\n{}{}\n{limits}", self.origin, self.assumed());
        }
        let url = if facts.url.is_empty() { String::new() } else { format!("{}\n", facts.url) };
        let others: Vec<_> =
            facts.also.iter().copied().filter(|other| !other.contains("://")).collect();
        let also = if others.is_empty() {
            String::new()
        } else {
            format!("- Also: {}.\n", others.join(", "))
        };
        let level = format!("- Level: {}, by our own estimate.\n", facts.level.word());
        format!("{}{}\n{url}\n{task}{limits}{also}{level}", self.origin, facts.heading())
    }

    /// What was assumed about a folder of samples, in whole lines.
    pub fn assumed(&self) -> String {
        if !self.is_inferred() {
            return self.origin.clone();
        }
        let items =
            self.assumptions.iter().map(|assumption| format!("- {}\n", escaped(&assumption.text)));
        let advice =
            "Compare this with the statement. If it is wrong, a further sample corrects it.";
        format!("Assumed:\n{}{advice}\n", items.collect::<Vec<_>>().concat())
    }

    /// A file in the problem's folder, such as `solution.py`.
    pub fn file(&self, name: &str) -> Option<&'static str> {
        let Solution::BuiltIn { files, .. } = self.solution else { return None };
        files.iter().find(|(known, _)| *known == name).map(|&(_, text)| text)
    }

    pub fn is_inferred(&self) -> bool {
        matches!(self.solution, Solution::Inferred(_))
    }

    pub fn solve(&self, input: &mut Input, out: &mut Output) -> solution::Result<()> {
        match &self.solution {
            Solution::BuiltIn { solve, .. } => solve(input, out),
            Solution::Inferred(format) => format.solve(input, out),
        }
    }

    pub fn answer(&self, input: &str, out: &mut dyn Write) -> solution::Result<()> {
        run_on(&mut input.as_bytes(), out, |input, out| self.solve(input, out))
    }

    /// The samples, the fixed tests, and then some seeded random ones. None comes twice.
    pub fn inputs(&self, tests: &Tests) -> Vec<String> {
        let samples = self.samples.iter().map(|sample| sample.input.clone());
        let mut inputs: Vec<_> = samples.chain(tests.inputs(self.facts.layout)).collect();
        let mut seen = std::collections::HashSet::new();
        let is_new: Vec<_> = inputs.iter().map(|input| seen.insert(input)).collect();
        let mut is_new = is_new.into_iter();
        inputs.retain(|_| is_new.next() == Some(true));
        inputs
    }

    /// Splits a well-formed input into its cases. Gives up once the answer has `most` bytes.
    pub fn split_cases(&self, text: &str, most: u64) -> solution::Result<Vec<String>> {
        let trace =
            run_traced(text, &mut Counter::up_to(most), |input, out| self.solve(input, out))?;
        // Quotes or brackets around a case belong to it, although a solution skips them.
        let case_text = |case: &hanoi::internal::trace::CaseSpan| {
            let is_mark = |c: char| c.is_ascii_punctuation();
            let first = text[case.input.clone()].find(char::is_alphanumeric).unwrap_or(0);
            let start = text[..case.input.start + first].trim_end_matches(is_mark).len();
            let end = text.len() - text[case.input.end..].trim_start_matches(is_mark).len();
            text[start..end].trim().to_string()
        };
        let fault = match text[trace.used..].contains(char::is_alphanumeric) && !self.is_inferred()
        {
            true => "there is more text after its last case",
            false if trace.cases.is_empty() => "it has no case",
            false if self.facts.layout == Layout::One => return Ok(vec![text.trim().to_string()]),
            false => return Ok(trace.cases.iter().map(case_text).collect()),
        };
        Err(solution::Error::Input(fault.into()))
    }

    /// The cases of an input. Fails unless the judge could send this input.
    pub fn valid_cases(&self, tests: &Tests, input: &[u8]) -> Result<Vec<String>> {
        let text = decode(input).replace('\r', "");
        let text = ascii_digits(text.split('\x1a').next().unwrap_or_default());
        let outside = || {
            let task = self.header().task;
            let stated = task.split("\n- ").find_map(|item| item.strip_prefix("Input: "));
            let stated =
                stated.unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ");
            Error::new(format!("it is outside the judge's limits, which are: {stated}"))
        };
        // A short run finds a malformed input, and spares us a long answer to one that is too large.
        let cases = match self.split_cases(&text, 1 << 20) {
            Err(solution::Error::Output(_))
                if self.facts.layout == Layout::One && !tests.allows(&[text.to_string()]) =>
            {
                return Err(outside())
            }
            Err(solution::Error::Output(_)) => self.split_cases(&text, LONGEST_ANSWER),
            cases => cases,
        };
        match cases {
            Ok(cases) => tests.allows(&cases).then_some(cases).ok_or_else(outside),
            Err(solution::Error::Output(_)) => Err(Error::new("its answer would be over 256 MB")),
            Err(error) => Err(error.into()),
        }
    }

    /// The length of the answer to a valid input.
    pub fn answer_length(&self, input: &str) -> Result<u64> {
        let mut counter = Counter::up_to(u64::MAX);
        self.answer(input, &mut counter)?;
        Ok(counter.count)
    }
}

/// A writer that only counts, and fails beyond a bound.
struct Counter {
    count: u64,
    most: u64,
}

impl Counter {
    fn up_to(most: u64) -> Counter {
        Counter { count: 0, most }
    }
}

impl Write for Counter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.count += bytes.len() as u64;
        (self.count <= self.most).then_some(bytes.len()).ok_or(io::ErrorKind::Other.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
