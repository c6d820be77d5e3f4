//! The statement that prints a template, in each language.

use super::literals::{char_literal, escaped, literal};
use super::target::{PegType, Target};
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
pub fn print(target: Target, pegs: PegType, template: &str, scope: Scope) -> Option<String> {
    if template.is_empty() {
        return None;
    }
    Some(match target {
        Target::Rust => rust(template, scope),
        Target::C => c(template, pegs, scope),
        Target::Cpp => cpp(template, scope),
        Target::Java => java(template, pegs, scope),
        Target::Python => python(template, scope),
    })
}

pub fn variable(target: Target, field: Field, scope: Scope) -> &'static str {
    match (field, scope) {
        // `from` is a keyword in Python.
        (Field::From, Scope::Move) if target == Target::Python => "source",
        (Field::To, Scope::Move) if target == Target::Python => "target",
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
    let mut format = String::new();
    let mut arguments = String::new();
    for piece in parse(template) {
        match piece {
            Piece::Text(text) => format += &with_doubled_braces(text),
            Piece::Field(field, padding) => {
                format += &format!("{{{}}}", padding.suffix());
                arguments += &format!(", {}", variable(Target::Rust, field, scope));
            }
        }
    }
    format!("{name}!(out, {}{arguments})?;", literal(Target::Rust, &format))
}

/// One `printf`, or several if the text is very long.
fn c(template: &str, pegs: PegType, scope: Scope) -> String {
    // No sample holds a zero byte, so it can stand for the macro `U64` until the text is escaped.
    const WIDE: char = '\0';
    let mut calls = Vec::new();
    let mut format = String::new();
    let mut arguments = String::new();
    let call = |format: &str, arguments: &str| {
        let parts: Vec<_> = format.split(WIDE).map(|part| literal(Target::C, part)).collect();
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
                    _ if is_peg(field) && pegs == PegType::Char => 'c',
                    _ if is_peg(field) => 's',
                    _ => 'd',
                };
                format += &format!("%{}{conversion}", printf_flags(padding));
                arguments += &format!(", {}", variable(Target::C, field, scope));
            }
        }
    }
    calls.push(call(&format, &arguments));
    calls.join("\n")
}

fn cpp(template: &str, scope: Scope) -> String {
    let mut statement = "cout".to_string();
    for piece in parse(template) {
        statement += " << ";
        statement += &match piece {
            Piece::Text(text) => char_literal(text).unwrap_or_else(|| literal(Target::Cpp, text)),
            Piece::Field(field, padding) => {
                let name = variable(Target::Cpp, field, scope);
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

fn java(template: &str, pegs: PegType, scope: Scope) -> String {
    let pieces = parse(template);
    let mut terms = Vec::new();
    // `+` joins text only if one of its first two terms is a `String`.
    let is_string = |piece: &Piece<&str>| match *piece {
        Piece::Field(field, NO_PADDING) => is_peg(field) && pegs == PegType::Text,
        Piece::Field(..) | Piece::Text(_) => true,
    };
    if !pieces.iter().take(2).any(is_string) {
        terms.push(literal(Target::Java, ""));
    }
    for piece in pieces {
        terms.push(match piece {
            Piece::Text(text) => literal(Target::Java, text),
            Piece::Field(field, NO_PADDING) => variable(Target::Java, field, scope).to_string(),
            Piece::Field(field, padding) => {
                let name = variable(Target::Java, field, scope);
                format!("String.format(\"%{}d\", {name})", printf_flags(padding))
            }
        });
    }
    format!("out.print({});", terms.join(" + "))
}

fn python(template: &str, scope: Scope) -> String {
    let (line, end) = match template.strip_suffix('\n') {
        Some(line) => (line, ""),
        None => (template, ", end=\"\""),
    };
    let pieces = parse(line);
    let argument = match &pieces[..] {
        [] => String::new(),
        [Piece::Field(field, NO_PADDING)] => variable(Target::Python, *field, scope).to_string(),
        _ => python_string(&pieces, scope),
    };
    format!("print({argument}{end})")
}

fn python_string(pieces: &[Piece<&str>], scope: Scope) -> String {
    let has_fields = pieces.iter().any(|piece| matches!(piece, Piece::Field(..)));
    let mut string = String::new();
    for piece in pieces {
        string += &match *piece {
            Piece::Text(text) if has_fields => escaped(Target::Python, &with_doubled_braces(text)),
            Piece::Text(text) => escaped(Target::Python, text),
            Piece::Field(field, padding) => {
                format!("{{{}{}}}", variable(Target::Python, field, scope), padding.suffix())
            }
        };
    }
    format!("{}\"{string}\"", if has_fields { "f" } else { "" })
}
