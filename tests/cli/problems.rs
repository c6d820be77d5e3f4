//! The tests that every problem gets. To run all of one problem's:
//! `cargo test hdu_1997 -- --include-ignored`

use crate::programs::{build_wrong, wrong_programs, MISBEHAVING};
use crate::support::*;
use predicates::str::contains;
use std::fs;

macro_rules! tests {
    ($($module:ident $name:literal [$($sample:literal)*] [$($file:literal)*];)*) => {
        $(mod $module {
            #[test]
            fn samples() {
                super::binary_passes_its_samples($name);
            }

            #[test]
            #[ignore = "slow"]
            fn damaged_output() {
                super::damaged_output_is_rejected($name);
            }

            #[test]
            #[ignore = "slow"]
            fn wrong_programs() {
                super::wrong_programs_get_their_verdicts($name);
            }
        })*
    };
}

include!("../../src/cli/catalog/list.rs");
with_problems!(tests);

#[test]
fn the_folders_the_samples_and_the_list_name_the_same_problems() {
    let folders = entries(&root().join("samples")).iter().map(|path| stem(path)).collect();
    for mut names in [listed(&[]), folders] {
        names.sort();
        assert_eq!(
            names,
            problems(),
            "each folder in src/bin needs samples, and a line in Cargo.toml"
        );
    }
}

#[test]
fn the_judge_explains_the_wrong_programs_of_a_listing_and_of_a_count() {
    in_parallel(&["ybt-1205", "hdu-1996"], |problem| wrong_programs_get_their_verdicts(problem));
}

fn binary_passes_its_samples(problem: &str) {
    let pairs =
        samples(problem).into_iter().flat_map(|input| [input.clone(), input.with_extension("out")]);
    assert_eq!(entries(&root().join("samples").join(problem)), pairs.collect::<Vec<_>>());
    assert_passes_samples(&[binary(problem).to_str().unwrap()], problem);
}

fn damaged_output_is_rejected(problem: &str) {
    let program = binary(problem);
    let temporary = scratch(&format!("damaged-{problem}"));
    let judge = ["judge", problem, "--exact", "--time-limit=100", "--test=1", "--"];
    hanoi(&judge).arg(&program).assert().success().stderr("");
    for kind in ["changed", "shortened", "doubled"] {
        let mut judge = hanoi(&judge);
        judge.args([&MISBEHAVING, "damage", kind]).arg(&program).env("TMPDIR", &temporary);
        judge.assert().code(1).stdout(contains("Rejected: wrong answer on test 1 "));
    }
}

fn wrong_programs_get_their_verdicts(problem: &str) {
    let programs = wrong_programs(problem);
    let temporary = scratch(&format!("wrong-{problem}"));
    for path in programs {
        let text = fs::read_to_string(&path).unwrap();
        let declared = |label| text.lines().filter_map(move |line| line.strip_prefix(label));
        let verdict =
            declared("//! Verdict: ").next().expect("a wrong program declares its verdict");
        // A slow program here is many times too slow for this limit, and no other can reach its own.
        let seconds = if verdict == "time limit" { "0.05" } else { "100" };
        let mut judge = hanoi(&["judge", problem, "--time-limit", seconds, "--"]);
        judge.arg(build_wrong(problem, &stem(&path))).env("TMPDIR", &temporary);
        judge.env("RUST_BACKTRACE", "1");
        let report =
            stdout(judge.assert().append_context("program", stem(&path)).code(1).stderr(""));
        for part in declared("//! Report: ").chain([&format!("Rejected: {verdict} on test")[..]]) {
            assert!(report.contains(part), "{}: no {part:?} in\n{report}", path.display());
        }
    }
}
