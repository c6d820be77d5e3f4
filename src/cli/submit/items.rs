//! Picks the items of a Rust source that some code uses, so that a submission has nothing unused.
//!
//! An item is a paragraph: the files that we read have no empty line inside a function.

struct Item<'a> {
    /// The first line of its `impl` block, if it is in one.
    block: Option<&'a str>,
    text: String,
    /// Code that uses the item contains all of these.
    marks: Vec<String>,
    is_used: bool,
}

/// The items that `code` uses, directly or not, in their order. Each comes after an empty line.
pub fn used_items(source: &str, code: &str) -> String {
    let (mut items, mut code) = (split(source), without_comments(code));
    let uses = |code: &str, item: &Item| item.marks.iter().all(|mark| has_mark(code, mark));
    while let Some(item) = items.iter_mut().find(|item| !item.is_used && uses(&code, item)) {
        item.is_used = true;
        code += &without_comments(&item.text);
    }
    let (mut text, mut open) = (String::new(), None);
    for item in items.iter().filter(|item| item.is_used) {
        text += if open.is_some() && open != item.block { "}\n\n" } else { "\n" };
        text.extend(item.block.filter(|_| open != item.block).map(|block| format!("{block}\n")));
        text += &item.text;
        open = item.block;
    }
    text + if open.is_some() { "}\n" } else { "" }
}

fn split(source: &str) -> Vec<Item<'_>> {
    let (mut items, mut block) = (Vec::new(), None);
    for paragraph in source.split("\n\n").map(str::trim_end) {
        let mut lines: Vec<_> = paragraph.lines().collect();
        if paragraph.starts_with("impl") {
            block = Some(lines.remove(0));
        }
        let closes_block = block.is_some() && lines.last() == Some(&"}");
        lines.truncate(lines.len() - usize::from(closes_block));
        let text = shortened_docs(&lines, block.is_some()).replace("pub ", "");
        items.extend(marks(&text, block).map(|marks| Item { block, text, marks, is_used: false }));
        block = block.filter(|_| !closes_block);
    }
    items
}

/// Keeps the first paragraph of an item's comment, without its example, and no field's comment.
fn shortened_docs(lines: &[&str], is_member: bool) -> String {
    let is_doc = |line: &&&str| line.trim_start().starts_with("///");
    let summary = lines.iter().take_while(|line| is_doc(line) && line.trim() != "///");
    let rest = lines.iter().skip_while(is_doc).filter(|line| is_member || !is_doc(line));
    summary.chain(rest).flat_map(|line| [line, "\n"]).collect()
}

/// `None` for a paragraph that is no item, such as the imports.
fn marks(text: &str, block: Option<&str>) -> Option<Vec<String>> {
    let first = text.lines().map(str::trim).find(|line| !line.starts_with(['/', '#']))?;
    let (keyword, rest) = first.split_once(' ')?;
    let name = rest.split(|c| !is_name(c)).next().filter(|_| keyword != "use")?;
    let Some(block) = block else { return Some(vec![name.into()]) };
    let owner = block.trim_end_matches(" {").rsplit([' ', '&']).next()?;
    let mark = match rest.split_once("self") {
        _ if block.contains(" for ") => owner.to_string(),
        Some((_, after)) if after.starts_with(')') => format!(".{name}()"),
        Some(_) => format!(".{name}("),
        None => format!("{owner}::{name}"),
    };
    Some(vec![owner.into(), mark])
}

fn is_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Whether the mark stands in the code, and is not part of a longer name.
fn has_mark(code: &str, mark: &str) -> bool {
    code.match_indices(mark).any(|(at, _)| {
        let joins_left = mark.starts_with(is_name) && code[..at].ends_with(is_name);
        let joins_right = mark.ends_with(is_name) && code[at + mark.len()..].starts_with(is_name);
        !joins_left && !joins_right
    })
}

/// Also without the text of strings, which may hold any word.
fn without_comments(code: &str) -> String {
    let lines = code.lines().map(|line| line.split("//").next().unwrap_or_default());
    lines.flat_map(|line| line.split('"').step_by(2).chain(["\n"])).collect()
}
