//! Keeps what is written about the code true: the headers of the files to copy, and the map in `main.rs`.

use crate::catalog::built_in;
use std::fs;
use std::path::Path;

#[test]
fn every_file_to_copy_starts_with_its_problem_and_its_link() {
    for problem in built_in() {
        let facts = &problem.facts;
        for (file, text) in problem.files {
            // Some judges read C and Java as GBK, so those files may leave out such a title.
            let may_lack_title = !facts.title.is_ascii() && !file.ends_with(".rs");
            let id = format!("{} {}", facts.judge.name, facts.id);
            let title = if may_lack_title { id } else { facts.heading() };
            let start = Vec::from_iter(text.lines().take(2)).join("\n");
            assert!(start.contains(&title) && start.contains(facts.url), "{}/{file}", problem.name);
        }
    }
}

/// The text of a module's file, or of all files in its folder.
fn module_text(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| module_text(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap_or_default(),
    }
}

/// The first names of the paths that start with `crate::`, in an import or anywhere else.
fn used_modules(text: &str) -> Vec<&str> {
    fn first_name(path: &str) -> &str {
        path.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
    }
    let mut names = Vec::new();
    for path in text.split("crate::").skip(1) {
        names.push(first_name(path));
        let mut depth = 0;
        for (at, c) in path.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            if depth == 0 {
                break;
            } else if depth == 1 && "{,".contains(c) {
                names.push(first_name(&path[at + 1..]));
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

#[test]
fn modules_are_found_in_groups_and_in_inline_paths() {
    let text = "use crate::a::B; use crate::{c::{no, never}, d}; fn f() { crate::e::g(x, y) }";
    assert_eq!(used_modules(text), ["a", "c", "d", "e"]);
}

#[test]
fn imports_point_down_the_map_in_main() {
    let map =
        include_str!("../../src/cli/main.rs").lines().filter(|line| line.starts_with("//! | `"));
    let rows: Vec<Vec<_>> = map.map(|row| row.split('`').skip(1).step_by(2).collect()).collect();
    for (level, row) in rows.iter().enumerate() {
        for module in row {
            let text = module_text(&Path::new("src/cli").join(module));
            assert!(!text.is_empty(), "there is no module {module}");
            for other in rows[..=level].iter().flatten().filter(|&other| other != module) {
                assert!(!used_modules(&text).contains(other), "{module} must not use {other}");
            }
        }
    }
}
