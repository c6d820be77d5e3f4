//! Checks on the source files.

use super::assert_current;
use crate::catalog::built_in;
use crate::language::Language;
use crate::submit::generated;
use std::fs;
use std::path::Path;

#[test]
fn the_files_of_plain_listings_are_current() {
    for problem in built_in() {
        for language in [Language::C, Language::Cpp, Language::Java, Language::Python] {
            if let Some(text) = generated(&problem, language) {
                let path = format!("src/bin/{}/solution.{}", problem.name, language.extension());
                assert_current(&path, |_| text.clone());
            }
        }
    }
}

#[test]
fn every_header_has_its_title_its_task_and_its_idea() {
    for problem in built_in() {
        let name = &problem.name;
        let own = problem.own().unwrap();
        let title = format!("//! {}", problem.facts.heading());
        assert_eq!(own.source.lines().next().unwrap(), title, "{name}");
        let header = own.header();
        assert!(header.task.contains("\n- Input: "), "{name}");
        assert!(header.task.contains("\n- Output: "), "{name}");
        assert!(header.explanation.starts_with("\nIdea: "), "{name}");
        assert!(!problem.facts.hint.is_empty(), "{name}");
        assert!(!problem.facts.ideas.is_empty(), "{name}");
        let words: Vec<_> = header.task.split([' ', '\n', '.', ',']).collect();
        let stated = words.windows(2).find(|pair| pair[0] == "modulo").map(|pair| pair[1]);
        assert_eq!(stated.and_then(|word| word.parse().ok()), problem.facts.modulus, "{name}");
    }
}

/// The text of a module's file, or of all files in its folder.
fn module_text(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| module_text(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap_or_default(),
    }
}

#[test]
fn imports_point_down_the_map_in_main() {
    let map = include_str!("../main.rs").lines().filter(|line| line.starts_with("//! | `"));
    let rows: Vec<Vec<_>> = map.map(|row| row.split('`').skip(1).step_by(2).collect()).collect();
    for (level, row) in rows.iter().enumerate() {
        for module in row {
            let text = module_text(&Path::new("src/cli").join(module));
            assert!(!text.is_empty(), "there is no module {module}");
            for other in rows[..=level].iter().flatten().filter(|&other| other != module) {
                let import = format!("use crate::{other}");
                assert!(!text.contains(&import), "{module} must not use {other}");
            }
        }
    }
}
