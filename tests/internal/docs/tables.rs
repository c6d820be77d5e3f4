//! Generates the manual's tables from the problems' facts.

use super::assert_current;
use crate::catalog::facts::Family;
use crate::catalog::judges::{JavaClass, WhiteSpace};
use crate::catalog::ladder::LADDER;
use crate::catalog::sites::{addresses, Address};
use crate::catalog::terms::Taken;
use crate::catalog::{built_in, Problem};
use crate::check::each_game;
use crate::language::Language;
use crate::rules::format::Naming;
use crate::testgen::generators::joined;
use hanoi::internal::template::Piece;
use std::collections::BTreeMap;

const HOW_TO_USE: &str = "\
Each language in a row leads to a whole submission. Copy the file, and submit it as it is. **explanation** leads to the problem's
`main.rs`, which starts with the full explanation. That file is not for submitting.

Is your school's problem not here? In [The classic problem](#the-classic-problem) and [List the moves](#list-the-moves), choose the
row whose move looks most like yours. For another wording, change the line that prints the move. For another goal or other peg
names, change the last call of `carry`, whose pegs are the start, the goal and the spare. For example, take dotcpp-2056 for
`Move 1 from A to C`, and change its pegs from 1, 3, 2 to A, C, B.

The level is our own estimate, not the judge's. Each family goes from easy to hard. To read a task without its solution, run
`hanoi task NAME`. [Judges](judges.md) says which languages each judge takes.
";

const FAMILIES: [Family; 11] = [
    Family::Classic,
    Family::Listings,
    Family::Functions,
    Family::Counts,
    Family::MoveK,
    Family::OnTheWay,
    Family::AnyPosition,
    Family::RestrictedMoves,
    Family::EqualDisks,
    Family::MorePegs,
    Family::Refereeing,
];

/// Keeps the hand-written start of a page, and puts the generated part after it.
fn after_marker(stored: &str, generated: &str) -> String {
    const MARKER: &str = "<!-- The rest is generated: cargo run --example refresh -->\n";
    format!("{}{MARKER}{generated}", stored.split(MARKER).next().unwrap())
}

/// To the statement, so that the solution is not seen by accident.
fn link(problem: &Problem) -> String {
    match problem.facts.url {
        "" => problem.name.clone(),
        url => format!("[{}]({url})", problem.name),
    }
}

fn shows_a_move(family: Family) -> bool {
    matches!(family, Family::Classic | Family::Listings)
}

/// Two cells: the first move for two disks, and the start and the goal. Empty if no move is listed.
fn move_and_pegs(problem: &Problem) -> String {
    let has_names =
        problem.format.as_ref().is_some_and(|format| format.shape.naming() == Naming::Given);
    let input = if has_names { "2 a b c\n" } else { "2\n" };
    let mut games = Vec::new();
    each_game(problem, input, &mut |game| games.push(game)).unwrap();
    let Some(game) = games.first() else { return "| |".to_string() };

    let mut answer = Vec::new();
    problem.answer(input, &mut answer).unwrap();
    let line_breaks = |piece: &Piece<String>| match piece {
        Piece::Text(text) => text.matches('\n').count(),
        Piece::Field(..) => 0,
    };
    let lines_before = game.before.iter().map(line_breaks).sum();
    let answer = String::from_utf8(answer).unwrap();
    let line = answer.lines().nth(lines_before).unwrap().trim_end();
    let [start, goal] =
        [&game.start, &game.goal].map(|end| &game.names[end.tower_peg().unwrap().0]);
    let note = if has_names { ", for the names `a b c`" } else { "" };
    format!("`{line}` | {start} to {goal}{note} |")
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
        ("Rust", "solution.rs"),
        ("Java", "solution.java"),
        ("JavaScript", "solution.js"),
    ] {
        if problem.file(file).is_some() {
            links.push(format!("[{label}](../src/bin/{name}/{file})"));
        }
    }
    links.push(format!("[explanation](../src/bin/{name}/main.rs)"));
    let others = problem.facts.other_names();
    let also =
        if others.is_empty() { String::new() } else { format!("<br>Also: {}", others.join(", ")) };
    let summary = facts.summary;
    let level = facts.level.word();
    let listing = if shows_a_move(facts.family) {
        format!(" {}", move_and_pegs(problem))
    } else {
        String::new()
    };
    format!("| {name} | {heading}{also} | {summary} |{listing} {level} | {} |\n", links.join(", "))
}

/// A link to a heading of the same page, as GitHub names it.
fn section_link(text: &str, heading: &str) -> String {
    let is_kept = |c: &char| c.is_alphanumeric() || " -".contains(*c);
    let anchor: String = heading.to_lowercase().chars().filter(is_kept).collect();
    format!("[{text}](#{})", anchor.replace(' ', "-"))
}

