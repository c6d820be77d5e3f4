//! The lines that report each test while the judge runs.

use super::trial::Trial;
use super::verdict::Verdict;
use crate::console::{coloured, is_interactive, print, Colour};
use crate::error::{Error, Result};
use crate::system::Usage;
use crate::text::escaped;
use std::io::ErrorKind;

/// Clears the terminal's current line, so that it can be written again.
const REWRITE: &str = "\r\x1b[K";
/// Off a terminal, more tests than this are summed up by their names.
const MOST_LINES: usize = 60;

#[derive(Clone, Copy)]
pub enum Step<'a> {
    Test { number: usize, name: &'a str },
    Random { number: u64, of: u64 },
}

/// Accepted tests in a row that share a name.
struct Series {
    first: usize,
    last: usize,
    name: String,
    most: Usage,
}

pub struct Progress {
    /// Printed once the program has proved to be runnable.
    opening: String,
    is_interactive: bool,
    sums_up: bool,
    series: Option<Series>,
    most: Usage,
}

impl Progress {
    pub fn new(opening: String, tests: usize) -> Progress {
        let is_interactive = is_interactive();
        let sums_up = !is_interactive && tests > MOST_LINES;
        Progress { opening, is_interactive, sums_up, series: None, most: Usage::default() }
    }

    /// A terminal shows one line that counts up, and a file gets a line for each test.
    pub fn show(&mut self, step: Step, trial: &Trial) -> Result<()> {
        report(&std::mem::take(&mut self.opening))?;
        self.most = larger(self.most, trial.run.usage);
        let is_accepted = trial.verdict == Verdict::Accepted;
        let (label, name) = match step {
            Step::Test { number, name } if is_accepted && self.sums_up => {
                return self.add_to_series(number, name, trial.run.usage)
            }
            Step::Random { .. } if is_accepted && !self.is_interactive => return Ok(()),
            Step::Test { number, name } => (format!("test {number:2}"), name),
            Step::Random { number, of } => (format!("random {number} of {of}"), ""),
        };
        self.end_series()?;
        let start = if self.is_interactive { REWRITE } else { "" };
        let end = if self.is_interactive && is_accepted { "" } else { "\n" };
        report(&format!("{start}{}{end}", line(&label, trial.verdict, trial.run.usage, name)))
    }

    /// Gives the most time and the most memory that any test used.
    pub fn finish(mut self) -> Result<Usage> {
        self.end_series()?;
        report(if self.is_interactive { REWRITE } else { "" })?;
        Ok(self.most)
    }

    fn add_to_series(&mut self, number: usize, name: &str, usage: Usage) -> Result<()> {
        if let Some(series) = self.series.as_mut().filter(|series| series.name == name) {
            (series.last, series.most) = (number, larger(series.most, usage));
            return Ok(());
        }
        self.end_series()?;
        self.series = Some(Series { first: number, last: number, name: name.into(), most: usage });
        Ok(())
    }

    fn end_series(&mut self) -> Result<()> {
        let Some(Series { first, last, name, most }) = self.series.take() else { return Ok(()) };
        let label = if first == last {
            format!("test {first:2}")
        } else {
            format!("tests {first} to {last}")
        };
        report(&(line(&format!("{label:16}"), Verdict::Accepted, most, &name) + "\n"))
    }
}

/// At a terminal, shows a line for as long as the work takes.
pub fn while_showing<T>(line: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    if !is_interactive() {
        return work();
    }
    report(line)?;
    let done = work();
    report(REWRITE).and(done)
}

fn larger(one: Usage, other: Usage) -> Usage {
    Usage { cpu: one.cpu.max(other.cpu), memory: one.memory.max(other.memory), ..one }
}

fn line(label: &str, verdict: Verdict, usage: Usage, name: &str) -> String {
    let verdict = painted(verdict, 13);
    let seconds = usage.cpu.as_secs_f64();
    let memory = megabytes(usage).map_or(String::new(), |memory| format!("  {memory}"));
    format!("{label}  {verdict}  {seconds:.3} s{memory}  {}", escaped(name))
}

pub fn megabytes(usage: Usage) -> Option<String> {
    cfg!(unix).then(|| format!("{:.1} MB", usage.memory as f64 / f64::from(1 << 20)))
}

pub fn painted(verdict: Verdict, width: usize) -> String {
    let colour = if verdict == Verdict::Accepted { Colour::Green } else { Colour::Red };
    coloured(&format!("{:width$}", verdict.name()), colour)
}

/// Judging goes on without a reader, because the exit code must stay a true verdict.
pub fn report(text: &str) -> Result<()> {
    match print(text) {
        Err(Error::Output(cause)) if cause.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.map_err(|error| Error::new(error.line())),
    }
}
