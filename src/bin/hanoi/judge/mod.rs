//! Runs a program on a problem's tests, and reports as it goes.

mod build;
mod process;
mod scratch;
mod system;
mod verdict;

pub use system::interruption;

use crate::check::{check, Forgiven, Strictness};
use crate::subject::Subject;
use crate::text::{escaped, excerpt, print};
use crate::trouble::{Result, Trouble};
use build::Build;
use process::{Ending, Limits};
use scratch::Scratch;
use std::fs::{self, File};
use std::io::{self, ErrorKind, IsTerminal, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use verdict::Verdict;

/// A program may print twice our answer and this much more, so that most mistakes show whole.
const SPARE_OUTPUT: u64 = 16_000_000;

pub enum Program {
    Source(PathBuf),
    Command(Box<Command>),
}

pub struct Judge {
    pub subject: Subject,
    pub inputs: Vec<String>,
    pub time_limit: Duration,
    pub strictness: Strictness,
}

struct Trial {
    verdict: Verdict,
    reason: String,
    elapsed: Duration,
    forgiven: Forgiven,
}

impl Judge {
    /// Whether the program is accepted.
    pub fn run(&self, program: Program) -> Result<bool> {
        system::catch_interruptions();
        let scratch = Scratch::new()?;
        let mut command = match program {
            Program::Command(command) => *command,
            Program::Source(source) => match build::build(&source, &scratch.0)? {
                Build::Ready(command) => command,
                Build::Failed(words) => {
                    let verdict = coloured(Verdict::CompileError, 0);
                    return report(&format!("{words}\nRejected: {verdict}.\n")).map(|()| false);
                }
            },
        };
        let (count, mut slowest, mut forgiven) =
            (self.inputs.len(), Duration::ZERO, Forgiven::default());
        for (number, input) in (1..).zip(&self.inputs) {
            let trial = self.trial(&mut command, input, &scratch)?;
            let (verdict, seconds) = (coloured(trial.verdict, 13), trial.elapsed.as_secs_f64());
            report(&format!("test {number:2}  {verdict}  {seconds:.3} s\n"))?;
            if trial.verdict != Verdict::Accepted {
                let (input, verdict) = (shown(input)?, coloured(trial.verdict, 0));
                let summary = format!("Rejected: {verdict} on test {number} of {count}.");
                return report(&format!("\n{input}\n{}\n{summary}\n", trial.reason))
                    .map(|()| false);
            }
            slowest = slowest.max(trial.elapsed);
            forgiven.add(trial.forgiven);
        }
        let remark =
            forgiven.remark().map(|remark| format!("Note: {remark}.\n")).unwrap_or_default();
        let (slowest, limit) = (slowest.as_secs_f64(), self.time_limit.as_secs_f64());
        let verdict = coloured(Verdict::Accepted, 0);
        let times = format!("the slowest took {slowest:.3} s of {limit} s");
        report(&format!("\n{remark}{count} of {count} {verdict}; {times}.\n"))?;
        Ok(true)
    }

    fn trial(&self, command: &mut Command, input: &str, scratch: &Scratch) -> Result<Trial> {
        let mut expected = Counter(0);
        self.subject.answer(input.as_bytes(), &mut expected)?;
        let limits = Limits { time: self.time_limit, output: 2 * expected.0 + SPARE_OUTPUT };
        // From a file, as on a judge: a program that never reads cannot block us.
        let (input_path, output_path) = (scratch.0.join("test.in"), scratch.0.join("test.out"));
        let stdin = fs::write(&input_path, input).and_then(|()| File::open(&input_path));
        let stdin = stdin.map_err(Trouble::with_file("write", &input_path))?;
        let run = process::run(command, stdin.into(), &output_path, limits)?;

        let unreadable = Trouble::with_file("read", &output_path);
        let mut output = File::open(&output_path).map_err(&unreadable)?;
        let printed = output.metadata().map_err(&unreadable)?.len();
        let length = match run.ending {
            Ending::Exited(_) => printed,
            _ => whole_lines(&mut output, printed).map_err(unreadable)?,
        };
        let outcome =
            check(&self.subject, input.as_bytes(), &mut output.take(length), self.strictness)?;
        let (verdict, reason) = verdict::verdict(&run, limits, printed, &outcome);
        Ok(Trial { verdict, reason, elapsed: run.elapsed, forgiven: outcome.unwrap_or_default() })
    }
}

/// The length without the last line, if that is cut short: a stopped program may be in mid-word.
fn whole_lines(output: &mut File, length: u64) -> io::Result<u64> {
    let (start, mut end) = (length.saturating_sub(4096), Vec::new());
    output.seek(SeekFrom::Start(start))?;
    output.take(length - start).read_to_end(&mut end)?;
    output.rewind()?;
    Ok(end.iter().rposition(|&byte| byte == b'\n').map_or(length, |at| start + at as u64 + 1))
}

struct Counter(u64);

impl Write for Counter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn shown(input: &str) -> Result<String> {
    const MOST_LINES: usize = 13;
    Ok(match input.lines().count() {
        0 => "There is no input.\n".to_string(),
        1 if input.len() < 70 => format!("Input: {}\n", escaped(input.trim_end())),
        ..=MOST_LINES if input.lines().all(|line| line.len() <= 76) => {
            format!("Input:\n{}", excerpt(input.as_bytes(), MOST_LINES, 76))
        }
        _ => {
            let path = scratch::save_input(input)?;
            format!("The input is saved in {}\n", escaped(path.as_os_str().as_encoded_bytes()))
        }
    })
}

fn coloured(verdict: Verdict, width: usize) -> String {
    let name = format!("{:width$}", verdict.name());
    let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    // The older Windows console prints the codes as they are.
    let is_understood = match std::env::var_os("TERM") {
        Some(terminal) => terminal != "dumb",
        None => cfg!(unix) || std::env::var_os("WT_SESSION").is_some(),
    };
    match (io::stdout().is_terminal() && is_understood && !is_refused, verdict) {
        (false, _) => name,
        (true, Verdict::Accepted) => format!("\x1b[32m{name}\x1b[0m"),
        (true, _) => format!("\x1b[31m{name}\x1b[0m"),
    }
}

/// Judging goes on without a reader, because the exit code must stay a true verdict.
fn report(text: &str) -> Result<()> {
    match print(text) {
        Err(Trouble::Output(cause)) if cause.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.map_err(|trouble| Trouble::new(trouble.line())),
    }
}
