//! Runs a C or C++ program that has failed under the compiler's sanitizers.

use super::build::Program;
use super::limits::Limits;
use super::trial::{Runner, Trial};
use crate::catalog::units::{Megabytes, Seconds};
use crate::error::Result;

const SANITIZER_FLAGS: &str = "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all";

/// The first thing that the sanitizers have found.
pub struct Fault {
    /// The nearest of the user's lines on the way to it.
    pub line: usize,
    /// In the sanitizer's words.
    pub kind: String,
}

impl Fault {
    pub fn is_full_stack(&self) -> bool {
        self.kind == "stack overflow"
    }
}

/// It is also `None` if the compiler has no sanitizers.
pub fn find_fault(runner: &Runner, trial: &Trial) -> Result<Option<Fault>> {
    let Some(recipe) = &runner.program.recipe else { return Ok(None) };
    let executable = runner.folder.join("sanitized.exe");
    let Some(program) = recipe.rebuild(runner.program, SANITIZER_FLAGS, &executable)? else {
        return Ok(None);
    };
    // The sanitizers need memory of their own.
    let memory = Megabytes(2 * trial.limits.memory.0 + 256);
    let limits = Limits { time: Seconds(2.0), memory, ..trial.limits };
    let errors =
        Runner { program: &program, ..*runner }.run(trial.stdin.clone(), limits)?.run.errors;
    let errors = [errors.first, errors.last].concat();
    let errors = String::from_utf8_lossy(&errors);
    // They also need more stack, so a full one says nothing about a program that has run to its end.
    let is_real = |fault: &Fault| !trial.run.succeeded() || !fault.is_full_stack();
    Ok(first_fault(&program, &errors).filter(is_real))
}

/// The kind of fault, if this is the line in which AddressSanitizer names it.
pub fn address_fault(line: &str) -> Option<String> {
    let (_, rest) = line.split_once("ERROR: AddressSanitizer: ")?;
    Some(rest.split(" on ").next()?.replace('-', " ").replace("SEGV", "bad memory access"))
}

fn first_fault(program: &Program, errors: &str) -> Option<Fault> {
    let fault_in = |line: &str| {
        address_fault(line).or_else(|| Some(line.split_once(": runtime error: ")?.1.to_string()))
    };
    let mut lines = errors.lines().skip_while(|line| fault_in(line).is_none()).peekable();
    let kind = fault_in(lines.peek()?)?;
    Some(Fault { line: lines.find_map(|line| program.names.line_in(line))?, kind })
}
