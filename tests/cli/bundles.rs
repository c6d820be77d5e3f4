//! Every bundle compiles with a bare `rustc` and passes its samples.

use crate::support::{
    assert_passes_samples, command, hanoi, in_parallel, problems, run, scratch, stdout,
};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

/// Compiles without a warning. `.ci/run` names other compilers and flags in the environment.
pub fn compile(source: &Path) -> PathBuf {
    let rustc = std::env::var_os("BUNDLE_RUSTC").unwrap_or(OsString::from("rustc"));
    let flags = std::env::var("BUNDLE_FLAGS").unwrap_or_default();
    let program = source.with_extension("exe");
    let mut rustc = command(rustc);
    rustc.args(flags.split_whitespace()).arg(source).arg("-o").arg(&program);
    rustc.assert().success().stderr("");
    program
}

fn bundle(problem: &str) -> String {
    stdout(hanoi(&["bundle", problem]).assert().success().stderr(""))
}

#[test]
fn every_bundle_compiles_and_passes_its_samples() {
    let folder = scratch("bundles");
    in_parallel(&problems(), |problem| {
        let source = folder.join(problem).with_extension("rs");
        fs::write(&source, bundle(problem)).unwrap();
        let program = compile(&source);
        assert_passes_samples(&program, problem);
        fs::remove_file(program).unwrap();
    });
}

#[test]
fn every_bundle_is_its_solution_and_a_small_bare_library() {
    for problem in problems() {
        let own = crate::support::root().join("src/bin").join(&problem).with_extension("rs");
        let text = bundle(&problem);
        let library = text.strip_prefix(&fs::read_to_string(own).unwrap()).unwrap();
        let limit = if problem == "pta-7-17" { 16_000 } else { 32_000 };
        assert!(text.len() <= limit, "{problem} has {} bytes", text.len());
        assert_eq!(library.matches("//").count(), 1, "{problem} carries comments");
        for unwanted in ["\r", "#[test]", "Utf16", "is_terminal"] {
            assert!(!library.contains(unwanted), "{problem} carries {unwanted:?}");
        }
    }
    assert!(
        !bundle("classic").contains("mod numbered") && !bundle("hdu-2064").contains("mod listing")
    );
}

#[test]
fn large_answers_are_the_same_with_and_without_the_unix_fast_path() {
    let folder = scratch("fallback");
    for (problem, unix) in [("classic", "unix"), ("classic", "any()"), ("classic-trace", "any()")] {
        let (source, text) = (folder.join("main.rs"), bundle(problem));
        assert!(text.contains("#[cfg(unix)]") && text.contains("#[cfg(not(unix))]"));
        fs::write(&source, text.replace("(unix)", &format!("({unix})"))).unwrap();
        let done = command(compile(&source)).write_stdin("\u{feff}17\r\n\x1a").assert().success();
        assert!(stdout(done) == stdout(run(problem, "17")), "{problem}");
    }
}
