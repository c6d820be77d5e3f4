//! Keeps what is written about the code true: the headers, the counts, and the map in `main.rs`.

use crate::catalog::facts::ComparedWith;
use crate::catalog::{built_in, Problem};
use std::collections::HashSet;
use std::fs;
use std::path::Path;

#[test]
fn every_header_has_its_title_its_task_and_its_idea() {
    for problem in built_in() {
        let name = &problem.name;
        let title = format!("//! {}", problem.facts.heading());
        assert_eq!(problem.source.lines().next().unwrap(), title, "{name}");
        let header = problem.header();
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

#[test]
fn every_task_states_the_largest_size_that_is_tested() {
    let lacks_it = |problem: &Problem| {
        let task = problem.header().task;
        let input = task.split("- Input: ").nth(1).unwrap().split("- Output: ").next().unwrap();
        let largest = problem.plan().largest;
        largest > 0
            && !input.split(|c: char| !c.is_ascii_digit()).any(|word| word == largest.to_string())
    };
    let names = Vec::from_iter(built_in().into_iter().filter(lacks_it).map(|problem| problem.name));
    assert!(names.is_empty(), "{names:?}");
}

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

#[test]
fn both_readmes_count_the_problems_and_the_judges_rightly() {
    let (online, classic): (Vec<_>, Vec<_>) =
        built_in().into_iter().partition(|problem| problem.judge.exists);
    let judges = HashSet::<_>::from_iter(online.iter().map(|problem| problem.judge.name)).len();
    let [data, solution, statement] =
        [ComparedWith::JudgesData, ComparedWith::PublicSolution, ComparedWith::Statement].map(
            |kind| online.iter().filter(|problem| problem.facts.compared_with == kind).count(),
        );
    let (online, classic) = (online.len(), classic.len());
    let english = [
        format!("to {online} Tower of Hanoi problems from {judges} online judges"),
        format!("to {classic} textbook forms"),
        format!("own test data | {data} |"),
        format!("public solution | {solution} |"),
        format!("similar problem | {statement} |"),
    ];
    let chinese = [
        format!("了 {judges} 个在线评测系统（OJ）上的 {online} 道"),
        format!("的 {classic} 种形式"),
        format!("测试数据 | {data} |"),
        format!("公开的解法 | {solution} |"),
        format!("相似题目的解法 | {statement} |"),
    ];
    for (page, phrases) in [("README.md", english), ("docs/README.zh-CN.md", chinese)] {
        let text = fs::read_to_string(page).unwrap();
        for phrase in phrases {
            assert!(text.contains(&phrase), "{page} must say {phrase:?}");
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
