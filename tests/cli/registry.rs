//! `src/bin`, `samples`, the command's table and the manual name the same problems.

use crate::support::{entries, hanoi, listed, problems, root, stdout, stem};
use std::fs;

#[test]
fn every_problem_is_registered_and_has_samples() {
    let folders = entries(&root().join("samples")).iter().map(|path| stem(path)).collect();
    for mut names in [listed(&[]), folders] {
        names.sort();
        assert_eq!(names, problems());
    }
}

#[test]
fn the_manual_lists_every_problem_in_order_with_its_links() {
    let manual = fs::read_to_string(root().join("docs/problems.md")).unwrap();
    let rows: Vec<_> = manual.lines().filter(|line| line.starts_with("| [")).collect();
    assert_eq!(rows.len(), listed(&[]).len());
    for (row, name) in rows.iter().zip(listed(&[])) {
        assert!(row.starts_with(&format!("| [{name}](../src/bin/{name}.rs) |")), "{row}");
        let header = stdout(hanoi(&["info", &name]).assert().success());
        let link = header.lines().find_map(|line| line.strip_prefix('<')?.strip_suffix('>'));
        assert!(link.map_or(name.starts_with("classic"), |link| row.contains(link)), "{row}");
    }
}

#[test]
fn the_built_in_tests_start_with_the_statements_samples() {
    crate::support::in_parallel(&problems(), |problem| {
        let folder = crate::support::scratch(&format!("tests-{problem}"));
        hanoi(&["tests", problem]).arg(&folder).assert().success();
        let statements = crate::support::samples(problem)
            .into_iter()
            .filter(|path| stem(path).starts_with("sample"));
        for (number, sample) in (1..).zip(statements) {
            for ending in ["in", "out"] {
                let written = fs::read_to_string(folder.join(format!("{number:02}.{ending}")));
                assert_eq!(
                    written.unwrap(),
                    fs::read_to_string(sample.with_extension(ending)).unwrap()
                );
            }
        }
        fs::remove_dir_all(folder).unwrap();
    });
}
