//! Finds problems by name, as people type it.

use super::sites::{addresses, link, names_of, plain, Address};
use super::{built_in, Problem};
use crate::error::{Error, Result};

/// What to do about a problem that we do not have.
const USE_SAMPLES: &str = "if it lists or counts the usual moves, save its sample as test/1.in \
    and test/1.out, and give ./test as the problem";

/// One spelling for `汉诺塔III`, `汉诺塔Ⅲ` and `汉诺塔3`.
fn plain_title(text: &str) -> String {
    const ROMAN: [&str; 10] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"];
    let text = plain(text);
    let stem = text.trim_end_matches(|c| "ivx".contains(c) || ('ⅰ'..='ⅹ').contains(&c));
    let numeral = &text[stem.len()..];
    let index = ROMAN.iter().position(|roman| *roman == numeral);
    match index.or(('ⅰ'..='ⅹ').position(|roman| numeral.chars().eq([roman]))) {
        Some(index) if !stem.is_ascii() => format!("{stem}{}", index + 1),
        _ => text,
    }
}

/// Where a problem is: on its own judge first, and then on others.
pub fn addresses_of(problem: &Problem) -> Vec<Address> {
    let facts = &problem.facts;
    let mut found = vec![Address::new(facts.judge, facts.id)];
    let others = facts.other_ids.iter().map(|other| other.name);
    for text in [&problem.name[..], facts.url].into_iter().chain(others) {
        found.extend(addresses(text));
    }
    // People leave out the P of Luogu's main problem set. Its other sets use the same numbers.
    let on_luogu = found.iter().filter(|address| address.judge.name == "Luogu");
    let numbers = on_luogu
        .filter_map(|address| Some(Address::new(address.judge, address.id.strip_prefix('p')?)));
    let numbers: Vec<_> = numbers.collect();
    found.extend(numbers);
    found
}

/// The ids of a problem without its judge: `luogu-p1242` is also `P1242` and `1242`.
fn ids(problem: &Problem) -> Vec<String> {
    let (judge, id) = problem.name.split_once('-').unwrap_or((&problem.name, ""));
    // Words such as `hanoi` alone name no problem, and may well name a user's folder.
    let mut ids =
        vec![if ["hanoi", "hanoi-tower", "tower-of-hanoi"].contains(&id) { "" } else { id }];
    ids.extend(id.strip_prefix('p').filter(|_| judge == "luogu"));
    ids.extend(problem.facts.other_names());
    ids.into_iter().map(plain).filter(|id| !id.is_empty()).collect()
}

fn titles(problem: &Problem) -> Vec<String> {
    vec![plain_title(problem.facts.title), plain_title(&problem.facts.heading())]
}

/// Whether the problem's title has these words in it.
pub fn is_in_title(problem: &Problem, words: &str) -> bool {
    let words = plain_title(words);
    !words.is_empty() && plain_title(problem.facts.title).contains(&words)
}

/// Whether every word of `words` names, describes or explains the problem.
pub fn mentions(problem: &Problem, words: &str) -> bool {
    let facts = &problem.facts;
    let places = addresses_of(problem);
    if addresses(words).iter().any(|typed| places.iter().any(|place| place.is(typed))) {
        return true;
    }
    let mut texts = vec![problem.name.clone(), facts.heading(), plain_title(facts.title)];
    texts.extend([facts.summary, facts.chinese_summary, facts.family.title()].map(String::from));
    texts.extend(ids(problem));
    texts.extend(facts.other_names().into_iter().map(String::from));
    texts.extend(places.iter().flat_map(|place| names_of(place.judge)));
    texts.extend([facts.level.word(), plain(&problem.name)]);
    texts.extend(facts.ideas.iter().map(|idea| idea.names().to_string()));
    let text = texts.join(" ").to_lowercase();
    let known: Vec<_> = text.split(|c: char| !c.is_alphanumeric()).collect();
    let is_known = |word: &str| {
        // Chinese and Japanese have no spaces between words.
        let is_inside = !word.is_ascii() && text.contains(&plain_title(word));
        let starts_number =
            word.parse::<u32>().is_ok() && known.iter().any(|id| id.starts_with(word));
        is_inside
            || starts_number
            || known.iter().any(|known| *known == word || known.strip_suffix('s') == Some(word))
    };
    let lower = words.to_lowercase();
    let mut typed = lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    typed.all(is_known) || known.contains(&&plain(words)[..])
}

