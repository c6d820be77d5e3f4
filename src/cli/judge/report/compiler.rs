//! What the compiler has said: its errors, its warnings, and what its sanitizers have found.

use super::crash::FULL_STACK;
use super::function::about_signature;
use crate::catalog::judges::Judge;
use crate::judge::build::{CompileError, Form, Program, Unbuilt};
use crate::judge::code::has_tokens;
use crate::judge::sanitizer::Fault;
use crate::text::{escaped, excerpt};

const MOST_WARNINGS: usize = 3;

pub fn errors(judge: &Judge, unbuilt: &Unbuilt) -> String {
    let Unbuilt { error, language, form, text: source, unusual_compiler } = unbuilt;
    let name = judge.name;
    let code = String::from_utf8_lossy(source);
    let mut text = match (error, form) {
        (CompileError::InCall(errors), Form::Function(callee)) => {
            format!("We cannot call your function:\n{errors}{}", about_signature(callee, &code))
        }
        (CompileError::InSource(errors) | CompileError::InCall(errors), _) => errors.clone(),
        (CompileError::Unfinished(tool), _) => {
            format!("  {tool} did not finish within its limits\n")
        }
        (CompileError::Package, _) => {
            format!("{name} refuses a package. Remove the `package` line.\n")
        }
        (CompileError::ClassName, _) => {
            format!("{name} runs only the class `Main`. Rename your class to `Main`.\n")
        }
    };
    let passes_long = matches!(error, CompileError::InCall(errors) if errors.contains("long"));
    if passes_long && has_tokens(&code, *language, &["#", "define", "int"]) {
        text += "`#define int` also changes the types of the function, but the site needs `int` there.\n";
    }
    // gcc quotes the line of an error, and that may hold a comment.
    let is_about_int64 = |line: &str| line.contains("error: ") && line.contains("__int64");
    if text.lines().any(is_about_int64) && !judge.is_windows {
        text += "`__int64` works only on Windows judges. Here, use `long long` and `%lld`.\n";
    }
    if let Some(compiler) = unusual_compiler {
        text += &format!(
            "Your compiler is: {}\nThe judge's compiler may be another one, and may take more.\n",
            escaped(compiler)
        );
    }
    if !language.is_c_or_cpp() && std::str::from_utf8(source).is_err() {
        text += "The file is not UTF-8. Save it as UTF-8.\n";
    }
    text
}

/// The first warnings on the user's own lines, in whole lines.
pub fn warnings(program: &Program) -> String {
    let warning = |line| Some((program.names.line_in(line)?, line.split_once(": warning: ")?.1));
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
        shown => format!("The compiler warned:\n{shown}"),
    }
}

pub fn sanitizer_fault(program: &Program, fault: &Fault) -> String {
    let advice = if fault.is_full_stack() { FULL_STACK } else { "" };
    let line = at_line(program, fault.line, &fault.kind);
    format!("The compiler's sanitizers found a fault:\n{line}{advice}")
}

fn at_line(program: &Program, number: usize, fault: &str) -> String {
    let code = program.source.lines().nth(number.saturating_sub(1)).unwrap_or_default();
    let fault = program.names.in_users_words(fault);
    let code = code.trim().replace('\t', " ");
    excerpt(format!("line {number}: {fault}\n  {number} | {code}").as_bytes(), 2, 160)
}
