//! Builds the Rust programs that the tests run.

use crate::support::{command, entries, own_scratch, root, scratch};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// A program that tests the judge itself. Its first argument says how it misbehaves.
pub static MISBEHAVING: LazyLock<String> = LazyLock::new(|| {
    build_with_support(&scratch("misbehaving"), Path::new("tests/programs/misbehaving.rs"))
});

/// Builds a file in a problem's `wrong` folder.
pub fn build_wrong(problem: &str, name: &str) -> String {
    let source = format!("src/bin/{problem}/wrong/{name}.rs");
    build_with_support(&own_scratch(&format!("wrong-{name}")), Path::new(&source))
}

fn build_with_support(folder: &Path, source: &Path) -> String {
    let support = root().join("tests/programs/support.rs");
    let source = root().join(source);
    let text = format!(
        "#[allow(dead_code)] #[path = {support:?}] mod support;
         #[path = {source:?}] mod program;
         fn main() {{ program::main() }}"
    );
    // Like C, these programs overflow silently.
    build_rust(folder, &text, "1.75", "-Copt-level=1")
}

pub fn wrong_programs(problem: &str) -> Vec<PathBuf> {
    entries(&root().join("src/bin").join(problem).join("wrong"))
}

pub fn build_submission(folder: &Path, text: &str) -> String {
    build_rust(folder, text, "1.48", "-Coverflow-checks=on")
}

/// `.ci/run` sets `PROGRAMS_RUSTC` to clippy, so that these programs are linted too.
fn build_rust(folder: &Path, text: &str, oldest_rust: &str, flag: &str) -> String {
    let source = folder.join("main.rs");
    let program = folder.join("main.exe");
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
