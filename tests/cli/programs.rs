//! Builds the Rust programs that the tests run.

use crate::support::{command, entries, own_scratch, problems, root, scratch, stem};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// A program that tests the judge itself. Its first argument says how it misbehaves.
pub static MISBEHAVING: LazyLock<String> = LazyLock::new(|| {
    let source = root().join("tests/programs/misbehaving.rs");
    build_with_support(&scratch("misbehaving"), &[("misbehaving".to_string(), source)])
});

/// CI runs all wrong programs, and one build of them all is much quicker than one for each.
static ALL_WRONG: LazyLock<String> = LazyLock::new(|| {
    let mut sources = Vec::new();
    for problem in problems() {
        let named = |path: PathBuf| (format!("{problem}-{}", stem(&path)), path);
        sources.extend(wrong_programs(&problem).into_iter().map(named));
    }
    build_with_support(&scratch("all-wrong"), &sources)
});

/// Builds a file in a problem's `wrong` folder.
pub fn build_wrong(problem: &str, name: &str) -> String {
    let own_name = format!("{problem}-{name}");
    let folder = own_scratch(&format!("wrong-{name}"));
    if std::env::var_os("BUILD_ALL_WRONG").is_none() {
        let source = root().join(format!("src/bin/{problem}/wrong/{name}.rs"));
        return build_with_support(&folder, &[(own_name, source)]);
    }
    let link = folder.join(own_name).with_extension("exe");
    fs::hard_link(&*ALL_WRONG, &link).unwrap();
    link.to_str().unwrap().to_string()
}

/// One executable. If it holds several programs, it runs the one whose name its file has.
fn build_with_support(folder: &Path, sources: &[(String, PathBuf)]) -> String {
    let support = root().join("tests/programs/support.rs");
    let mut text = format!("#[allow(dead_code)] #[path = {support:?}] mod support;\n");
    let mut table = String::new();
    for (number, (name, source)) in sources.iter().enumerate() {
        text += &format!("#[path = {source:?}] mod program_{number};\n");
        table += &format!("({name:?}, program_{number}::main),");
    }
    text += &format!("const PROGRAMS: &[(&str, fn())] = &[{table}];\n");
    text += "fn main() {
        let path = std::path::PathBuf::from(std::env::args_os().next().unwrap());
        let named = PROGRAMS.iter().find(|(name, _)| path.file_stem().unwrap() == *name);
        named.unwrap_or(&PROGRAMS[0]).1()
    }";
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
