//! Builds the Rust programs that the tests run.

use crate::support::{command, entries, problems, root, scratch, stem};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// Every problem's wrong programs as one, because compiling each alone would take minutes.
/// Its first argument names the one to run, as `PROBLEM/FILE` or `misbehaving`.
pub static WRONG: LazyLock<String> = LazyLock::new(|| {
    let programs = root().join("tests/programs");
    let mut sources = vec![("misbehaving".to_string(), programs.join("misbehaving.rs"))];
    for problem in problems() {
        for path in wrong_programs(&problem) {
            sources.push((format!("{problem}/{}", stem(&path)), path));
        }
    }
    let mut text = format!("#[path = {:?}] mod support;\n", programs.join("support.rs"));
    let mut arms = String::new();
    for (index, (name, path)) in sources.iter().enumerate() {
        text += &format!("#[path = {path:?}] mod program{index};\n");
        arms += &format!("{name:?} => program{index}::main(),\n");
    }
    text += "fn main() { match &std::env::args().nth(1).unwrap()[..] {\n";
    text += &format!("{arms}other => panic!(\"no {{other}}\") }} }}\n");
    // Like C, these programs overflow silently.
    build_rust(&scratch("wrong"), &text, "1.75", "-Copt-level=1")
});

pub fn wrong_programs(problem: &str) -> Vec<PathBuf> {
    entries(&root().join("src/bin").join(problem).join("wrong"))
}

pub fn build_submission(folder: &Path, text: &str) -> String {
    build_rust(folder, text, "1.48", "-Coverflow-checks=on")
}

/// `.ci/run` sets `PROGRAMS_RUSTC` to clippy, so that these programs are linted too.
fn build_rust(folder: &Path, text: &str, oldest_rust: &str, flag: &str) -> String {
    let (source, program) = (folder.join("main.rs"), folder.join("main.exe"));
    fs::write(&source, text).unwrap();
    // A move that prints n, the total and the case needs them all as arguments.
    let settings = format!("msrv = {oldest_rust:?}\ntoo-many-arguments-threshold = 9\n");
    fs::write(folder.join("clippy.toml"), settings).unwrap();
    let mut rustc = command(std::env::var("PROGRAMS_RUSTC").unwrap_or("rustc".into()));
    rustc.env("CLIPPY_CONF_DIR", folder).env_remove("CARGO_PKG_RUST_VERSION");
    rustc.args(["--edition=2021", "-Dwarnings", flag]).arg(source).arg("-o").arg(&program);
    rustc.assert().success();
    program.to_str().unwrap().to_string()
}
