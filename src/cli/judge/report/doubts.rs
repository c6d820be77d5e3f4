//! Warnings on what the real judge may refuse. They hold whatever the verdict is.

use crate::catalog::judges::{JavaClass, Judge};
use crate::catalog::Problem;
use crate::judge::build::{Form, Program};
use crate::judge::code::{has_tokens, java_package};
use crate::judge::doubt::Doubt;
use crate::judge::rewrite::Width;
use crate::language::Language;
use crate::submit::missing_language;
use crate::text::wrapped;

pub fn doubts(problem: &Problem, program: &Program) -> String {
    let Some(language) = program.language else { return String::new() };
    let judge = problem.judge;
    let mut text: String =
        program.doubts.iter().map(|doubt| about(doubt, language, judge)).collect();
    if matches!(program.form, Form::Function(_)) {
        text += &leftovers(&program.source, language, judge);
    }
    if has_tokens(&program.source, language, &["system", "("]) {
        text += "Warning: some judges forbid `system`. Remove its calls, such as `system(\"pause\")`.\n";
    }
    if let Some(missing) = missing_language(problem, language) {
        text += &format!("Warning: {missing}\n");
    }
    text
}

fn about(doubt: &Doubt, language: Language, judge: &Judge) -> String {
    match doubt {
        Doubt::TooNew { version, errors } => {
            too_new(judge, &language.with_version(version), errors)
        }
        Doubt::OtherLong => {
            let [there, here] = [judge.is_windows, cfg!(windows)]
                .map(|is_windows| Width::of_long(is_windows) as u8);
            wrapped(&format!(
                "Warning: on {}, `long` has {there} bits. We could not build your program with that \
                 width, so it had {here} bits here. Use `long long` for large numbers.",
                judge.name
            ))
        }
        Doubt::JavaClass(class) => java_class(judge, class),
        Doubt::NoClass => needs_java_25(judge, "a file with no class"),
        Doubt::ShortMain => needs_java_25(judge, "this form of `main`"),
    }
}

fn too_new(judge: &Judge, version: &str, errors: &str) -> String {
    let first = errors.lines().find(|line| line.contains("error") || line.contains("Error"));
    let first = first.or(errors.lines().next()).unwrap_or_default();
    format!("Warning: {} has only {version}, so this would not work there:\n{first}\n", judge.name)
}

fn java_class(judge: &Judge, class: &str) -> String {
    let name = judge.name;
    match judge.java_class {
        _ if class.contains('.') => {
            "Warning: many judges refuse a package. Remove the `package` line.\n".to_string()
        }
        JavaClass::Solution if class != "Solution" => {
            format!("Warning: {name} expects the class `Solution`, not `{class}`.\n")
        }
        JavaClass::Unknown if class != "Main" => format!(
            "Note: we ran the class `{class}`. We do not know which name {name} wants,\n\
             but many judges run only `Main`.\n"
        ),
        _ => String::new(),
    }
}

fn needs_java_25(judge: &Judge, what: &str) -> String {
    let older = match judge.version(Language::Java) {
        Some(version) => format!("{} has Java {version}", judge.name),
        None => "most judges have an older Java".to_string(),
    };
    wrapped(&format!(
        "Warning: {what} needs Java 25, but {older}. Write a class with \
         `public static void main(String[] args)`."
    ))
}

/// Warnings on what we have tolerated in a function's file, but the site would not.
fn leftovers(source: &str, language: Language, judge: &Judge) -> String {
    let judge = judge.name;
    let is_rust = language == Language::Rust;
    let mut text = String::new();
    if language == Language::Java && java_package(source.as_bytes()).is_some() {
        text += "Warning: remove the `package` line before you submit.\n";
    }
    if (is_rust || language.is_c_or_cpp()) && has_tokens(source, language, &["main", "("]) {
        text += &format!("Warning: remove your `main` before you submit. {judge} has its own.\n");
    }
    if is_rust && has_tokens(source, language, &["struct", "Solution"]) {
        text +=
            &format!("Warning: remove `struct Solution` before you submit. {judge} declares it.\n");
    }
    text
}
