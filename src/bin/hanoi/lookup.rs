//! Finds problems by name, as people type it.

use crate::catalog::{Problem, PROBLEMS};
use crate::trouble::{Result, Trouble};

/// Letters and digits only, in lower case, with one spelling for each judge.
fn plain(text: &str) -> String {
    let text = text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    text.replace("baekjoon", "boj").replace("codeforces", "cf")
}

/// All that names a problem: `luogu-p1242` is also `P1242`, `1242` and `luogu 1242`.
fn spellings(problem: &Problem) -> Vec<String> {
    let (judge, id) = problem.name().split_once('-').unwrap_or((problem.name(), ""));
    let mut names = vec![problem.name().to_string(), id.to_string()];
    if let Some(number) = id.get(1..).filter(|_| judge == "luogu") {
        names.extend([number.to_string(), format!("{judge}{number}")]);
    }
    names.extend(problem.other_ids().map(String::from));
    names.iter().map(|name| plain(name)).filter(|name| !name.is_empty()).collect()
}

pub fn mentions(problem: &Problem, word: &str) -> bool {
    let (id, title) = problem.id_and_title();
    let mut texts = spellings(problem).into_iter().chain([id, title, problem.task].map(plain));
    texts.any(|text| text.contains(&plain(word)))
}

pub fn find(word: &str) -> Result<&'static Problem> {
    let typed = plain(word);
    let having = |test: &dyn Fn(&Problem) -> bool| -> Vec<_> {
        PROBLEMS.iter().filter(|problem| !typed.is_empty() && test(problem)).collect()
    };
    let mut nearest = having(&|problem| spellings(problem).contains(&typed));
    if let [problem] = nearest[..] {
        return Ok(problem);
    }
    if nearest.is_empty() {
        nearest = having(&|problem| mentions(problem, word));
    }
    if nearest.is_empty() {
        let distance = |problem| spellings(problem).iter().map(|s| edits(s, &typed)).min();
        nearest = PROBLEMS.iter().collect();
        nearest.sort_by_cached_key(|problem| distance(problem));
        nearest.truncate(3);
    }
    let names: Vec<_> = nearest.iter().take(9).map(|problem| problem.name()).collect();
    let names = names.join(", ");
    Err(Trouble::new(format!(
        "no problem is named {word:?}; the nearest: {names} (see `hanoi list`)"
    )))
}

/// How many characters must be added, dropped or changed.
fn edits(known: &str, typed: &str) -> usize {
    let mut row: Vec<usize> = (0..=known.chars().count()).collect();
    for typed in typed.chars() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (at, known) in known.chars().enumerate() {
            let best = (diagonal + usize::from(known != typed)).min(row[at].min(row[at + 1]) + 1);
            diagonal = std::mem::replace(&mut row[at + 1], best);
        }
    }
    row[row.len() - 1]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_finds_its_own_problem() {
        for problem in PROBLEMS {
            for spelling in spellings(problem) {
                assert_eq!(find(&spelling).unwrap().name(), problem.name());
            }
        }
    }
}
