//! One run of a program on one input: run it, check the output, and give the verdict.

use super::build::Program;
use super::limits::Limits;
use super::process::{self, Ending};
use super::source::{advice, Evidence};
use super::verdict::{Observed, Verdict};
use crate::catalog::Problem;
use crate::check::{check, white_space_difference, Accepted, Kind, Strictness};
use crate::error::{Error, Result};
use crate::files;
use crate::system::Usage;
use crate::text::escaped;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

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
    pub usage: Usage,
    pub accepted: Accepted,
}

impl Runner<'_> {
    pub fn trial(&self, input: &str) -> Result<Trial> {
        let Runner { problem, program, strictness, .. } = *self;
        let limits =
            Limits { output: 2 * problem.answer_length(input)? + SPARE_OUTPUT, ..self.limits };
        // From a file, as on a judge: a program that never reads cannot block us.
        let (input_path, output_path) = (self.folder.join("test.in"), self.folder.join("test.out"));
        let _ = fs::remove_file(&input_path);
        let stdin = fs::write(&input_path, input).and_then(|()| File::open(&input_path));
        let stdin = stdin.map_err(Error::with_file("write", &input_path))?;
        let run = process::run(&program.invocation, stdin.into(), &output_path, limits)?;

        let unreadable = Error::with_file("read", &output_path);
        let mut output = File::open(&output_path).map_err(&unreadable)?;
        let printed = output.metadata().map_err(&unreadable)?.len();
        let length = match run.ending {
            Ending::Exited(_) => printed,
            _ => whole_lines(&mut output, printed).map_err(unreadable)?,
        };
        // An output that is cut short or endless is not also blamed for its white space.
        let lenient = if run.succeeded() { strictness } else { Strictness::Forgiving };
        let mut outcome = check(problem, input, &mut (&output).take(length), lenient)?;
        if outcome.is_err() && run.succeeded() && printed > 0 {
            outcome = white_space_difference(problem, input, &mut output, strictness)
                .map_or(outcome, Err);
        }

        let (judge, language) = (problem.facts.judge, program.language);
        let has_presentation_error = judge.has_presentation_error;
        let observed = Observed {
            run: &run,
            limits,
            printed,
            outcome: &outcome,
            language,
            has_presentation_error,
        };
        let (verdict, mut reason) = observed.verdict();
        if verdict != Verdict::Accepted {
            let finding = outcome.as_ref().err().filter(|_| run.succeeded());
            let evidence = Evidence {
                is_wrong_answer: verdict == Verdict::WrongAnswer,
                is_unfinished: finding.is_some_and(|finding| finding.kind == Kind::Unfinished),
                has_blank_for_peg: finding.is_some_and(|finding| finding.has_blank_for_peg),
            };
            reason += &advice(&program.source, language, judge, &evidence);
            reason.extend(self.written_file().filter(|_| printed == 0));
            if let Some(finding) = finding {
                reason +=
                    &super::assumptions::behind(problem, input, &mut output, strictness, finding)?;
            }
        }
        Ok(Trial { verdict, reason, usage: run.usage, accepted: outcome.unwrap_or_default() })
    }

    fn written_file(&self) -> Option<String> {
        let written = files::list(self.program.invocation.isolated_in.as_ref()?).ok()?;
        let name = escaped(files::name(written.first()?));
        Some(format!(
            "It wrote the file {name}. Use standard input and standard output, not files.\n"
        ))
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
