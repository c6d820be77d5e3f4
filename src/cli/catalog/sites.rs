//! Reads a link or a typed name as a judge and an id.

use super::judges::{self, Judge};

/// One problem on one judge.
pub struct Address {
    pub judge: &'static Judge,
    /// In lower case, and without punctuation or leading zeros.
    pub id: String,
    /// The id is the site's own name for a page, and not the one that it shows.
    pub is_page: bool,
}

struct Site {
    judge: &'static Judge,
    /// What people call it, apart from its own name.
    names: &'static str,
    hosts: &'static str,
    /// Where a link has the id; the first pattern that fits counts. A pattern is a row of the link's
    /// words. `{id}` and `{page}` take a word, `*` passes one, and `^` is the start of the path.
    patterns: &'static str,
}

const fn site(
    judge: &'static Judge,
    names: &'static str,
    hosts: &'static str,
    patterns: &'static str,
) -> Site {
    Site { judge, names, hosts, patterns }
}

#[rustfmt::skip]
const SITES: &[Site] = &[
    site(&judges::ACWING, "", "acwing.com", "description {page}, submission {page}, solution {page}, content {page}"),
    site(&judges::AIZU, "aoj", "u-aizu.ac.jp", "id {id}, problems {id}, prelim {id}"),
    site(&judges::ATCODER, "at", "atcoder.jp", "tasks {id}, taskscreenname {id}"),
    site(&judges::BAEKJOON, "boj 백준 acmicpc", "acmicpc.net boj.kr noj.am icpc.me",
        "problem status {id}, problem {id}, submit {id}, problem_id {id}, ^ {id}"),
    site(&judges::BEECROWD, "uri", "beecrowd.com beecrowd.com.br urionlinejudge.com.br", "view {id}, add {id}, fullscreen {id}"),
    site(&judges::BZOJ, "hysbz darkbzoj 黑暗爆炸", "darkbzoj.cc darkbzoj.tk lydsy.com", "problem {id}, id {id}"),
    site(&judges::SGU, "acmsguru", "codeforces.com", "acmsguru problem * {id}"),
    site(&judges::CODEFORCES, "cf gym", "codeforces.com codeforces.ru codeforces.ml codeforces.net codeforc.es",
        "problemset problem {id} {id}, gymproblem {id} {id}, contest {id} * {id}, gym {id} * {id}, status {id} problem {id}"),
    site(&judges::CODINGAME, "", "codingame.com", "hard {page}, puzzle {page}"),
    site(&judges::CSES, "", "cses.fi", "task {id}, submit {id}, stats {id}, view {id}"),
    site(&judges::DMOJ, "", "dmoj.ca", "problem {id}"),
    site(&judges::DOTCPP, "c语言网", "dotcpp.com", "oj problem{id}, oj {page}"),
    site(&judges::EOLYMP, "", "eolymp.com e-olymp.com", "problems {id}"),
    site(&judges::GEEKSFORGEEKS, "gfg", "geeksforgeeks.org", "problems {page}"),
    site(&judges::HACKERRANK, "", "hackerrank.com", "challenges {id}"),
    site(&judges::HDU, "hdoj 杭电", "hdu.edu.cn", "pid {id}"),
    site(&judges::JUNGOL, "정올", "jungol.co.kr", "problem {id}"),
    site(&judges::JUTGE, "", "jutge.org", "problems {id}_"),
    site(&judges::KATTIS, "", "kattis.com", "problems {id}"),
    site(&judges::KOISTUDY, "", "koistudy.net", "no {id}"),
    site(&judges::LANQIAO, "蓝桥 蓝桥杯 蓝桥云课", "lanqiao.cn", "problems {id}"),
    site(&judges::LEETCODE, "力扣 面试题", "leetcode.cn leetcode.com leetcode-cn.com", "problems {page}"),
    site(&judges::LINTCODE, "炼码", "lintcode.com", "problem {id}"),
    site(&judges::LUOGU, "洛谷", "luogu.com.cn luogu.com luogu.org", "solution {id}, show {id}, pid {id}, problem {id}"),
    site(&judges::MCCME, "informatics", "informatics.msk.ru informatics.mccme.ru", "chapterid {id}"),
    site(&judges::NOWCODER, "牛客 牛客网", "nowcoder.com",
        "acm problem {id}, practice {page}, questionterminal {page}, contest {page} {page}, ta {page}"),
    site(&judges::NYOJ, "nyist 南阳", "nyist.edu.cn nyist.net", "pid {id}"),
    site(&judges::OPENJUDGE, "百练 bailian openjbailian", "openjudge.cn", "practice {id}, ^ {page} {page}"),
    site(&judges::PAIZA, "", "paiza.jp", "mondai {page} {page}"),
    site(&judges::POJ, "pku", "poj.org", "id {id}, problem_id {id}"),
    site(&judges::PROGRAMMERS, "프로그래머스", "programmers.co.kr", "lessons {id}"),
    site(&judges::PTA, "拼题a", "pintia.cn", "problemsetproblemid {page}, problems {page}"),
    site(&judges::QLU, "", "qlu.edu.cn", "p {id}"),
    site(&judges::SPOJ, "", "spoj.com spoj.pl", "problems {id}, submit {id}, status {id}"),
    site(&judges::TIMUS, "ural", "timus.ru timus.online", "num {id}"),
    site(&judges::TIOJ, "", "tioj.ck.tp.edu.tw tioj.infor.org", "problems {id}"),
    site(&judges::UVA, "", "onlinejudge.org", "external * p{id}, external * {id}, problem {page}, problemid {page}"),
    site(&judges::YBT, "一本通 信息学奥赛一本通", "ssoier.cn", "pid {id}"),
    site(&judges::ZEROJUDGE, "zj", "zerojudge.tw", "problemid {id}"),
    site(&judges::ZOJ, "zju", "zju.edu.cn", "problemcode {id}, problemid {page}"),
];

