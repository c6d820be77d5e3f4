//! Builds many small Rust programs as one, because compiling each alone would take minutes.
//!
//! The first argument of such a program names the one to run.

use crate::support::{command, entries, hanoi, problems, root, scratch, stdout, stem};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// Every problem's wrong programs, as `PROBLEM/FILE`, and `misbehaving`.
pub static WRONG: LazyLock<String> = LazyLock::new(|| {
    let programs = root().join("tests/programs");
    let mut sources = vec![("misbehaving".to_string(), programs.join("misbehaving.rs"))];
    for problem in problems() {
        sources.extend(
            wrong_programs(&problem)
                .into_iter()
                .map(|path| (format!("{problem}/{}", stem(&path)), path)),
        );
    }
    // Like C, these programs overflow silently.
    let support = format!("#[path = {:?}] mod support;\n", programs.join("support.rs"));
    build(&scratch("wrong"), &support, &sources, &["-Copt-level=1"])
});

/// Every problem's Rust submission, by the problem's name.
pub static SUBMISSIONS: LazyLock<String> = LazyLock::new(|| {
    let folder = scratch("submissions");
    let save = |problem: String| {
        let (path, text) = (
            folder.join(format!("{problem}.rs")),
            stdout(hanoi(&["bundle", &problem]).assert().success()),
        );
        fs::write(&path, text.replace("\nfn main()", "\npub fn main()")).unwrap();
        (problem, path)
    };
    build(&folder, "", &Vec::from_iter(problems().into_iter().map(save)), &["-Coverflow-checks=on"])
});

pub fn wrong_programs(problem: &str) -> Vec<PathBuf> {
    entries(&root().join("src/bin").join(problem).join("wrong"))
}

/// `.ci/run` sets `PROGRAMS_RUSTC` to clippy, so that these programs are linted too.
pub fn build(
    folder: &Path,
    opening: &str,
    sources: &[(String, PathBuf)],
    flags: &[&str],
) -> String {
    let (mut text, mut arms) = (opening.to_string(), String::new());
    for (index, (name, path)) in sources.iter().enumerate() {
        text += &format!("#[path = {path:?}] mod program{index};\n");
        arms += &format!("{name:?} => program{index}::main(),\n");
    }
    text += &format!("fn main() {{ match &std::env::args().nth(1).unwrap()[..] {{\n{arms}other => panic!(\"no {{other}}\") }} }}\n");
    let (source, program) = (folder.join("all.rs"), folder.join("all.exe"));
    fs::write(&source, text).unwrap();
    fs::write(
        folder.join("clippy.toml"),
        format!("msrv = \"{}\"\n", if opening.is_empty() { "1.48" } else { "1.75" }),
    )
    .unwrap();
    let mut rustc = command(std::env::var("PROGRAMS_RUSTC").unwrap_or("rustc".into()));
    rustc.env("CLIPPY_CONF_DIR", folder).env_remove("CARGO_PKG_RUST_VERSION");
    rustc
        .args(["--edition=2021", "-Dwarnings"])
        .args(flags)
        .arg(source)
        .arg("-o")
        .arg(&program)
        .assert()
        .success();
    program.to_str().unwrap().to_string()
}
