//! Generates the catalog's list of problems.
//!
//! Cargo.toml must list the binaries anyway, to leave out an empty test harness for each. So the
//! names and their order come from there.

use crate::files;
use crate::language::Language;
use std::path::Path;

const OPENING: &str = "\
// Every problem: its module, its name, its statement's samples, and the files in its folder.
// This file is generated from Cargo.toml and the folders: REFRESH=1 cargo test --bin hanoi docs

/// Calls the macro `$to` with the list.
#[rustfmt::skip]
macro_rules! with_problems { ($to:ident) => { $to! {
";

pub fn text() -> String {
    let manifest = std::fs::read_to_string("Cargo.toml").unwrap();
    let entries = manifest.lines().filter_map(|line| line.trim().strip_prefix("{ name = \""));
    let rows: String = entries.filter_map(|rest| rest.split('"').next()).map(row).collect();
    format!("{OPENING}{rows}}} }} }}\n")
}

fn row(name: &str) -> String {
    let samples = quoted_files(&format!("samples/{name}"), |file| {
        file.strip_suffix(".in").filter(|stem| stem.starts_with("sample"))
    });
    let sources = quoted_files(&format!("src/bin/{name}"), |file| {
        let (stem, extension) = file.split_once('.')?;
        Language::of_extension(extension)?;
        ["solution", "driver"].contains(&stem).then_some(file)
    });
    let module = name.replace('-', "_");
    format!("    {module} \"{name}\" [{samples}] [{sources}];\n")
}

/// What `choose` keeps of the file names in a folder, sorted and in quotes.
fn quoted_files(folder: &str, choose: fn(&str) -> Option<&str>) -> String {
    let paths = files::list(Path::new(folder)).unwrap();
    let quoted = |path: &Path| Some(format!("{:?}", choose(&files::name(path))?));
    let mut chosen: Vec<_> = paths.iter().filter_map(|path| quoted(path)).collect();
    chosen.sort();
    chosen.join(" ")
}
