//! Generates the manual's tables from the problems' facts.

use super::assert_current;
use crate::catalog::facts::Family;
use crate::catalog::judges::{JavaClass, WhiteSpace};
use crate::catalog::ladder::LADDER;
use crate::catalog::terms::Taken;
use crate::catalog::{built_in, Problem};
use crate::check::each_game;
use crate::language::Language;
use crate::rules::format::Naming;
use hanoi::internal::template::Piece;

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
    let has_names = problem.format().is_some_and(|format| format.shape.naming() == Naming::Given);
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
        ("Java", "solution.java"),
        ("JavaScript", "solution.js"),
    ] {
        if problem.file(file).is_some() {
            links.push(format!("[{label}](../src/bin/{name}/{file})"));
        }
    }
    let rust = if problem.file("solution.rs").is_some() { "solution.rs" } else { "main.rs" };
    links.push(format!("[Rust](../src/bin/{name}/{rust})"));
    let summary = facts.summary;
    let level = facts.level.word();
    let listing = if shows_a_move(facts.family) {
        format!(" {}", move_and_pegs(problem))
    } else {
        String::new()
    };
    format!("| {name} | {heading} | {summary} |{listing} {level} | {} |\n", links.join(", "))
}

#[test]
fn the_list_of_problems_is_current() {
    let problems = built_in();
    let mut text = "\n## A ladder\n\nSolve these in order. Each adds one idea. The links lead to the statements, and `hanoi task NAME` shows the task in English.\n\n".to_string();
    text += "| Step | Name | What is new | Level |\n| --- | --- | --- | --- |\n";
    for (step, (name, idea)) in (1..).zip(LADDER) {
        let problem = problems.iter().find(|problem| problem.name == name).unwrap();
        text +=
            &format!("| {step} | {} | {idea} | {} |\n", link(problem), problem.facts.level.word());
    }
    for family in FAMILIES {
        let title = family.title();
        let mut columns = vec!["Name", "Problem", "Task", "Level", "Solutions"];
        if shows_a_move(family) {
            columns.splice(3..3, ["First move for n = 2", "Start and goal"]);
        }
        let rule = "| --- ".repeat(columns.len());
        text += &format!("\n## {title}\n\n| {} |\n{rule}|\n", columns.join(" | "));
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
        notes.extend(judge.closed_in.map(|date| format!("closed in {date}")));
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
        let cells = [
            judge.name,
            judge.terms(Language::Rust).taken.word(),
            judge.compilers,
            &limit,
            &notes.join(", "),
        ];
        text += &format!("| {} |\n", cells.join(" | "));
    }
    assert_current("docs/judges.md", |stored| after_marker(stored, &text));
}
