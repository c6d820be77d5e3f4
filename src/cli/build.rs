//! Turns the list of problems in Cargo.toml into a macro, for the catalog and for the tests.
//!
//! Cargo needs that list to leave out an empty test harness for each binary. Reading it here saves
//! a second list. The statements' samples are found too, so that the command can carry them.

use std::path::Path;
use std::{env, fs};

fn main() {
    println!("cargo:rerun-if-changed=Cargo.toml");
    println!("cargo:rerun-if-changed=samples");
    let root = env::var("CARGO_MANIFEST_DIR").expect("cargo sets this");
    let root = Path::new(&root);
    // `cargo package` rewrites the manifest, and keeps ours beside it.
    let manifest = fs::read_to_string(root.join("Cargo.toml.orig"))
        .or_else(|_| fs::read_to_string(root.join("Cargo.toml")))
        .expect("cannot read Cargo.toml");
    let names = manifest.lines().filter_map(|line| line.trim().strip_prefix("{ name = \""));
    let names = names.filter_map(|rest| rest.split('"').next());
    let rows: String = names.map(|name| row(root, name)).collect();
    let text = format!("macro_rules! with_problems {{ ($to:ident) => {{ $to! {{\n{rows}}} }} }}\n");
    let target = Path::new(&env::var("OUT_DIR").expect("cargo sets this")).join("problems.rs");
    fs::write(target, text).expect("cannot write the list of problems");
}

/// The module's name, the problem's name, its folder, and its samples' paths without extensions.
fn row(root: &Path, name: &str) -> String {
    let folder = root.join("samples").join(name);
    let files = fs::read_dir(&folder).unwrap_or_else(|_| panic!("samples/{name} is missing"));
    let files = files.flatten().filter_map(|file| file.file_name().into_string().ok());
    let mut samples: Vec<_> = files
        .filter(|file| file.starts_with("sample") && file.ends_with(".in"))
        .map(|file| format!("{:?}", folder.join(file).with_extension("")))
        .collect();
    samples.sort();
    let (module, source) = (name.replace('-', "_"), root.join("src/bin").join(name));
    format!("{module} {name:?} {source:?} [{}];\n", samples.join(" "))
}
