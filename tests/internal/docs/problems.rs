//! Generates the lists of problems: the English one by family, and the Chinese one by judge.

use super::locale::CHINESE_JUDGES;
use super::{anchor, assert_parts_current, file_links, table, Locale};
use crate::catalog::facts::Family;
use crate::catalog::judges::Judge;
use crate::catalog::ladder::LADDER;
use crate::catalog::lookup::find;
use crate::catalog::sites::{addresses, Address};
use crate::catalog::terms::Taken;
use crate::catalog::{built_in, Problem};
use crate::check::each_game;
use crate::rules::format::Naming;
use hanoi::internal::template::Piece;
use Locale::{Chinese, English};

/// A heading, and the text under it.
type Section = (&'static str, String);

/// A problem on one judge.
struct Entry<'a> {
    judge: &'static Judge,
    /// `None` on the problem's own judge.
    other_id: Option<&'static str>,
    problem: &'a Problem,
}

/// By judge, and then by id.
fn entries(problems: &[Problem]) -> Vec<Entry<'_>> {
    let mut entries = Vec::new();
    for problem in problems.iter().filter(|problem| problem.judge.exists) {
        entries.push(Entry { judge: problem.judge, other_id: None, problem });
        for id in problem.facts.other_names() {
            let Some(address) = addresses(id).into_iter().next() else { continue };
            if !address.is(&Address::new(problem.judge, problem.facts.id)) {
                entries.push(Entry { judge: address.judge, other_id: Some(id), problem });
            }
        }
    }
    entries.sort_by_key(|entry| {
        (entry.judge.name.to_lowercase(), entry.other_id, entry.problem.name.clone())
    });
    entries
}

/// Each with its problems from easy to hard.
fn families(problems: &[Problem]) -> Vec<(Family, Vec<&Problem>)> {
    let mut sorted = Vec::from_iter(problems);
    sorted.sort_by_key(|problem| (problem.facts.family as u8, problem.facts.level as u8));
    let groups = sorted.chunk_by(|one, next| one.facts.family == next.facts.family);
    groups.map(|group| (group[0].facts.family, group.to_vec())).collect()
}

fn page_link(problem: &Problem, locale: Locale) -> String {
    format!("[{0}](../src/bin/{0}/{1})", problem.name, locale.file("README"))
}

fn statement_link(problem: &Problem) -> String {
    match problem.facts.url {
        "" => problem.facts.heading(),
        url => format!("[{}]({url})", problem.facts.heading()),
    }
}

fn files(problem: &Problem, locale: Locale) -> String {
    let folder = format!("../src/bin/{}/", problem.name);
    let mut text = String::new();
    for (taken, label) in [
        (Taken::Yes, ""),
        (Taken::Unknown, locale.pick("<br>Perhaps not taken: ", "<br>可能不接受：")),
        (Taken::No, locale.pick("<br>Not taken: ", "<br>不接受：")),
    ] {
        let links = file_links(problem, taken, &folder);
        if !links.is_empty() {
            text += &format!("{label}{}", links.join(locale.comma()));
        }
    }
    text
}

fn shows_a_move(family: Family) -> bool {
    matches!(family, Family::Classic | Family::Listings)
}

/// The first move for two disks, and the start and the goal. `None` if no move is listed.
fn move_and_pegs(problem: &Problem, locale: Locale) -> Option<[String; 2]> {
    let has_names =
        problem.format.as_ref().is_some_and(|format| format.shape.naming() == Naming::Given);
    let input = if has_names { "2 a b c\n" } else { "2\n" };
    let mut games = Vec::new();
    each_game(problem, input, &mut |game| games.push(game)).unwrap();
    let game = games.first()?;

    let line_breaks = |piece: &Piece<String>| match piece {
        Piece::Text(text) => text.matches('\n').count(),
        Piece::Field(..) => 0,
    };
    let lines_before = game.before.iter().map(line_breaks).sum();
    let answer = problem.answer_start(input, 1000);
    let line = answer.lines().nth(lines_before).unwrap().trim_end();
    let [start, goal] =
        [&game.start, &game.goal].map(|end| &game.names[end.tower_peg().unwrap().0]);
    let mut pegs = format!("{start} {} {goal}", locale.pick("to", "到"));
    if has_names {
        pegs += locale.pick(", for the names `a b c`", "（输入的柱名是 `a b c` 时）");
    }
    Some([format!("`{line}`"), pegs])
}

fn ladder(problems: &[Problem], locale: Locale) -> String {
    let rows = LADDER.iter().enumerate().map(|(index, (name, _))| {
        let problem = problems.iter().find(|problem| problem.name == *name).unwrap();
        vec![
            (index + 1).to_string(),
            page_link(problem, locale),
            locale.ladder_step(index).to_string(),
            locale.level(problem.facts.level),
        ]
    });
    let columns =
        locale.pick(["Step", "Name", "What is new", "Level"], ["顺序", "题解", "新知识点", "难度"]);
    table(&columns, rows)
}

fn headed(sections: &[Section]) -> String {
    let sections = sections.iter().map(|(heading, body)| format!("## {heading}{body}"));
    format!("\n\n{}", String::from_iter(sections))
}