/// These show other judges' problems, under names such as `HDU-2064` and `CF392B`.
const REPOSTING_HOSTS: &str =
    "vjudge.net vjudge.net.cn vjudge.csgrandeur.cn luogu.com.cn luogu.com luogu.org";

/// Letters and digits only, in lower case.
pub fn plain(text: &str) -> String {
    text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

impl Address {
    pub fn new(judge: &'static Judge, id: &str) -> Address {
        let id = plain(id);
        let id =
            ["gym", "面试题", "nc"].iter().fold(&id[..], |id, word| id.trim_start_matches(word));
        Address {
            judge,
            id: id.trim_start_matches('0').trim_end_matches(['번', '题']).into(),
            is_page: false,
        }
    }

    pub fn is(&self, other: &Address) -> bool {
        self.judge.name == other.judge.name && self.id == other.id && self.is_page == other.is_page
    }
}

/// A judge's own name, and the others that people use. All are `plain`.
pub fn names_of(judge: &Judge) -> Vec<String> {
    let sites = SITES.iter().filter(|site| site.judge.name == judge.name);
    sites.flat_map(|site| site.names.split_whitespace()).chain([judge.name]).map(plain).collect()
}

/// The ways to read a link, or a name such as `hdu 2064`.
pub fn addresses(text: &str) -> Vec<Address> {
    let Some((host, path)) = link(text) else { return named(text) };
    let path = percent_decoded(path).to_lowercase();
    let words = path.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c));
    let words: Vec<_> = ["^"].into_iter().chain(words.filter(|word| !word.is_empty())).collect();
    let mut found = Vec::new();
    if is_among(&host, REPOSTING_HOSTS) {
        let patterns = "solution {id}, show {id}, problem {id}";
        found.extend(taken(patterns, &words).into_iter().flat_map(|(name, _)| named(&name)));
    }
    for site in SITES.iter().filter(|site| is_among(&host, site.hosts)) {
        if let Some((id, is_page)) = taken(site.patterns, &words) {
            found.push(Address { is_page, ..Address::new(site.judge, &id) });
        }
    }
    found
}

/// The host and the rest, if the text is a link. One to a site that we know needs no `https://`.
pub fn link(text: &str) -> Option<(String, &str)> {
    let (has_scheme, rest) = text.split_once("://").map_or((false, text), |(_, rest)| (true, rest));
    let (host, path) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
    let host = host.split(':').next()?.trim().to_lowercase();
    let mut known = SITES.iter().map(|site| site.hosts).chain([REPOSTING_HOSTS]);
    let is_link =
        has_scheme || host.starts_with("www.") || known.any(|hosts| is_among(&host, hosts));
    is_link.then_some((host, path))
}

fn is_among(host: &str, hosts: &str) -> bool {
    hosts.split(' ').any(|known| host == known || host.ends_with(&format!(".{known}")))
}

fn named(text: &str) -> Vec<Address> {
    let text = plain(text);
    let mut found = Vec::new();
    for site in SITES {
        let names = names_of(site.judge);
        let ids = names.iter().filter_map(|name| text.strip_prefix(name));
        found.extend(ids.map(|id| Address::new(site.judge, id)));
    }
    found.retain(|address| !address.id.is_empty());
    found
}

/// The id that the first fitting pattern takes from a link's words, and whether it names a page.
fn taken(patterns: &str, words: &[&str]) -> Option<(String, bool)> {
    patterns.split(", ").find_map(|pattern| {
        let parts: Vec<_> = pattern.split(' ').collect();
        let id = words.windows(parts.len()).find_map(|row| {
            parts.iter().zip(row).map(|(part, word)| taken_from_word(part, word)).collect()
        })?;
        Some((id, pattern.contains("{page}")))
    })
}

/// `None` if the word does not fit this part of a pattern.
fn taken_from_word<'a>(part: &str, word: &'a str) -> Option<&'a str> {
    let Some((before, after)) = part.split_once("{id}").or(part.split_once("{page}")) else {
        return (part == "*" || part == word).then_some("");
    };
    let rest = word.strip_prefix(before)?;
    Some(if after.is_empty() { rest } else { rest.split(after).next()? })
}

fn percent_decoded(text: &str) -> String {
    let mut parts = text.split('%');
    let mut bytes = Vec::from(parts.next().unwrap_or_default());
    for part in parts {
        match part.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(byte) => bytes.extend([byte].into_iter().chain(part[2..].bytes())),
            None => bytes.extend(part.bytes()),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