fn family_table(problems: &[Problem], family: Family) -> String {
    let mut columns = vec!["Name", "Problem", "Task", "Level", "Solutions"];
    if shows_a_move(family) {
        columns.splice(3..3, ["First move for n = 2", "Start and goal"]);
    }
    let rule = "| --- ".repeat(columns.len());
    let mut members: Vec<_> =
        problems.iter().filter(|problem| problem.facts.family == family).collect();
    members.sort_by_key(|problem| problem.facts.level as u8);
    let rows: String = members.into_iter().map(row).collect();
    format!("| {} |\n{rule}|\n{rows}", columns.join(" | "))
}

fn index_by_judge(problems: &[Problem]) -> String {
    let mut index: BTreeMap<String, (&str, Vec<String>)> = BTreeMap::new();
    for problem in problems.iter().filter(|problem| problem.judge.exists) {
        let to_row = |text: &str| section_link(text, problem.facts.family.title());
        let mut entries = vec![(problem.judge, to_row(&problem.name))];
        for id in problem.facts.other_names() {
            let Some(address) = addresses(id).into_iter().next() else { continue };
            if address.is(&Address::new(problem.judge, problem.facts.id)) {
                continue;
            }
            entries.push((address.judge, format!("{id} (see {})", to_row(&problem.name))));
        }
        for (judge, entry) in entries {
            index
                .entry(judge.name.to_lowercase())
                .or_insert((judge.name, Vec::new()))
                .1
                .push(entry);
        }
    }
    let mut text = "| Judge | Problems |\n| --- | --- |\n".to_string();
    for (judge, mut entries) in index.into_values() {
        entries.sort();
        text += &format!("| {judge} | {} |\n", entries.join(", "));
    }
    text
}

fn ladder(problems: &[Problem]) -> String {
    let mut text = "Solve these in order. Each adds one idea. The links lead to the statements, and `hanoi task NAME` shows the task in English.\n\n".to_string();
    text += "| Step | Name | What is new | Level |\n| --- | --- | --- | --- |\n";
    for (step, (name, idea)) in (1..).zip(LADDER) {
        let problem = problems.iter().find(|problem| problem.name == name).unwrap();
        text +=
            &format!("| {step} | {} | {idea} | {} |\n", link(problem), problem.facts.level.word());
    }
    text
}

#[test]
fn the_list_of_problems_is_current() {
    let problems = built_in();
    let mut sections = vec![("How to use this page", HOW_TO_USE.to_string())];
    sections.extend(FAMILIES.map(|family| (family.title(), family_table(&problems, family))));
    sections.push(("Index by judge", index_by_judge(&problems)));
    sections.push(("A ladder", ladder(&problems)));
    let mut text = "\n".to_string();
    for (heading, _) in &sections {
        text += &format!("- {}\n", section_link(heading, heading));
    }
    for (heading, body) in &sections {
        text += &format!("\n## {heading}\n\n{body}");
    }
    assert_current("docs/problems.md", |stored| after_marker(stored, &text));
}

#[test]
fn the_table_of_judges_is_current() {
    let mut judges: Vec<_> = built_in().iter().map(|problem| problem.facts.judge).collect();
    judges.retain(|judge| judge.exists);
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
        for terms in judge.languages.iter().filter(|terms| terms.language != Language::Rust) {
            if terms.taken == Taken::No {
                notes.push(format!("no {}", terms.language.name()));
            }
            notes.extend(terms.version.map(|version| terms.language.with_version(version)));
        }
        match judge.java_class {
            JavaClass::Main => notes.push("class `Main`".to_string()),
            JavaClass::Solution => notes.push("class `Solution`".to_string()),
            _ => {}
        }
        match judge.white_space {
            WhiteSpace::PresentationError => notes.push("presentation error".to_string()),
            WhiteSpace::Trimmed => notes.push("skips empty lines".to_string()),
            WhiteSpace::ForgivenAtLineEnds => {}
        }
        if let Some(stack) = judge.stack {
            notes.push(format!("{stack} of stack"));
        }
        let rust = judge.terms(Language::Rust);
        if !rust.editions.is_empty() {
            notes.push(format!("Rust edition {}", joined(rust.editions, " or ")));
        }
        let cells = [
            judge.name,
            match rust.taken {
                Taken::Yes => "yes",
                Taken::No => "no",
                Taken::Unknown => "unknown",
            },
            judge.compilers,
            &limit,
            &notes.join(", "),
        ];
        text += &format!("| {} |\n", cells.join(" | "));
    }
    assert_current("docs/judges.md", |stored| after_marker(stored, &text));
}