fn section_links(sections: &[Section]) -> Vec<String> {
    sections.iter().map(|(heading, _)| format!("[{heading}](#{})", anchor(heading))).collect()
}

fn family_table(family: Family, members: &[&Problem]) -> String {
    let mut columns = vec!["Name", "Statement", "Task", "Level", "Files to copy"];
    if shows_a_move(family) {
        columns.splice(3..3, ["First move for n = 2", "Start and goal"]);
    }
    let rows = members.iter().map(|problem| {
        let facts = &problem.facts;
        let mut statement = statement_link(problem);
        if !facts.other_names().is_empty() {
            statement += &format!("<br>Also: {}", facts.other_names().join(", "));
        }
        let mut row = vec![page_link(problem, English), statement, facts.summary.to_string()];
        if shows_a_move(family) {
            row.extend(move_and_pegs(problem, English).unwrap_or_default());
        }
        row.extend([facts.level.word(), files(problem, English)]);
        row
    });
    table(&columns, rows)
}

fn index_by_judge(problems: &[Problem]) -> String {
    let entries = entries(problems);
    let rows = entries.chunk_by(|one, next| one.judge.name == next.judge.name).map(|group| {
        let (name, chinese) = (group[0].judge.name, Chinese.judge(group[0].judge));
        let judge = match chinese.trim_end_matches(name).trim_end() {
            "" => name.to_string(),
            chinese => format!("{name} ({chinese})"),
        };
        let links = group.iter().map(|entry| match entry.other_id {
            Some(id) => format!("{id} (see {})", page_link(entry.problem, English)),
            None => page_link(entry.problem, English),
        });
        vec![judge, Vec::from_iter(links).join(", ")]
    });
    table(&["Judge", "Problems"], rows)
}

#[test]
fn the_english_list_is_current() {
    let problems = built_in();
    let section =
        |(family, members): (Family, Vec<_>)| (family.title(), family_table(family, &members));
    let mut sections = Vec::from_iter(families(&problems).into_iter().map(section));
    sections.push(("Index by judge", index_by_judge(&problems)));
    let contents = format!("\n- {}\n", section_links(&sections).join("\n- "));
    assert_parts_current(
        "docs/problems.md",
        &[contents, headed(&sections), ladder(&problems, English)],
    );
}

fn chinese_table<'a>(entries: impl Iterator<Item = &'a Entry<'a>>) -> String {
    let rows = entries.map(|&Entry { other_id, problem, .. }| {
        let facts = &problem.facts;
        let (statement, files) = match other_id {
            // That judge may take other languages than the problem's own.
            Some(id) => (id.to_string(), files(&find(id, false).unwrap(), Chinese)),
            None => (statement_link(problem), files(problem, Chinese)),
        };
        let summary = facts.chinese_summary.to_string();
        vec![page_link(problem, Chinese), statement, summary, Chinese.level(facts.level), files]
    });
    table(&["题解", "原题", "题意", "难度", "代码"], rows)
}

fn chinese_listings(problems: &[Problem]) -> String {
    let listings = problems.iter().filter(|problem| shows_a_move(problem.facts.family));
    let rows = listings.filter_map(|problem| {
        let [line, pegs] = move_and_pegs(problem, Chinese)?;
        let files = file_links(problem, Taken::Yes, &format!("../src/bin/{}/", problem.name));
        Some(vec![line, pegs, page_link(problem, Chinese), files.join("、")])
    });
    table(&["n = 2 时的第一步", "起点和终点", "题解", "代码"], rows)
}

fn chinese_families(problems: &[Problem]) -> String {
    let rows = families(problems).into_iter().map(|(family, members)| {
        let links = Vec::from_iter(members.iter().map(|problem| page_link(problem, Chinese)));
        vec![Chinese.family(family).to_string(), links.join("、")]
    });
    table(&["类型", "题解（从易到难）"], rows)
}

#[test]
fn the_chinese_list_is_current() {
    let problems = built_in();
    let entries = entries(&problems);
    let mut sections = Vec::new();
    for &(judge, name) in CHINESE_JUDGES {
        let on_it = entries.iter().filter(|entry| entry.judge.name == judge.name);
        sections.push((name, chinese_table(on_it)));
    }
    let is_foreign =
        |entry: &&Entry| CHINESE_JUDGES.iter().all(|(judge, _)| judge.name != entry.judge.name);
    sections.push(("其他 OJ", chinese_table(entries.iter().filter(is_foreign))));
    let textbook = problems.iter().filter(|problem| !problem.judge.exists);
    let textbook = Vec::from_iter(textbook.map(|problem| Entry {
        judge: problem.judge,
        other_id: None,
        problem,
    }));
    sections.push(("教材里的形式", chinese_table(textbook.iter())));
    sections.push(("按类型查找", chinese_families(&problems)));
    let contents = format!("\n{}\n", section_links(&sections).join(" · "));
    assert_parts_current(
        "docs/problems.zh-CN.md",
        &[contents, headed(&sections), chinese_listings(&problems), ladder(&problems, Chinese)],
    );
}
