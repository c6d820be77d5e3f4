//! The statement that prints a template, in each language.

use super::literals::{escaped, literal};
use crate::language::Language;
use hanoi::internal::template::{parse, Field, Padding, Piece, NO_PADDING};

/// C89 promises string literals of 509 bytes only.
const LONGEST_C_LITERAL: usize = 400;

/// Where in the program a statement stands. That decides what its variables are called.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// In `carry`.
    Move,
    /// Before or after the moves.
    Case,
    /// In a program that prints only the number of moves, which can need 64 bits.
    Count,
}

/// `None` if there is nothing to print.
pub fn print(language: Language, template: &str, scope: Scope) -> Option<String> {
    if template.is_empty() {
        return None;
    }
    Some(match language {
        Language::Rust => rust(template, scope),
        Language::C => c(template, scope),
        Language::Cpp => cpp(template, scope),
        Language::Java => java(template, scope),
        Language::Python => python(template, scope),
    })
}

pub fn variable(language: Language, field: Field, scope: Scope) -> &'static str {
    match (field, scope) {
        // `from` is a keyword in Python.
        (Field::From, Scope::Move) if language == Language::Python => "source",
        (Field::To, Scope::Move) if language == Language::Python => "target",
        (Field::From, Scope::Move) => "from",
        (Field::To, Scope::Move) => "to",
        (Field::From, _) => "start",
        (Field::To, _) => "goal",
        (Field::Spare, _) => "spare",
        (Field::Step, _) => "step",
        (Field::Disk, _) => "n",
        (Field::Disks, _) => "disks",
        (Field::Total, _) => "total",
        (Field::Case, _) => "test",
    }
}

pub fn with_doubled_braces(text: &str) -> String {
    text.replace('{', "{{").replace('}', "}}")
}

fn is_peg(field: Field) -> bool {
    matches!(field, Field::From | Field::To | Field::Spare)
}

/// A padding as `printf` spells it.
fn printf_flags(padding: Padding) -> String {
    match padding {
        NO_PADDING => String::new(),
        Padding::Spaces(width) => format!("{width}"),
        Padding::Zeros(width) => format!("0{width}"),
        Padding::SpacesAfter(width) => format!("-{width}"),
    }
}

fn rust(template: &str, scope: Scope) -> String {
    let (name, template) = match template.strip_suffix('\n') {
        Some("") => return "writeln!(out)?;".to_string(),
        Some(line) => ("writeln", line),
        None => ("write", template),
    };
    let (mut format, mut arguments) = (String::new(), String::new());
    for piece in parse(template) {
        match piece {
            Piece::Text(text) => format += &with_doubled_braces(text),
            Piece::Field(field, padding) => {
                format += &format!("{{{}}}", padding.suffix());
                arguments += &format!(", {}", variable(Language::Rust, field, scope));
            }
        }
    }
    format!("{name}!(out, {}{arguments})?;", literal(Language::Rust, &format))
}

/// One `printf`, or several if the text is very long.
fn c(template: &str, scope: Scope) -> String {
    // No sample holds a zero byte, so it can stand for the macro `U64` until the text is escaped.
    const WIDE: char = '\0';
    let mut calls = Vec::new();
    let (mut format, mut arguments) = (String::new(), String::new());
    let call = |format: &str, arguments: &str| {
        let parts: Vec<_> = format.split(WIDE).map(|part| literal(Language::C, part)).collect();
        format!("printf({}{arguments});", parts.join(" U64 "))
    };
    for piece in parse(template) {
        match piece {
            Piece::Text(text) => {
                for c in text.chars() {
                    if format.len() > LONGEST_C_LITERAL {
                        calls.push(call(&format, &arguments));
                        (format, arguments) = Default::default();
                    }
                    format += &c.to_string().replace('%', "%%");
                }
            }
            Piece::Field(field, padding) => {
                let conversion = match field {
                    Field::Total if scope == Scope::Count => WIDE,
                    _ if is_peg(field) => 's',
                    _ => 'd',
                };
                format += &format!("%{}{conversion}", printf_flags(padding));
                arguments += &format!(", {}", variable(Language::C, field, scope));
            }
        }
    }
    calls.push(call(&format, &arguments));
    calls.join("\n")
}

fn cpp(template: &str, scope: Scope) -> String {
    let mut statement = if scope == Scope::Move { "out" } else { "cout" }.to_string();
    for piece in parse(template) {
        statement += " << ";
        statement += &match piece {
            Piece::Text(text) => literal(Language::Cpp, text),
            Piece::Field(field, padding) => {
                let name = variable(Language::Cpp, field, scope);
                match padding {
                    NO_PADDING => name.to_string(),
                    Padding::Spaces(width) => format!("setw({width}) << {name}"),
                    Padding::Zeros(width) => {
                        format!("setfill('0') << setw({width}) << {name} << setfill(' ')")
                    }
                    Padding::SpacesAfter(width) => {
                        format!("left << setw({width}) << {name} << right")
                    }
                }
            }
        };
    }
    statement + ";"
}

fn java(template: &str, scope: Scope) -> String {
    let pieces = parse(template);
    let mut terms = Vec::new();
    // `+` joins text only if one of its first two terms is text.
    let is_number =
        |piece: &Piece<&str>| matches!(*piece, Piece::Field(field, NO_PADDING) if !is_peg(field));
    if pieces.iter().take(2).all(is_number) {
        terms.push(literal(Language::Java, ""));
    }
    for piece in pieces {
        terms.push(match piece {
            Piece::Text(text) => literal(Language::Java, text),
            Piece::Field(field, NO_PADDING) => variable(Language::Java, field, scope).to_string(),
            Piece::Field(field, padding) => {
                let name = variable(Language::Java, field, scope);
                format!("String.format(\"%{}d\", {name})", printf_flags(padding))
            }
        });
    }
    format!("out.write({});", terms.join(" + "))
}

fn python(template: &str, scope: Scope) -> String {
    let pieces = parse(template);
    let has_fields = pieces.iter().any(|piece| matches!(piece, Piece::Field(..)));
    let mut string = String::new();
    for piece in pieces {
        string += &match piece {
            Piece::Text(text) if has_fields => {
                escaped(Language::Python, &with_doubled_braces(text))
            }
            Piece::Text(text) => escaped(Language::Python, text),
            Piece::Field(field, padding) => {
                format!("{{{}{}}}", variable(Language::Python, field, scope), padding.suffix())
            }
        };
    }
    format!("out.write({}\"{string}\")", if has_fields { "f" } else { "" })
}
