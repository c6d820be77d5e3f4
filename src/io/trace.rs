//! Tells which part of the input and of the output belongs to each case.

use super::error::Result;
use super::input::Input;
use super::output::Output;
use std::io::Write;

pub use super::input::CaseSpan;

pub struct Trace {
    /// A solution without a loop over cases has one case.
    pub cases: Vec<CaseSpan>,
    /// How many bytes of the input the solution has read.
    pub used: usize,
}

/// Like `run_on`. The offsets are right for text that has been through `decode`.
pub fn run_traced(
    text: &str,
    writer: &mut dyn Write,
    solve: impl FnOnce(&mut Input, &mut Output) -> Result<()>,
) -> Result<Trace> {
    let mut bytes = text.as_bytes();
    let mut input = Input::new(&mut bytes, false);
    let mut out = Output::new(writer);
    input.is_traced = true;
    solve(&mut input, &mut out)?;
    out.flush()?;
    let used = input.offset();
    let whole = || vec![CaseSpan { input: 0..used, output_end: out.written() }];
    Ok(Trace { cases: input.case_spans.unwrap_or_else(whole), used })
}
