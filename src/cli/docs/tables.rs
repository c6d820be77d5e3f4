//! Generates the manual's tables from the problems' facts.

use super::assert_current;
use crate::catalog::facts::Family;
use crate::catalog::{built_in, Problem};

const FAMILIES: [(Family, &str); 10] = [
    (Family::Classic, "The classic problem"),
    (Family::Listings, "List the moves"),
    (Family::Counts, "Count the moves"),
    (Family::MoveK, "Move k, and the position after it"),
    (Family::OnTheWay, "Is this position on the way?"),
    (Family::AnyPosition, "From any position"),
    (Family::RestrictedMoves, "Restricted moves"),
    (Family::EqualDisks, "Equal disks, and sorting"),
    (Family::MorePegs, "More pegs"),
    (Family::Refereeing, "Referee a list of moves"),
];

/// Each step adds one idea.
const LADDER: [(&str, &str); 13] = [
    ("classic-recursive", "a function that calls itself"),
    ("beecrowd-2251", "a recurrence, and several cases in one input"),
    ("boj-11729", "fast output"),
    ("hdu-2064", "a new recurrence for a new rule"),
    ("hdu-2175", "the pattern in the move numbers"),
    ("luogu-p1760", "big integers"),
    ("boj-23250", "finding one move without making the others"),
    ("timus-1054", "reading a position from the largest disk down"),
    ("poj-1920", "starting from any position"),
    ("acwing-96", "dynamic programming (DP) over a choice"),
    ("codeforces-392b", "DP with several states"),
    ("hackerrank-gena", "breadth-first search (BFS) over all positions"),
    ("luogu-p1242", "a case where the obvious way is not the shortest"),
];

/// Keeps the hand-written start of a page, and puts the generated part after it.
fn after_marker(stored: &str, generated: &str) -> String {
    const MARKER: &str = "<!-- The rest is generated: REFRESH=1 cargo test --bin hanoi docs -->\n";
    format!("{}{MARKER}{generated}", stored.split(MARKER).next().unwrap())
}

fn link(problem: &Problem) -> String {
    format!("[{0}](../src/bin/{0}/main.rs)", problem.name)
}

fn row(problem: &Problem) -> String {
    let facts = &problem.facts;
    let heading = match facts.url {
        "" => facts.heading(),
        url => format!("[{}]({url})", facts.heading()),
    };
    let name = &problem.name;
    let c = if problem.file("solution.cpp").is_some() { "C" } else { "C and C++" };
    let mut links = Vec::new();
    for (label, file) in [
        ("C++", "solution.cpp"),
        (c, "solution.c"),
        ("Python", "solution.py"),
        ("Java", "solution.java"),
    ] {
        if problem.file(file).is_some() {
            links.push(format!("[{label}](../src/bin/{name}/{file})"));
        }
    }
    links.push(format!("[Rust](../src/bin/{name}/main.rs)"));
    let (summary, level) = (facts.summary, facts.level.word());
    format!("| {name} | {heading} | {summary} | {level} | {} |\n", links.join(", "))
}

#[test]
fn the_list_of_problems_is_current() {
    let problems = built_in();
    let mut text = "\n## A ladder\n\nSolve these in order. Each adds one idea.\n\n".to_string();
    text += "| Step | Name | What is new | Level |\n| --- | --- | --- | --- |\n";
    for (step, (name, idea)) in (1..).zip(LADDER) {
        let problem = problems.iter().find(|problem| problem.name == name).unwrap();
        text +=
            &format!("| {step} | {} | {idea} | {} |\n", link(problem), problem.facts.level.word());
    }
    for (family, title) in FAMILIES {
        text += &format!("\n## {title}\n\n| Name | Problem | Task | Level | Solutions |\n| --- | --- | --- | --- | --- |\n");
        let mut members: Vec<_> =
            problems.iter().filter(|problem| problem.facts.family == family).collect();
        members.sort_by_key(|problem| problem.facts.level as u8);
        text.extend(members.into_iter().map(row));
    }
    assert_current("docs/problems.md", |stored| after_marker(stored, &text));
}

#[test]
fn the_table_of_judges_is_current() {
    let mut judges: Vec<_> = built_in().iter().map(|problem| problem.facts.judge).collect();
    judges.retain(|judge| judge.name != "Classic");
    judges.sort_by_key(|judge| judge.name.to_lowercase());
    judges.dedup_by_key(|judge| judge.name);
    let mut text = "\n| Judge | Takes Rust | Compilers | Source limit | Notes |\n".to_string();
    text += "| --- | --- | --- | --- | --- |\n";
    for judge in judges {
        let limit = judge.source_limit.map_or(String::new(), |bytes| format!("{bytes} bytes"));
        let mut notes = Vec::new();
        if judge.is_windows {
            notes.push("Windows".to_string());
        }
        if judge.has_presentation_error {
            notes.push("presentation error".to_string());
        }
        if let Some(stack) = judge.stack {
            notes.push(format!("{stack} of stack"));
        }
        let cells = [judge.name, judge.rust.word(), judge.compilers, &limit, &notes.join(", ")];
        text += &format!("| {} |\n", cells.join(" | "));
    }
    assert_current("docs/judges.md", |stored| after_marker(stored, &text));
}
