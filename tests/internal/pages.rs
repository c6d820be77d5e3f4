//! Holds each problem's two pages to one shape, to its facts, and to each other.

use super::docs::Locale;
use super::links::targets;
use crate::catalog::page::MARKS;
use crate::catalog::{built_in, Problem};
use crate::text::{width, SCREEN_WIDTH};
use std::collections::BTreeSet;
use std::fs;

/// What starts each section, in English and in Chinese. Only the last may be missing.
const SECTIONS: [(&str, &str); 8] = [
    ("\n## Task\n", "\n## 题意\n"),
    ("\n- Input: ", "\n- 输入："),
    ("\n- Output: ", "\n- 输出："),
    ("\n<details><summary>Hint</summary>\n", "\n<details><summary>提示</summary>\n"),
    ("\n</details>\n\n## Idea\n", "\n</details>\n\n## 思路\n"),
    ("\n**Cost:** ", "\n**复杂度：** "),
    ("\n## Traps\n", "\n## 易错点\n"),
    ("\n## Not certain\n", "\n## 存疑之处\n"),
];

fn path(problem: &Problem, locale: Locale) -> String {
    format!("src/bin/{}/{}", problem.name, locale.file("README"))
}

/// The sections of a page, without their generated parts.
fn sections(problem: &Problem, locale: Locale) -> Vec<String> {
    let path = path(problem, locale);
    let page = fs::read_to_string(&path).unwrap();
    let title = format!("# {}", problem.facts.heading());
    // A textbook form has no statement, so its title is ours, and is translated.
    if problem.judge.exists || locale == Locale::English {
        assert_eq!(page.lines().next(), Some(&title[..]), "{path} must start with its title");
    }

    let by_hand = page.split(MARKS[1]).map(|part| part.split(MARKS[0]).next().unwrap());
    let mut rest = String::from_iter(by_hand);
    let mut sections = Vec::new();
    for (index, (english, chinese)) in SECTIONS.into_iter().enumerate() {
        let start = locale.pick(english, chinese);
        let Some((before, after)) = rest.split_once(start) else {
            assert!(index + 1 == SECTIONS.len(), "{path} lacks {:?}", start.trim());
            break;
        };
        sections.push(before.to_string());
        rest = after.to_string();
    }
    sections.push(rest);
    assert!(sections.iter().all(|text| !text.trim().is_empty()), "{path} has an empty section");
    sections
}

fn numbers(text: &str) -> BTreeSet<&str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect()
}

fn pictures(text: &str) -> Vec<&str> {
    text.split("```").skip(1).step_by(2).collect()
}

/// The links' files, without their language and their anchors.
fn linked_files(text: &str) -> BTreeSet<String> {
    let file = |target: &str| target.split('#').next().unwrap().replace(".zh-CN", "");
    targets(text).into_iter().map(file).collect()
}

#[test]
fn both_pages_have_the_same_sections_pictures_numbers_and_links() {
    for problem in built_in() {
        let [english, chinese] = Locale::BOTH.map(|locale| sections(&problem, locale));
        let name = &problem.name;
        assert_eq!(english.len(), chinese.len(), "{name}: only one page has a doubt");
        for (english, chinese) in english.iter().zip(&chinese) {
            assert_eq!(pictures(english), pictures(chinese), "{name}: the pictures differ");
            assert_eq!(
                numbers(english),
                numbers(chinese),
                "{name}: the numbers differ:\n{english}"
            );
            assert_eq!(linked_files(english), linked_files(chinese), "{name}: the links differ");
        }
    }
}

#[test]
fn a_link_stays_in_the_language_of_its_page() {
    for problem in built_in() {
        for locale in Locale::BOTH {
            for target in targets(&sections(&problem, locale).concat()) {
                let is_right = target.contains(".zh-CN.md") == (locale == Locale::Chinese);
                assert!(
                    is_right || !target.contains(".md"),
                    "{}: {target}",
                    path(&problem, locale)
                );
            }
        }
    }
}

#[test]
fn every_trap_ends_with_a_link_to_its_own_wrong_program() {
    for problem in built_in() {
        let traps = problem.page.0.split("\n## ").find(|text| text.starts_with("Traps\n")).unwrap();
        let mut programs = BTreeSet::new();
        for trap in traps.split("\n- ").skip(1) {
            let program = trap.split_once("([a wrong program](wrong/").map(|(_, file)| file.trim());
            let is_own =
                program.is_some_and(|file| file.ends_with(".rs))") && programs.insert(file));
            assert!(is_own, "{}: this trap needs its wrong program: {trap}", problem.name);
        }
        assert!(!programs.is_empty(), "{} has no trap", problem.name);
    }
}

#[test]
fn every_task_states_its_modulus_and_the_largest_size_that_is_tested() {
    for problem in built_in() {
        let (name, task) = (&problem.name, problem.page.task());
        let words: Vec<_> = task.split([' ', '\n', '.', ',']).collect();
        let stated = words.windows(2).find(|pair| pair[0] == "modulo").map(|pair| pair[1]);
        assert_eq!(stated.and_then(|word| word.parse().ok()), problem.facts.modulus, "{name}");

        let input = task.split("- Input: ").nth(1).unwrap().split("- Output: ").next().unwrap();
        let largest = problem.plan().largest.to_string();
        let is_stated = largest == "0" || numbers(input).contains(&largest[..]);
        assert!(is_stated, "{name}: its input must state the bound {largest}");
    }
}

#[test]
fn every_problem_has_its_ideas_and_both_summaries() {
    for Problem { name, facts, .. } in built_in() {
        assert!(!facts.ideas.is_empty() && !facts.summary.is_empty(), "{name}");
        assert!(!facts.chinese_summary.is_ascii(), "{name}");
    }
}

#[test]
fn a_terminal_gets_no_markdown_and_no_long_line() {
    for Problem { name, page, .. } in built_in() {
        let text = [page.task(), page.hint(), page.explanation(), page.doubt()].concat();
        for syntax in ["```", "**", "](", "![", "\n#", "<br>", "<!--", "details>", "wrong program"]
        {
            assert!(!text.contains(syntax), "{name}: {syntax} is left in\n{text}");
        }
        assert!(text.lines().all(|line| width(line) < SCREEN_WIDTH), "{name}:\n{text}");
    }
}
