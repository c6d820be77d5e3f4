//! Finds problems by name, as people type it.

use super::{built_in, Problem};
use crate::error::{Error, Result};

/// Letters and digits only, in lower case, with one spelling for each judge and each address.
fn plain(text: &str) -> String {
    let address = text.split_once("://").map(|(_, rest)| rest.split('#').next().unwrap_or(rest));
    let text = address.unwrap_or(text).trim_start_matches("www.").to_lowercase();
    let text = text.replace(|c: char| !c.is_alphanumeric(), "");
    text.replace("baekjoon", "boj").replace("codeforces", "cf").replace("aizu", "aoj")
}

/// The ids of a problem: `luogu-p1242` is also `P1242`, `1242` and `luogu 1242`.
fn ids(name: &str, also: &[&str]) -> Vec<String> {
    let (judge, id) = name.split_once('-').unwrap_or((name, ""));
    // Words such as `hanoi` alone name no problem, and may well name a user's folder.
    let mut ids = vec![if ["hanoi", "hanoi-tower"].contains(&id) { "" } else { id }.to_string()];
    if let Some(number) = id.get(1..).filter(|_| judge == "luogu") {
        ids.extend([number.to_string(), format!("{judge}{number}")]);
    }
    ids.extend(also.iter().map(|other| other.to_string()));
    ids.iter().map(|id| plain(id)).filter(|id| !id.is_empty()).collect()
}

/// Everything that names a problem, from the surest kind to the least sure.
fn spellings(problem: &Problem) -> [Vec<String>; 3] {
    let facts = &problem.facts;
    let descriptions =
        [facts.title, facts.url, &facts.heading(), &format!("{} {}", facts.judge.name, facts.id)];
    [vec![plain(&problem.name)], ids(&problem.name, facts.also), descriptions.map(plain).into()]
}

pub fn mentions(problem: &Problem, word: &str) -> bool {
    let is_address = word.contains('/');
    let texts = spellings(problem).into_iter().flatten().chain([plain(problem.facts.summary)]);
    // Parts of an address, such as `com` or `judge`, would match too much.
    let mut texts = texts.filter(|text| is_address || *text != plain(problem.facts.url));
    texts.any(|text| text.contains(&plain(word)))
}

/// Finds a problem by its name or an id, and with `by_title` also by its title or address.
pub fn find(word: &str, by_title: bool) -> Result<Problem> {
    find_in(built_in(), word, by_title)
}

fn find_in(mut problems: Vec<Problem>, word: &str, by_title: bool) -> Result<Problem> {
    let typed = plain(word);
    let names = |found: &[&Problem]| {
        let more = if found.len() > 9 { " and more" } else { "" };
        found.iter().take(9).map(|p| &p.name[..]).collect::<Vec<_>>().join(", ") + more
    };
    for kind in 0..if by_title { 3 } else { 2 } {
        let has_it =
            |problem: &Problem| !typed.is_empty() && spellings(problem)[kind].contains(&typed);
        let found: Vec<_> = problems.iter().filter(|problem| has_it(problem)).collect();
        if found.len() > 1 {
            return Err(Error::new(format!(
                "{word:?} fits several problems; choose one of {}",
                names(&found)
            )));
        } else if let Some(index) = problems.iter().position(has_it) {
            return Ok(problems.swap_remove(index));
        }
    }
    let mut nearest: Vec<_> =
        problems.iter().filter(|p| !typed.is_empty() && mentions(p, word)).collect();
    if nearest.is_empty() {
        nearest = problems.iter().collect();
        nearest.sort_by_cached_key(|problem| {
            spellings(problem)
                .iter()
                .flatten()
                .filter(|known| !known.is_empty())
                .map(|known| edit_distance(known, &typed))
                .min()
        });
        nearest.truncate(3);
    }
    let names = names(&nearest);
    Err(Error::new(format!(
        "no problem is named {word:?}; the nearest: {names} (see `hanoi list`)"
    )))
}

/// How many characters must be added, dropped or changed.
fn edit_distance(known: &str, typed: &str) -> usize {
    let mut row: Vec<usize> = (0..=known.chars().count()).collect();
    for typed in typed.chars().take(200) {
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
    fn every_name_other_id_and_address_finds_its_own_problem() {
        for problem in built_in() {
            let known = [&problem.name[..], problem.facts.url]
                .into_iter()
                .chain(problem.facts.also.iter().copied());
            for word in known.filter(|word| !word.is_empty()) {
                assert_eq!(find(word, true).unwrap().name, problem.name, "{word}");
            }
        }
    }

    #[test]
    fn an_exact_name_beats_an_alias_and_a_shared_number_names_both() {
        let with = |name: &str| {
            let mut problems = built_in();
            problems[1].name = name.to_string();
            problems
        };
        assert_eq!(find("poj-1958", true).unwrap().name, "acwing-96");
        assert_eq!(find_in(with("poj-1958"), "poj-1958", true).unwrap().name, "poj-1958");
        assert_eq!(find_in(with("poj-2064"), "hdu-2064", true).unwrap().name, "hdu-2064");
        let error = find_in(with("poj-2064"), "2064", true).err().unwrap().line();
        assert!(error.ends_with("choose one of poj-2064, hdu-2064"), "{error}");
    }
}
