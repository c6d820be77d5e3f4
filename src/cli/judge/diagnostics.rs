//! What the compiler can show about a C or C++ program that has failed: a line, and its fault.

use super::build::Program;
use super::crash::FULL_STACK;
use super::limits::Limits;
use super::process::{self, Invocation, Setting};
use super::trial::{Runner, Trial};
use crate::catalog::units::{Megabytes, Seconds};
use crate::error::Result;
use crate::text::excerpt;
use std::ffi::OsString;
use std::process::Stdio;

const MOST_WARNINGS: usize = 3;
const STACK_OVERFLOW: &str = "stack overflow";
/// They follow the usual flags, so they win over those.
const SANITIZER_FLAGS: &str =
    "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -o sanitized.exe";

/// The first warnings on the user's own lines, in whole lines.
pub fn warnings(program: &Program) -> String {
    let warning = |line| Some((line_number(program, line)?, line.split_once(": warning: ")?.1));
    let mut warnings: Vec<_> = program.warnings.lines().filter_map(warning).collect();
    warnings.dedup();
    // MinGW warns about `%lld`, and then about its argument, although it works.
    let is_about_lld = |(_, text): &&(usize, &str)| text.contains("conversion type character 'l'");
    let lld_lines = Vec::from_iter(warnings.iter().filter(is_about_lld).map(|(line, _)| *line));
    warnings.retain(|(line, text)| !(lld_lines.contains(line) && text.contains("[-Wformat")));
    // These are common in right programs too.
    warnings
        .sort_by_key(|(_, text)| text.contains("[-Wunused") || text.contains("[-Wsign-compare"));
    let shown =
        warnings.iter().take(MOST_WARNINGS).map(|(line, text)| at_line(program, *line, text));
    match &shown.collect::<String>()[..] {
        "" => String::new(),
        shown => format!("\nThe compiler warned:\n{shown}"),
    }
}

/// Runs the input of a trial under the sanitizers, and gives their first finding in whole lines.
/// It is `None` if the compiler has no sanitizers.
pub fn sanitizer_finding(runner: &Runner, trial: &Trial) -> Result<Option<String>> {
    let mut program = runner.program.clone();
    if program.build_command.is_empty() {
        return Ok(None);
    }
    let mut words = program.build_command.clone();
    words.extend(SANITIZER_FLAGS.split(' ').map(OsString::from));
    let setting = Setting::Building(runner.folder.into());
    let build = Invocation { words, setting, ..Invocation::default() };
    let log = runner.folder.join("build.log");
    if !process::run(&build, Stdio::null(), &log, Limits::BUILD)?.succeeded() {
        return Ok(None);
    }
    program.invocation.words[0] = runner.folder.join("sanitized.exe").into();
    // The sanitizers need memory of their own.
    let memory = Megabytes(2 * trial.limits.memory.0 + 256);
    let limits = Limits { time: Seconds(2.0), memory, ..trial.limits };
    let errors =
        Runner { program: &program, ..*runner }.run(trial.stdin.clone(), limits)?.run.errors;
    let errors = [errors.first, errors.last].concat();
    let errors = program.names.in_users_words(&String::from_utf8_lossy(&errors));
    // They also need more stack, so a full one says nothing about a program that has run to its end.
    let is_real = |(_, fault): &(usize, String)| !trial.run.succeeded() || fault != STACK_OVERFLOW;
    Ok(first_finding(&program, &errors).filter(is_real).map(|(line, fault)| {
        let advice = if fault == STACK_OVERFLOW { FULL_STACK } else { "" };
        format!(
            "The compiler's sanitizers found a fault:\n{}{advice}",
            at_line(&program, line, &fault)
        )
    }))
}

/// The fault, and the nearest of the user's lines on the way to it.
fn first_finding(program: &Program, errors: &str) -> Option<(usize, String)> {
    let fault_in = |line: &str| match line.split_once("ERROR: AddressSanitizer: ") {
        Some((_, rest)) => {
            Some(rest.split(" on ").next()?.replace('-', " ").replace("SEGV", "bad memory access"))
        }
        None => Some(line.split_once(": runtime error: ")?.1.to_string()),
    };
    let mut lines = errors.lines().skip_while(|line| fault_in(line).is_none()).peekable();
    let fault = fault_in(lines.peek()?)?;
    Some((lines.find_map(|line| line_number(program, line))?, fault))
}

/// The number after the name of the user's file, as in `mine.c:4:26`.
fn line_number(program: &Program, text: &str) -> Option<usize> {
    let (_, rest) = text.split_once(&format!("{}:", program.names.shown))?;
    rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

fn at_line(program: &Program, number: usize, fault: &str) -> String {
    let code = program.source.lines().nth(number.saturating_sub(1)).unwrap_or_default();
    let code = code.trim().replace('\t', " ");
    excerpt(format!("line {number}: {fault}\n  {number} | {code}").as_bytes(), 2, 160)
}