/// Finds a problem by its name, a link or an id, and with `by_title` also by its title.
pub fn find(word: &str, by_title: bool) -> Result<Problem> {
    find_in(built_in(), word, by_title)
}

fn find_in(mut problems: Vec<Problem>, word: &str, by_title: bool) -> Result<Problem> {
    if let Some(index) = problems.iter().position(|problem| plain(&problem.name) == plain(word)) {
        return Ok(problems.swap_remove(index));
    }
    let typed = addresses(word);
    for address in &typed {
        let is_there =
            |problem: &Problem| addresses_of(problem).iter().any(|known| known.is(address));
        if let Some(index) = problems.iter().position(is_there) {
            return Ok(problems.swap_remove(index).found_at(address));
        }
    }
    if link(word).is_some() {
        return Err(Error::new(format!("we do not have the problem at {word}; {USE_SAMPLES}")));
    }
    let has_id = |problem: &Problem| ids(problem).contains(&plain(word));
    let has_title = |problem: &Problem| by_title && titles(problem).contains(&plain_title(word));
    for fits in [&has_id as &dyn Fn(&Problem) -> bool, &has_title] {
        let found: Vec<_> = problems.iter().filter(|problem| fits(problem)).collect();
        if found.len() > 1 {
            let names = listed(&found);
            return Err(Error::new(format!(
                "{word:?} fits several problems; choose one of {names}"
            )));
        } else if let Some(index) = problems.iter().position(fits) {
            return Ok(problems.swap_remove(index).found_as(word));
        }
    }
    let advice = match &suggestions(&problems, word, &typed)[..] {
        [] => format!("see `hanoi list`, or {USE_SAMPLES}"),
        near => format!("the nearest: {} (see `hanoi list`)", listed(near)),
    };
    Err(Error::new(format!("no problem is named {word:?}; {advice}")))
}

/// The problems that mention the word. If there are none, those with a similar name.
fn suggestions<'a>(problems: &'a [Problem], word: &str, typed: &[Address]) -> Vec<&'a Problem> {
    let typed_name = plain(word);
    // The same number on another judge is another problem.
    let judge = typed.iter().find(|address| address.id.starts_with(|c: char| c.is_ascii_digit()));
    let mentioning = problems.iter().filter(|problem| mentions(problem, word));
    let mentioning: Vec<_> =
        mentioning.filter(|_| !typed_name.is_empty() && judge.is_none()).collect();
    if !mentioning.is_empty() {
        return mentioning;
    }
    let is_near = |problem: &&Problem| {
        let name = plain(&problem.name);
        let is_swap =
            name.len() == typed_name.len() && name.chars().all(|c| typed_name.contains(c));
        let most = 1 + usize::from(is_swap || name.len() > 10);
        judge.map_or(true, |address| address.judge.name == problem.judge.name)
            && (edit_distance(&name, &typed_name) <= most
                || judge.is_some() && name.starts_with(&typed_name))
    };
    problems.iter().filter(is_near).collect()
}

