//! One run of a program on one input: run it, check the output, and give the verdict.

use super::build::{Form, Program};
use super::function::{self, Call, Notes};
use super::limits::Limits;
use super::process::{self, Ending, Run, Setting};
use super::verdict::Verdict;
use crate::catalog::judges::WhiteSpace;
use crate::catalog::Problem;
use crate::check::{check, white_space_difference, Finding, Outcome, Strictness};
use crate::error::{Error, Result};
use crate::files;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

/// A program may print twice our answer and this much more, so that most mistakes show whole.
const SPARE_OUTPUT: u64 = 16_000_000;
/// Of an output, this many bytes are kept from its start, and as many from its end.
pub const START: usize = 4096;

#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub problem: &'a Problem,
    pub program: &'a Program,
    pub limits: Limits,
    pub strictness: Strictness,
    pub folder: &'a Path,
}

/// A run whose output has not been checked yet.
pub struct Ran {
    pub stdin: String,
    pub limits: Limits,
    pub run: Run,
    pub has_ignored_input: bool,
}

/// All that is known about one run.
pub struct Trial {
    pub verdict: Verdict,
    /// What the program was given. For a function, it is not the test's input.
    pub stdin: String,
    pub run: Run,
    pub limits: Limits,
    /// In bytes.
    pub printed: u64,
    /// The start of the output.
    pub start: String,
    pub end: Vec<u8>,
    pub outcome: Outcome,
    pub has_ignored_input: bool,
    /// Empty unless the program is a function.
    pub notes: Notes,
}

impl Trial {
    /// Whether a long output came in pieces that are no longer than a line.
    pub fn flushes_every_line(&self) -> bool {
        let writes = self.run.usage.writes;
        // Standard error is never buffered, and a function's result is written by us.
        let has_other_writes = self.run.errors.is_cut() || self.notes.call != Call::NotMade;
        writes > 1000 && (1..100).contains(&(self.printed / writes)) && !has_other_writes
    }

    /// What is wrong with the output of a program that has run to its end.
    pub fn finding(&self) -> Option<&Finding> {
        self.outcome.as_ref().err().filter(|_| self.run.succeeded())
    }
}

impl Runner<'_> {
    pub fn trial(&self, input: &str) -> Result<Trial> {
        match &self.program.form {
            Form::WholeProgram => {
                self.check(input, self.run(input.into(), self.limits_for(input)?)?)
            }
            Form::Function(callee) => function::trial(self, callee, input),
        }
    }

    pub fn limits_for(&self, input: &str) -> Result<Limits> {
        Ok(Limits { output: 2 * self.problem.answer_length(input)? + SPARE_OUTPUT, ..self.limits })
    }

    /// Checks the output of the latest run.
    pub fn check(&self, input: &str, ran: Ran) -> Result<Trial> {
        let problem = self.problem;
        let Ran { stdin, limits, run, has_ignored_input } = ran;
        let path = self.output_path();
        let unreadable = Error::with_file("read", &path);
        let mut output = File::open(&path).map_err(&unreadable)?;
        let printed = output.metadata().map_err(&unreadable)?.len();
        let mut start = Vec::new();
        (&output)
            .take(START as u64)
            .read_to_end(&mut start)
            .and_then(|_| output.rewind())
            .map_err(&unreadable)?;
        let start = String::from_utf8_lossy(&start).into_owned();
        let end = tail(&mut output, printed).map_err(&unreadable)?;
        let length = match run.ending {
            Ending::Exited(_) => printed,
            _ => printed - unfinished_line(&end),
        };
        // An output that is cut short or endless is not also blamed for its white space.
        let strictness = if run.succeeded() {
            self.strictness
        } else {
            self.strictness.max(Strictness::Forgiving)
        };
        let mut outcome = check(problem, input, &mut (&output).take(length), strictness)?;
        let is_about_text =
            outcome.as_ref().is_err_and(|finding| finding.about_encoding.is_empty());
        if is_about_text && run.succeeded() && printed > 0 {
            outcome = white_space_difference(problem, input, &mut output, strictness)
                .map_or(outcome, Err);
        }

        let has_presentation_error = problem.judge.white_space == WhiteSpace::PresentationError;
        let verdict = Verdict::of(&run, &limits, &outcome, has_presentation_error);
        let notes = Notes::default();
        Ok(Trial {
            verdict,
            stdin,
            run,
            limits,
            printed,
            start,
            end,
            outcome,
            has_ignored_input,
            notes,
        })
    }

    /// Fails if our answer has text that is not English, and the program's is in another encoding. We
    /// cannot read that, but the judge may.
    pub fn require_utf8(&self, input: &str, trial: &Trial) -> Result<()> {
        let is_broken = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
        let source = &self.program.source;
        // From a source in UTF-8, such bytes are the program's mistake. An executable has no source.
        let may_be_encoding = source.is_empty() || is_broken(source);
        if trial.verdict != Verdict::WrongAnswer || !may_be_encoding || !is_broken(&trial.start) {
            return Ok(());
        }
        match self.problem.answer_start(input, START).chars().find(|c| !c.is_ascii()) {
        Some(wanted) if !trial.start.contains(wanted) => Err(Error::new(
            "we cannot judge this program, because its output is not UTF-8; save the source as \
             UTF-8 (in Notepad: File, Save As, Encoding), and try again",
        )),
        _ => Ok(()),
    }
    }

    /// The name of a file that the program has made in its own folder.
    pub fn written_file(&self) -> Option<String> {
        let Setting::Isolated(folder) = &self.program.invocation.setting else { return None };
        Some(files::name(files::list(folder).ok()?.first()?))
    }

    pub fn passes_samples(&self) -> Result<bool> {
        for sample in &self.problem.samples {
            if self.trial(&sample.input)?.verdict != Verdict::Accepted {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Holds the answer of the latest run.
    pub fn output_path(&self) -> PathBuf {
        self.folder.join("test.out")
    }

    pub fn run(&self, stdin: String, limits: Limits) -> Result<Ran> {
        // From a file, as on a judge: a program that never reads cannot block us.
        let input_path = self.folder.join("test.in");
        let _ = fs::remove_file(&input_path);
        let unwritable = Error::with_file("write", &input_path);
        fs::write(&input_path, &stdin).map_err(&unwritable)?;
        let mut file = File::open(&input_path).map_err(&unwritable)?;
        let copy = file.try_clone().map_err(&unwritable)?.into();
        let run = process::run(&self.program.invocation, copy, &self.output_path(), limits)?;
        // The program's copy of the file shares its position with ours.
        let has_ignored_input =
            !stdin.is_empty() && file.stream_position().is_ok_and(|read| read == 0);
        Ok(Ran { stdin, limits, run, has_ignored_input })
    }
}

/// The last bytes of an output of this length.
fn tail(output: &mut File, length: u64) -> io::Result<Vec<u8>> {
    let mut end = Vec::new();
    output.seek(SeekFrom::Start(length.saturating_sub(START as u64)))?;
    output.take(length.min(START as u64)).read_to_end(&mut end)?;
    output.rewind()?;
    Ok(end)
}

/// The length of the last line, if that is cut short: a stopped program may be in mid-word.
fn unfinished_line(end: &[u8]) -> u64 {
    end.iter().rev().position(|&byte| byte == b'\n').unwrap_or(0) as u64
}
