//! Generates the catalog's list of problems.
//!
//! Cargo.toml must list the binaries anyway, to leave out an empty test harness for each. So the
//! names and their order come from there.
//!
//! This file uses nothing of the command, because the command cannot be built with an old list.

use std::fs;

pub const PATH: &str = "src/cli/catalog/list.rs";

const OPENING: &str = "\
// Every problem: its module, its name, its statement's samples, and the files in its folder.
// This file is generated from Cargo.toml and the folders: cargo run --example refresh

/// Calls the macro `$to` with the list.
#[rustfmt::skip]
macro_rules! with_problems { ($to:ident) => { $to! {
";

pub fn text() -> String {
    let manifest = fs::read_to_string("Cargo.toml").unwrap();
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
        // An editor's backup, such as `solution.c~`, is no source.
        let is_source = extension.chars().all(char::is_alphanumeric);
        (is_source && stem == "solution").then_some(file)
    });
    let module = name.replace('-', "_");
    format!("    {module} \"{name}\" [{samples}] [{sources}];\n")
}

/// What `choose` keeps of the file names in a folder, sorted and in quotes.
fn quoted_files(folder: &str, choose: fn(&str) -> Option<&str>) -> String {
    let entries = fs::read_dir(folder).unwrap_or_else(|cause| {
        panic!("Cargo.toml names this problem, but {folder} cannot be read: {cause}")
    });
    let names: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
    let chosen = names.iter().filter_map(|name| choose(name.to_str()?));
    let mut chosen: Vec<_> = chosen.map(|name| format!("{name:?}")).collect();
    chosen.sort();
    chosen.join(" ")
}