fn listed(problems: &[&Problem]) -> String {
    let names: Vec<_> = problems.iter().take(9).map(|problem| &problem.name[..]).collect();
    names.join(", ") + if problems.len() > 9 { " and more" } else { "" }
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
                .chain(problem.facts.other_ids.iter().map(|other| other.name));
            for word in known.filter(|word| !word.is_empty()) {
                assert_eq!(find(word, true).unwrap().name, problem.name, "{word}");
            }
        }
    }

    #[test]
    fn a_link_or_a_name_is_read_as_a_judge_and_an_id() {
        for (word, name, judge) in [
            ("https://vjudge.net/problem/HDU-2064#author=0", "hdu-2064", "HDU"),
            ("https://vjudge.net/problem/%E6%B4%9B%E8%B0%B7-P1096", "luogu-p1096", "Luogu"),
            ("https://vjudge.net/problem/Gym-102297G", "codeforces-gym102297g", "Codeforces"),
            ("https://www.luogu.com.cn/problem/CF392B", "codeforces-392b", "Codeforces"),
            ("https://www.luogu.com.cn/problem/P1760?contestId=1", "luogu-p1760", "Luogu"),
            ("https://www.acmicpc.net/problem/2270", "poj-1920", "Baekjoon"),
            (
                "https://m1.codeforces.com/contest/98/problem/D?locale=ru",
                "codeforces-98d",
                "Codeforces",
            ),
            ("https://cses.fi/problemset/submit/2165/", "cses-2165", "CSES"),
            ("https://jutge.org/problems/P93796_ca", "jutge-p93796", "Jutge"),
            ("boj.kr/11729", "boj-11729", "Baekjoon"),
            ("백준 1914번", "boj-1914", "Baekjoon"),
            ("洛谷P1096", "luogu-p1096", "Luogu"),
            ("汉诺塔3", "hdu-2064", "HDU"),
            (
                "https://zoj.pintia.cn/problem-sets/91827364500/problems/91827366453",
                "zoj-2954",
                "ZOJ",
            ),
            (
                "https://pintia.cn/problem-sets/91827364500/exam/problems/91827366453",
                "zoj-2954",
                "ZOJ",
            ),
            (
                "https://pintia.cn/problem-sets/15/exam/problems/type/7?problemSetProblemId=821",
                "pta-7-17",
                "PTA",
            ),
            ("https://pintia.cn/problem-sets/91827364500/exam/problems/type/7?problemSetProblemId=91827366453", "zoj-2954", "ZOJ"),
            ("https://acm-judge.urfu.ru/problem.aspx?space=1&num=1054", "timus-1054", "Timus"),
            ("https://codeforces.net/problemsets/acmsguru/problem/99999/202", "sgu-202", "SGU"),
            ("https://www.lintcode.com/problem/tower-of-hanoi", "lintcode-169", "LintCode"),
            ("https://onlinejudge.u-aizu.ac.jp/#/problems/0503", "aoj-0503", "Aizu"),
            ("https://www.acwing.com/problem/content/description/98/", "acwing-96", "AcWing"),
            ("洛谷1096", "luogu-p1096", "Luogu"),
            ("leetcode 08.06", "leetcode-0806", "LeetCode"),
            ("ccc12j5", "dmoj-ccc12s4", "DMOJ"),
            ("poj-3572", "luogu-p4285", "POJ"),
            ("https://loj.ac/p/2571", "luogu-p5209", "LibreOJ"),
            ("https://vijos.org/p/1068", "timus-1054", "Vijos"),
            ("zj a227", "zerojudge-a227", "ZeroJudge"),
            ("ZJOI 2017", "luogu-p5209", "Luogu"),
            ("zjoi2017", "luogu-p5209", "Luogu"),
        ] {
            let problem = find(word, true).unwrap();
            assert_eq!((&problem.name[..], problem.judge.name), (name, judge), "{word}");
        }
    }

    #[test]
    fn another_name_is_on_a_judge_only_if_it_starts_with_that_judges_name() {
        for name in built_in().iter().flat_map(|problem| problem.facts.other_names()) {
            let first_word = plain(name.split(' ').next().unwrap());
            for Address { judge, .. } in addresses(name) {
                assert!(names_of(judge).contains(&first_word), "{name} is not on {}", judge.name);
            }
        }
    }

    #[test]
    fn a_problem_that_we_lack_gets_no_far_suggestion() {
        for word in [
            "https://vjudge.net/problem/POJ-2064",
            "https://www.acwing.com/problem/content/96/",
            "https://www.luogu.com.cn/problem/P1001?contestId=1760",
            "https://example.org/problem/2064",
            "boj-1920",
            "zebra",
        ] {
            let error = find(word, true).err().unwrap().line();
            assert!(error.contains("test/1.in") && !error.contains("nearest"), "{error}");
        }
        assert!(find("hdu-2046", true).err().unwrap().line().contains("nearest: hdu-2064 "));
    }

    #[test]
    fn one_of_our_numbers_in_another_place_names_something_else() {
        for word in [
            "leetcode-806",
            "洛谷4579",
            "https://ac.nowcoder.com/acm/problem/67",
            "https://www.nowcoder.com/ta/programmer-code-interview-guide",
            "https://www.acmicpc.net/contest/problem/1607/1",
            "https://www.acmicpc.net/workbook/view/1914",
            "https://www.acwing.com/activity/content/98/",
            "https://acm.hdu.edu.cn/contests/contest_showproblem.php?pid=1207&cid=5",
            "http://poj.org/showmessage?id=1920",
            "https://cses.fi/345/view/2165",
            "https://www.eolymp.com/en/contests/7/problems/2170",
            "https://vjudge.net/contest/1#problem/HDU-2064",
        ] {
            assert!(find(word, true).is_err(), "{word}");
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
