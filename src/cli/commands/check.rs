use super::about::{About, RECOGNISED};
use super::arguments::Arguments;
use super::{options, Command, Exit};
use crate::check::{check, Accepted, Finding, Kind, Strictness};
use crate::console::remark;
use crate::error::{Error, Result};
use crate::files;
use hanoi::internal::decode::{decode, utf16_as_utf8};
use std::ffi::OsString;
use std::path::Path;

pub const COMMAND: Command = Command {
    name: "check",
    summary: "check an output file, as a testlib checker does",
    help: "Usage: hanoi check PROBLEM INPUT OUTPUT [ANSWER [REPORT [-appes]]] [--exact]

Checks whether OUTPUT is a right answer to INPUT. One of the two may be - for
standard input. The verdict is printed on standard error:

  ok (exit 0), wrong answer (1), wrong output format (2), FAIL (3)

FAIL means that our solution cannot read INPUT, or that the call is wrong. INPUT
is not held to the judge's bounds. A judge's own rule on white space, such as a
presentation error, is not used either; `hanoi judge` does both.

  ANSWER    the judge's own answer. It is not needed; if it is wrong, you get
            a warning.
  REPORT    a file for the message. It must be new, empty, or an earlier report.
            With -appes it is XML, as in testlib.
  --exact   do not forgive CRLF, or white space at the ends of lines

testlib's --testset X and --group X are accepted, and change nothing.

Example:
  ./mine < 01.in | hanoi check sgu-202 01.in -
",
    run,
};

/// testlib's exit codes, each with its word on standard error and in an XML report.
const VERDICTS: [(&str, &str); 4] = [
    ("ok", "accepted"),
    ("wrong answer", "wrong-answer"),
    ("wrong output format", "presentation-error"),
    ("FAIL", "fail"),
];

const XML_START: &str = r#"<?xml version="1.0" encoding="utf-8"?><result outcome"#;
const FAIL: &str = "FAIL ";
const NOTE: &str = "note: ";
const WRONG_ANSWER_FILE: &str = "warning: ANSWER is itself wrong.";

fn run(mut arguments: Arguments) -> Result<Exit> {
    let is_xml = arguments.flag("-appes") | arguments.flag("-APPES");
    let mut report = None;
    let (mut exit, mut message) =
        verdict(arguments, &mut report).unwrap_or_else(|error| (3, error.line()));
    if let Some(path) = report {
        let text = match exit {
            _ if is_xml => xml(VERDICTS[usize::from(exit)].1, &message),
            // This marks it as a report, as the first words of the other messages do.
            3 => format!("{FAIL}{message}"),
            _ => message.clone(),
        };
        if let Err(error) = files::write_whole(path.as_ref(), text.as_bytes()) {
            (exit, message) = (3, error.line());
        }
    }
    // Hydro looks for `ok ` with its space, even if nothing follows.
    remark(format!("{} {message}", VERDICTS[usize::from(exit)].0));
    Ok(exit)
}

fn verdict(mut arguments: Arguments, report: &mut Option<OsString>) -> Result<(Exit, String)> {
    let strictness =
        if arguments.flag("--exact") { Strictness::Exact } else { Strictness::Forgiving };
    let _ = (arguments.option("--testset")?, arguments.option("--group")?);
    let name = arguments.operand("PROBLEM")?;
    let input_path = arguments.operand("INPUT")?;
    let output_path = arguments.operand("OUTPUT")?;
    let answer_path = arguments.optional_operand()?;
    let report_path = arguments.optional_operand()?;
    if input_path == "-" && output_path == "-" {
        return Err(arguments.misuse("INPUT and OUTPUT cannot both be standard input"));
    }
    let real = |path: &OsString| std::fs::canonicalize(path).ok();
    let read = [Some(&input_path), Some(&output_path), answer_path.as_ref()];
    if report_path.as_ref().and_then(real).is_some_and(|path| {
        path.is_file() && read.into_iter().flatten().any(|read| real(read).as_ref() == Some(&path))
    }) {
        return Err(arguments.misuse("REPORT would replace one of the other files"));
    }
    if let Some(path) = report_path.as_ref().map(Path::new).filter(|path| !may_be_replaced(path)) {
        let name = path.display();
        return Err(arguments.misuse(format!("REPORT would replace {name}, which is no report")));
    }
    arguments.finish()?;
    *report = report_path;
    let problem = options::problem(&name, None)?;
    let input = decode(&files::read(input_path.as_ref())?);
    let check_file = |path: &OsString, strictness| {
        let mut file = files::open(path.as_ref())?;
        let mut text = utf16_as_utf8(&mut file).map_err(Error::with_file("read", path.as_ref()))?;
        check(&problem, &input, &mut text, strictness)
    };
    let (exit, message) = match check_file(&output_path, strictness)? {
        Ok(accepted) if accepted.remarks().is_empty() => (0, String::new()),
        Ok(accepted) => (0, format!("({})", accepted.remarks().join("; "))),
        Err(finding) => (
            if finding.kind == Kind::WrongFormat { 2 } else { 1 },
            finding.text().trim_end().into(),
        ),
    };
    // An ANSWER that cannot be read is no error, since we do not need it.
    let answer = answer_path.filter(|path| Path::new(path).is_file());
    let warning = match answer.map(|path| check_file(&path, Strictness::Forgiving)) {
        Some(Ok(Err(_))) => format!(
            "\n{WRONG_ANSWER_FILE} HUSTOJ passes the files as INPUT ANSWER OUTPUT; if that is your \
             judge, swap the last two arguments."
        ),
        _ => String::new(),
    };
    let notice = match About::of(&problem).recognition_and_task().trim_end() {
        "" => String::new(),
        recognition => format!("\n{NOTE}{recognition}"),
    };
    Ok((exit, message + &warning + &notice))
}

/// A shell's `test/*` may put one of the user's own files in the place of REPORT.
fn may_be_replaced(path: &Path) -> bool {
    if !path.is_file() {
        return true;
    }
    let Ok(bytes) = files::read(path) else { return false };
    let text = String::from_utf8_lossy(&bytes);
    let text = text.trim_start();
    let remarked = text.strip_prefix('(').is_some_and(Accepted::starts_with_remark);
    let noted = text.strip_prefix(NOTE).is_some_and(|note| note.starts_with(RECOGNISED));
    bytes.is_empty()
        || [XML_START, FAIL, WRONG_ANSWER_FILE].iter().any(|opening| text.starts_with(opening))
        || Finding::is_start_of(text)
        || remarked
        || noted
}

fn xml(outcome: &str, message: &str) -> String {
    let text = message
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;");
    format!("{XML_START} = \"{outcome}\">{text}</result>\n")
}
