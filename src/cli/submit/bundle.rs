//! Makes one Rust file: a solution as it is written, and then the modules that it names.
//!
//! With `extern crate self as hanoi`, both `hanoi::peg` and `crate::peg` find such a module, in
//! every edition. So no line of code has to change.

/// The library's `io` folder is large, so the first two are small stand-ins for it.
const MODULES: [(&str, &str); 6] = [
    ("solution", include_str!("prelude/solution.rs")),
    ("cases", include_str!("prelude/cases.rs")),
    ("natural", include_str!("../../puzzle/natural.rs")),
    ("peg", include_str!("../../puzzle/peg.rs")),
    ("position", include_str!("../../puzzle/position.rs")),
    ("piles", include_str!("../../puzzle/piles.rs")),
];

const SELF_AS_LIBRARY: &str = "extern crate self as hanoi;";

pub fn bundle(solution: &str) -> String {
    // A module names only those before it, so one pass from the end finds all.
    let mut used = Vec::new();
    for &(name, source) in MODULES.iter().rev() {
        if imports(solution, name) || used.iter().any(|&(_, other)| imports(other, name)) {
            used.insert(0, (name, source));
        }
    }
    let mut text =
        format!("{solution}\n// The library that this solution uses.\n{SELF_AS_LIBRARY}\n");
    for (name, source) in used {
        text += &module(name, source);
    }
    text
}

/// Whether this is a `main.rs` of ours without the modules that it needs.
pub fn lacks_library(source: &str) -> bool {
    source.lines().any(|line| line.starts_with("use hanoi::")) && !source.contains(SELF_AS_LIBRARY)
}

fn imports(source: &str, module: &str) -> bool {
    let starts = [format!("use hanoi::{module}::"), format!("use crate::{module}::")];
    source.lines().any(|line| starts.iter().any(|start| line.starts_with(start)))
}

/// The documentation is left out, because its examples need the whole library.
fn module(name: &str, source: &str) -> String {
    let is_doc = |line: &str| line.starts_with("//!") || line.trim_start().starts_with("///");
    let mut text = format!("\n#[allow(dead_code)]\nmod {name} {{\n");
    for line in source.lines().filter(|line| !is_doc(line)).skip_while(|line| line.is_empty()) {
        text += format!("    {line}").trim_end();
        text.push('\n');
    }
    text + "}\n"
}
