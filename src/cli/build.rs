//! Turns the list of problems in Cargo.toml into a macro, for the catalog and for the tests.
//!
//! Cargo needs that list to leave out an empty test harness for each binary. Reading it here saves
//! a second list. The samples and the files to submit are found too, so that the command can carry
//! them. No path is absolute, so a checkout can be copied or moved with its `target` folder.

use std::path::Path;
use std::{env, fs};

fn main() {
    for path in ["Cargo.toml", "samples", "src/bin"] {
        println!("cargo:rerun-if-changed={path}");
    }
    // `cargo package` rewrites the manifest, and keeps ours beside it.
    let manifest = fs::read_to_string("Cargo.toml.orig")
        .or_else(|_| fs::read_to_string("Cargo.toml"))
        .expect("cannot read Cargo.toml");
    let names = manifest.lines().filter_map(|line| line.trim().strip_prefix("{ name = \""));
    let rows: String = names.filter_map(|rest| rest.split('"').next()).map(row).collect();
    let text = format!("macro_rules! with_problems {{ ($to:ident) => {{ $to! {{\n{rows}}} }} }}\n");
    let target = Path::new(&env::var("OUT_DIR").expect("cargo sets this")).join("problems.rs");
    fs::write(target, text).expect("cannot write the list of problems");
}

/// Such as `hdu_2064 "hdu-2064" "../../bin/hdu-2064" ["sample"] ["solution.c" "solution.py"];`
///
/// The folder is given as `src/cli/catalog` sees it.
fn row(name: &str) -> String {
    let samples = quoted_files(&format!("samples/{name}"), |file| {
        file.strip_suffix(".in").filter(|stem| stem.starts_with("sample"))
    });
    let sources = quoted_files(&format!("src/bin/{name}"), |file| {
        let (stem, extension) = file.split_once('.')?;
        let is_source = ["rs", "c", "cpp", "java", "py"].contains(&extension);
        (["solution", "driver"].contains(&stem) && is_source).then_some(file)
    });
    let module = name.replace('-', "_");
    format!("{module} \"{name}\" \"../../bin/{name}\" [{samples}] [{sources}];\n")
}

/// What `choose` keeps of the file names in a folder, sorted and in quotes.
fn quoted_files(folder: &str, choose: fn(&str) -> Option<&str>) -> String {
    let files = fs::read_dir(folder).unwrap_or_else(|_| panic!("{folder} is missing"));
    let names = files.flatten().filter_map(|file| file.file_name().into_string().ok());
    let mut chosen: Vec<_> =
        names.filter_map(|name| Some(format!("{:?}", choose(&name)?))).collect();
    chosen.sort();
    chosen.join(" ")
}
