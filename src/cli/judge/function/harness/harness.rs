//! Calls a function in Rust. ../mod.rs describes what it reads and writes.
//!
//! The user's text and the driver are the crate `solution`. So that text is the root of its crate,
//! as on the site, and its own `main` does no harm.

use std::fs::File;
use std::io::{self, Write};

fn run() -> io::Result<()> {
    let open = |variable| File::create(std::env::var_os(variable).unwrap_or_default());
    let (mut output, mut notes) = (open("OUTPUT_PATH")?, open("NOTES_PATH")?);
    let mut answer = String::new();
    for line in io::read_to_string(io::stdin())?.lines() {
        writeln!(notes, "calling")?;
        // The result, and then the three lists if the function has them.
        let mut values = solution::__judge_call(line.split(' ').flat_map(str::parse).collect());
        writeln!(notes, "returned")?;
        answer = values.remove(0);
        if !values.is_empty() {
            writeln!(notes, "lists\t{}", values.join("\t"))?;
        }
    }
    writeln!(output, "{answer}")
}

fn main() {
    if let Err(cause) = run() {
        eprintln!("\n__judge cannot write: {cause}");
        std::process::exit(1);
    }
}
