//! The code that reads one case, in each language.

use crate::language::Language;
use crate::rules::format::{Format, Value};
use hanoi::cases::Cases;

/// The variable that a value is read into.
fn variable(format: &Format, value: Value) -> &'static str {
    match value {
        Value::Label => "label",
        Value::Disks => "disks",
        Value::Name(peg) => format.role(peg),
    }
}

/// The variables that hold text, each once.
pub fn word_variables(format: &Format) -> Vec<&'static str> {
    let mut names = Vec::new();
    for &value in format.shape.values.iter().filter(|&&value| value != Value::Disks) {
        if !names.contains(&variable(format, value)) {
            names.push(variable(format, value));
        }
    }
    names
}

/// Whether the closing `0` is read into a variable that holds text.
pub fn stops_at_word(format: &Format) -> bool {
    format.shape.cases == Cases::UntilZero && format.shape.values[0] != Value::Disks
}

/// Statements, or in C and C++ a condition that holds if there is another case.
pub fn read(language: Language, format: &Format) -> String {
    let values = &format.shape.values;
    let names: Vec<_> = values.iter().map(|&value| variable(format, value)).collect();
    let mut condition = match language {
        Language::C => c_reads(format, &names),
        Language::Cpp => format!("cin >> {}", names.join(" >> ")),
        _ => {
            let statement = |(index, &value)| statement(language, format, value, index == 0);
            return values.iter().enumerate().map(statement).collect::<Vec<_>>().join("\n");
        }
    };
    if format.shape.cases == Cases::UntilZero {
        condition += &match names[0] {
            "disks" => " && disks != 0".to_string(),
            word if language == Language::C => format!(" && strcmp({word}, \"0\") != 0"),
            word => format!(" && {word} != \"0\""),
        };
    }
    condition
}

fn statement(language: Language, format: &Format, value: Value, is_first: bool) -> String {
    let (name, meaning) = (variable(format, value), format.meaning(value));
    // Python's loop over the cases has already taken their first word.
    let is_taken = is_first && !matches!(format.shape.cases, Cases::One | Cases::Counted);
    let word = if is_taken { "first_word" } else { "next(words)" };
    match (language, value) {
        (Language::Rust, Value::Label) => format!("input.word({meaning:?})?;"),
        (Language::Rust, Value::Disks) => {
            format!("let disks = input.number({meaning:?}, 0..=64)?;")
        }
        (Language::Rust, _) => format!("let {name} = &input.word({meaning:?})?;"),
        (Language::Java, Value::Label) => "in.next(); // a label".to_string(),
        (Language::Java, Value::Disks) => "int disks = in.nextInt();".to_string(),
        (Language::Java, _) => format!("String {name} = in.next();"),
        (_, Value::Label) => format!("_label = {word}"),
        (_, Value::Disks) => format!("disks = int({word})"),
        (_, Value::Name(_)) => format!("{name} = {word}"),
    }
}

/// A C condition that holds if a case cannot be read.
pub fn c_case_fails(format: &Format) -> String {
    let names: Vec<_> = format.shape.values.iter().map(|&value| variable(format, value)).collect();
    c_fails(format, &names)
}

/// A C condition that holds if these variables cannot be read.
pub fn c_fails(format: &Format, names: &[&str]) -> String {
    if format.shape.punctuation.is_empty() {
        format!("{} != {}", scanf(names), names.len())
    } else {
        format!("!({})", c_reads(format, names))
    }
}

fn c_reads(format: &Format, names: &[&str]) -> String {
    if format.shape.punctuation.is_empty() {
        return format!("{} == {}", scanf(names), names.len());
    }
    let call = |name: &&str| {
        if is_number(name) {
            format!("read_number(&{name})")
        } else {
            format!("read_word({name})")
        }
    };
    names.iter().map(call).collect::<Vec<_>>().join(" && ")
}

fn scanf(names: &[&str]) -> String {
    let (mut conversions, mut places) = (Vec::new(), Vec::new());
    for name in names {
        conversions.push(if is_number(name) { "%d" } else { "%256s" });
        places.push(if is_number(name) { format!("&{name}") } else { name.to_string() });
    }
    format!("scanf(\"{}\", {})", conversions.join(" "), places.join(", "))
}

fn is_number(name: &str) -> bool {
    matches!(name, "disks" | "tests")
}
