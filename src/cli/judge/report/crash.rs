//! Explains a runtime error.

use crate::judge::build::Program;
use crate::judge::code::has_tokens;
use crate::judge::function::is_ours;
use crate::judge::process::Errors;
use crate::judge::sanitizer::address_fault;
use crate::language::Language;
use crate::system::{self, Crash};
use crate::text::{escaped, excerpt, trim_end};
use std::collections::HashSet;
use std::process::ExitStatus;

pub const FULL_STACK: &str =
    "Its stack is full. Check that every recursion reaches its base case.\n";
/// How Rust, Java and Node say it.
const FULL_STACK_WORDS: [&str; 3] =
    ["overflowed its stack", "StackOverflowError", "Maximum call stack size"];

/// All that is known about a run that failed.
pub struct Crashed<'a> {
    pub program: &'a Program,
    pub status: ExitStatus,
    pub errors: &'a Errors,
    pub is_output_right: bool,
    /// The end of the output.
    pub last_output: &'a [u8],
}

impl Crashed<'_> {
    /// Whole lines, safe to print.
    pub fn reason(&self) -> String {
        let errors = self.error_lines();
        let crash = system::crash_of(self.status);
        let code = self.status.code().unwrap_or(0);
        if crash.is_none() && self.is_output_right && errors.is_empty() {
            return self.only_wrong_code(code);
        }
        let is_full = crash == Some(Crash::StackOverflow)
            || FULL_STACK_WORDS.iter().any(|words| errors.contains(words));
        let cause = if is_full { FULL_STACK } else { "" };
        let ending = match crash {
            Some(_) => self.status.to_string().replacen(':', "", 1),
            None => format!("exit code {code}"),
        };
        let printed = titled("The last lines that it printed:\n", last_lines(self.last_output, 5));
        format!("The program crashed with {ending}.\n{cause}{errors}{printed}")
    }

    fn only_wrong_code(&self, code: i32) -> String {
        let text = format!(
            "The output is right, but the program ended with exit code {code}. It must be 0.\n"
        );
        match self.program.language.filter(|language| language.is_c_or_cpp()) {
            Some(language) if has_tokens(&self.program.source, language, &["void", "main"]) => text
                + "`void main` sets no exit code. Write `int main`, and end it with `return 0;`.\n",
            Some(_) => text + "The exit code is what `main` returns, or what `exit` is given.\n",
            None => text,
        }
    }

    /// The part of standard error that names the cause: Java puts it first, and others put it last.
    fn error_lines(&self) -> String {
        let own = |text: &[u8]| self.program.names.in_users_words(&String::from_utf8_lossy(text));
        let first = own(&self.errors.first);
        let may_be_java = matches!(self.program.language, Some(Language::Java) | None);
        if let Some(start) = first.find("Exception in thread").filter(|_| may_be_java) {
            return titled("Its error:\n", java_lines(&first[start..]));
        }
        if self.program.language == Some(Language::JavaScript) && first.contains("\n    at ") {
            return titled("Its error:\n", node_lines(&first));
        }
        let finding = first.lines().find_map(address_fault);
        if let Some(fault) = finding.filter(|_| self.program.recipe.is_some()) {
            return format!(
                "The site builds it with AddressSanitizer, which has found: {}.\n",
                escaped(fault)
            );
        }
        if let Some(mistake) = failed_library_check(&first) {
            return mistake.to_string();
        }
        let last = without_our_frames(&own(&self.errors.last));
        let mut lines = last_lines(last.as_bytes(), 8);
        if last.contains("\n  File \"") {
            // A traceback must not start in the middle of a frame.
            lines.drain(..lines.iter().take_while(|line| line.starts_with(b"    ")).count());
        }
        titled("Its last lines on standard error:\n", lines)
    }
}

/// The exception, and each of the program's own frames once.
fn java_lines(trace: &str) -> Vec<&[u8]> {
    let is_own_frame =
        |line: &str| line.ends_with(')') && !line.starts_with("\tat java") && !is_ours(line);
    let mut seen = HashSet::new();
    let lines = trace.lines().filter(|line| !line.starts_with('\t') || is_own_frame(line));
    lines.filter(|line| !line.is_empty() && seen.insert(*line)).take(4).map(str::as_bytes).collect()
}

/// The error that node prints before a stack trace, and each of the program's own frames once.
fn node_lines(errors: &str) -> Vec<&[u8]> {
    let lines: Vec<_> = errors.lines().collect();
    let is_frame = |line: &str| line.starts_with("    at ");
    let start = lines.iter().position(|line| is_frame(line)).unwrap_or(0);
    let mut seen = HashSet::new();
    let frames = lines[start..].iter().take_while(|line| is_frame(line));
    let own = frames.filter(|line| line.contains(".js:") && !is_ours(line) && seen.insert(*line));
    lines[start.saturating_sub(1)..start]
        .iter()
        .chain(own.take(3))
        .map(|line| line.as_bytes())
        .collect()
}

/// What the C++ library has found, if its checks are on.
fn failed_library_check(errors: &str) -> Option<&'static str> {
    let says = |texts: &[&str]| texts.iter().any(|text| errors.contains(text));
    if says(&["'__n < this->size()' failed", "out-of-bounds index", "[] index out of bounds"]) {
        Some("An index is out of range: it is past the end of a vector or an array.\n")
    } else if says(&["'!this->empty()' failed", "in an empty container", "called on an empty"]) {
        Some(
            "It takes an element from an empty container, with `back` or `pop_back` for example.\n",
        )
    } else {
        None
    }
}

/// A Python traceback without the frames that start the script or call the function.
fn without_our_frames(errors: &str) -> String {
    let mut kept = String::new();
    let mut is_our_frame = false;
    for line in errors.split_inclusive('\n') {
        // The lines that are indented further belong to the frame above them.
        if !line.starts_with("    ") {
            is_our_frame = line.starts_with("  File \"<string>\"") || is_ours(line);
        }
        if !is_our_frame {
            kept += line;
        }
    }
    kept
}

fn last_lines(text: &[u8], most: usize) -> Vec<&[u8]> {
    let lines = trim_end(text).rsplit(|&byte| byte == b'\n');
    let mut last: Vec<_> = lines.filter(|line| !trim_end(line).is_empty()).take(most).collect();
    last.reverse();
    last
}

fn titled(title: &str, lines: Vec<&[u8]>) -> String {
    let mut text = if lines.is_empty() { String::new() } else { title.to_string() };
    for line in lines {
        let without_tabs = Vec::from_iter(line.split(|&byte| byte == b'\t')).join(&b"  "[..]);
        text += &excerpt(&without_tabs, 1, 120);
    }
    text
}
