use super::arguments::Arguments;
use super::{Command, Exit};
use crate::catalog::ladder::LADDER;
use crate::catalog::lookup::{find, is_in_title, mentions};
use crate::catalog::output_lines::printing;
use crate::catalog::terms::Taken;
use crate::catalog::{built_in, Problem};
use crate::console::print;
use crate::error::{Error, Result};
use crate::language::Language;
use crate::submit::ours;
use crate::system::terminal_width;
use crate::text::{padded, shortened, width};

pub const COMMAND: Command = Command {
    name: "list",
    summary: "list the problems",
    help: "Usage: hanoi list [WORD]

Lists the problems. WORD keeps those with this word in their name, title or task.
It can also be a judge, a level, a family, or an idea such as dp or bfs. A line
of output in quotes finds the problems that print such a line. Its spacing, its
letter case and its pegs need not be the same.
`hanoi list ladder` shows problems to practise on, in order.

SUBMIT names the languages that we have and that the judge takes.
LEVEL is our own estimate: beginner, easy, medium, hard or expert.

Examples:
  hanoi list luogu
  hanoi list expert
  hanoi list \"1 A->C\"
",
    run,
};

fn run(mut arguments: Arguments) -> Result<Exit> {
    let mut words = Vec::new();
    while let Some(word) = arguments.optional_operand()? {
        words.push(word.to_string_lossy().into_owned());
    }
    let words = words.join(" ");
    let all = built_in();
    let rows =
        if words.eq_ignore_ascii_case("ladder") { ladder()? } else { problems(&all, &words)? };
    // On a narrow terminal, these columns are left out, in this order.
    let matches_titles = all.iter().any(|problem| is_in_title(problem, &words));
    let least_needed = ["SUBMIT", if matches_titles { "TASK" } else { "TITLE" }];
    print(&table(&fitted(rows, least_needed, terminal_width().unwrap_or(usize::MAX)))).map(|()| 0)
}

type Row = Vec<String>;

fn row(cells: &[&str]) -> Row {
    cells.iter().map(|cell| cell.to_string()).collect()
}

fn matching<'a>(all: &'a [Problem], words: &str) -> Result<Vec<&'a Problem>> {
    match printing(all, words) {
        Some(found) if found.is_empty() => Err(Error::new(format!(
            "no problem prints a line like {words:?}. To get that format, save your statement's \
             sample as test/1.in and test/1.out, and run `hanoi bundle ./test -o main.cpp`"
        ))),
        Some(found) => Ok(found),
        None => {
            let fits = |problem: &&Problem| words.is_empty() || mentions(problem, words);
            let found = Vec::from_iter(all.iter().filter(fits));
            if found.is_empty() {
                return Err(Error::new(format!(
                    "no problem mentions or prints {words:?}; `hanoi list` shows them all"
                )));
            }
            Ok(found)
        }
    }
}

fn problems(all: &[Problem], words: &str) -> Result<Vec<Row>> {
    let mut rows = vec![row(&["NAME", "TITLE", "TASK", "SUBMIT", "LEVEL"])];
    for problem in matching(all, words)? {
        let facts = &problem.facts;
        let submit =
            Vec::from_iter(ours(problem, Taken::Yes).into_iter().map(Language::name)).join(", ");
        rows.push(row(&[&problem.name, facts.title, facts.summary, &submit, &facts.level.word()]));
    }
    Ok(rows)
}

fn ladder() -> Result<Vec<Row>> {
    let mut rows = vec![row(&["NAME", "WHAT IS NEW", "LEVEL"])];
    for (name, idea) in LADDER {
        rows.push(row(&[name, idea, &find(name, false)?.facts.level.word()]));
    }
    Ok(rows)
}

fn widths(rows: &[Row]) -> Vec<usize> {
    let widest = |column: usize| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0);
    (0..rows[0].len()).map(widest).collect()
}

/// Drops columns, and then shortens the second one, until a line has fewer than `columns` columns.
fn fitted(mut rows: Vec<Row>, least_needed: [&str; 2], columns: usize) -> Vec<Row> {
    let excess = |rows: &[Row]| {
        let line: usize = widths(rows).iter().map(|width| width + 2).sum();
        (line - 1).saturating_sub(columns)
    };
    for heading in least_needed {
        let column = rows[0].iter().position(|cell| cell == heading);
        if let Some(column) = column.filter(|_| excess(&rows) > 0) {
            for row in &mut rows {
                row.remove(column);
            }
        }
    }
    let most = widths(&rows)[1].saturating_sub(excess(&rows)).max(4);
    for row in rows.iter_mut().filter(|row| width(&row[1]) > most) {
        row[1] = shortened(&row[1], most - 3);
    }
    rows
}

fn table(rows: &[Row]) -> String {
    let widths = widths(rows);
    let mut text = String::new();
    for row in rows {
        let line: String = row.iter().zip(&widths).map(|(cell, w)| padded(cell, w + 2)).collect();
        text += line.trim_end();
        text += "\n";
    }
    text
}
