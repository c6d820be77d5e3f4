//! One run of a program on one input: run it, check the output, and give the verdict.

use super::build::Program;
use super::crash::Crashed;
use super::limits::Limits;
use super::process::{self, Ending, Run, Setting};
use super::source::{advice, Evidence};
use super::verdict::{Observed, Verdict};
use crate::catalog::judges::WhiteSpace;
use crate::catalog::units::Megabytes;
use crate::catalog::Problem;
use crate::check::{check, white_space_difference, Accepted, Kind, Strictness};
use crate::error::{Error, Result};
use crate::files;
use crate::system::{crash_of, Crash, Usage};
use crate::text::escaped;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

/// A program may print twice our answer and this much more, so that most mistakes show whole.
const SPARE_OUTPUT: u64 = 16_000_000;

#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub problem: &'a Problem,
    pub program: &'a Program,
    pub limits: Limits,
    pub strictness: Strictness,
    pub folder: &'a Path,
}

pub struct Trial {
    pub verdict: Verdict,
    pub reason: String,
    /// Lines on the assumption that a rejection rests on, if there is one.
    pub assumption: String,
    pub usage: Usage,
    pub accepted: Accepted,
}

impl Runner<'_> {
    pub fn trial(&self, input: &str) -> Result<Trial> {
        let Runner { problem, program, strictness, .. } = *self;
        let limits =
            Limits { output: 2 * problem.answer_length(input)? + SPARE_OUTPUT, ..self.limits };
        let (run, output_path) = self.run(input, limits)?;

        let unreadable = Error::with_file("read", &output_path);
        let mut output = File::open(&output_path).map_err(&unreadable)?;
        let printed = output.metadata().map_err(&unreadable)?.len();
        let length = match run.ending {
            Ending::Exited(_) => printed,
            _ => whole_lines(&mut output, printed).map_err(&unreadable)?,
        };
        // An output that is cut short or endless is not also blamed for its white space.
        let lenient =
            if run.succeeded() { strictness } else { strictness.max(Strictness::Forgiving) };
        let mut outcome = check(problem, input, &mut (&output).take(length), lenient)?;
        let is_about_text =
            outcome.as_ref().is_err_and(|finding| finding.about_encoding.is_empty());
        if is_about_text && run.succeeded() && printed > 0 {
            outcome = white_space_difference(problem, input, &mut output, strictness)
                .map_or(outcome, Err);
        }

        let (judge, language) = (problem.judge, program.language);
        let has_presentation_error = judge.white_space == WhiteSpace::PresentationError;
        let observed = Observed {
            run: &run,
            limits,
            printed,
            outcome: &outcome,
            language,
            has_presentation_error,
        };
        let (verdict, mut reason) = observed.verdict();
        if let (Verdict::RuntimeError, Ending::Exited(status)) = (verdict, run.ending) {
            let last_output = &tail(&mut output, printed).map_err(&unreadable)?;
            let crashed = Crashed {
                program,
                status,
                errors: &run.errors,
                has_filled_stack: self.has_filled_stack(input, &run, limits)?,
                is_output_right: outcome.is_ok(),
                last_output,
            };
            reason = crashed.reason();
        }
        let mut assumption = String::new();
        if verdict != Verdict::Accepted {
            let finding = outcome.as_ref().err().filter(|_| run.succeeded());
            let evidence = Evidence {
                is_wrong_answer: verdict == Verdict::WrongAnswer,
                is_unfinished: finding.is_some_and(|finding| finding.kind == Kind::Unfinished),
                has_blank_for_peg: finding.is_some_and(|finding| finding.has_blank_for_peg),
            };
            reason += &advice(&program.source, language, judge, &evidence);
            reason.extend(self.written_file().filter(|_| printed == 0));
            reason.extend(driver_hint(&run).filter(|_| program.signature.is_some()));
            if let Some(finding) = finding {
                assumption =
                    super::assumptions::behind(problem, input, &mut output, strictness, finding)?;
            }
        }
        Ok(Trial {
            verdict,
            reason,
            assumption,
            usage: run.usage,
            accepted: outcome.unwrap_or_default(),
        })
    }

    pub fn passes_samples(&self) -> Result<bool> {
        for sample in &self.problem.samples {
            if self.trial(&sample.input)?.verdict != Verdict::Accepted {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Also gives the file that holds the program's answer.
    fn run(&self, input: &str, limits: Limits) -> Result<(Run, PathBuf)> {
        // From a file, as on a judge: a program that never reads cannot block us.
        let (input_path, output_path) = (self.folder.join("test.in"), self.folder.join("test.out"));
        let _ = fs::remove_file(&input_path);
        let stdin = fs::write(&input_path, input).and_then(|()| File::open(&input_path));
        let stdin = stdin.map_err(Error::with_file("write", &input_path))?;
        let run = process::run(&self.program.invocation, stdin.into(), &output_path, limits)?;
        Ok((run, output_path))
    }

    /// An array can use as much memory as a full stack. Only the stack shrinks with its limit.
    fn has_filled_stack(&self, input: &str, run: &Run, limits: Limits) -> Result<bool> {
        let Ending::Exited(status) = run.ending else { return Ok(false) };
        let stack = limits.stack.bytes();
        if crash_of(status) != Some(Crash::BadMemoryAccess) || run.usage.memory < stack / 10 * 9 {
            return Ok(false);
        }
        let smaller = Megabytes((limits.stack.0 / 8).max(1));
        let (again, _) = self.run(input, Limits { stack: smaller, ..limits })?;
        Ok(again.usage.memory + stack / 2 < run.usage.memory)
    }

    fn written_file(&self) -> Option<String> {
        let Setting::Isolated(folder) = &self.program.invocation.setting else { return None };
        let written = files::list(folder).ok()?;
        let name = escaped(files::name(written.first()?));
        Some(format!(
            "It wrote the file {name}. Use standard input and standard output, not files.\n"
        ))
    }
}

/// A driver may know why an answer is wrong. It then says so on standard error.
fn driver_hint(run: &Run) -> Option<String> {
    let errors = String::from_utf8_lossy(&run.errors.last);
    Some(escaped(errors.lines().last()?.strip_prefix("hanoi: ")?) + "\n")
}

/// The last bytes of an output of this length.
fn tail(output: &mut File, length: u64) -> io::Result<Vec<u8>> {
    let mut end = Vec::new();
    output.seek(SeekFrom::Start(length.saturating_sub(4096)))?;
    output.take(length.min(4096)).read_to_end(&mut end)?;
    output.rewind()?;
    Ok(end)
}

/// The length without the last line, if that is cut short: a stopped program may be in mid-word.
fn whole_lines(output: &mut File, length: u64) -> io::Result<u64> {
    let end = tail(output, length)?;
    let cut_short = end.iter().rev().position(|&byte| byte == b'\n').unwrap_or(0);
    Ok(length - cut_short as u64)
}
