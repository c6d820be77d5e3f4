//! Reads a link or a typed name as a judge and an id.

use super::judges::{self, Judge};

/// One problem on one judge.
pub struct Address {
    pub judge: &'static Judge,
    /// In lower case, and without punctuation or leading zeros.
    pub id: String,
    /// The id comes from the link, and differs from the problem number that users see.
    pub is_url_id: bool,
}

struct Site {
    judge: &'static Judge,
    /// What people call it, apart from its own name.
    names: &'static str,
    hosts: &'static str,
    /// The shapes of a problem's address; the first that fits counts. A shape is the start of the
    /// path, or a whole path and then `?` and one parameter. `{id}` and `{page}` take a part, `*`
    /// passes one, and `**/` at the start passes any number of them.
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

const CODEFORCES_HOSTS: &str =
    "codeforces.com codeforces.ru codeforces.ml codeforces.net codeforc.es";

/// A link belongs to the first site that it fits.
#[rustfmt::skip]
const SITES: &[Site] = &[
    site(&judges::ACWING, "", "acwing.com", "problem/content/description/{page} problem/content/submission/{page} \
        problem/content/solution/{page} problem/content/{page}"),
    site(&judges::AIZU, "aoj", "u-aizu.ac.jp", "onlinejudge/*?id={id} problems/{id} challenges/sources/*/*/{id}"),
    site(&judges::ATCODER, "at", "atcoder.jp", "contests/*/tasks/{id} tasks/{id} contests/*/submit?taskscreenname={id}"),
    site(&judges::BAEKJOON, "boj 백준 acmicpc", "acmicpc.net", "problem/status/{id} problem/{id} submit/{id} status?problem_id={id}"),
    site(&judges::BAEKJOON, "", "boj.kr noj.am icpc.me", "{id}"),
    site(&judges::BEECROWD, "uri", "beecrowd.com beecrowd.com.br urionlinejudge.com.br",
        "**/problems/view/{id} **/problems/fullscreen/{id} **/runs/add/{id}"),
    site(&judges::BZOJ, "hysbz darkbzoj 黑暗爆炸", "darkbzoj.cc darkbzoj.tk lydsy.com", "problem/{id} **/problem.php?id={id}"),
    site(&judges::CODE360, "codingninjas codestudio", "naukri.com codingninjas.com", "**/problems/tower-of-hanoi_{id}"),
    site(&judges::SGU, "acmsguru", CODEFORCES_HOSTS, "problemsets/acmsguru/problem/*/{id}"),
    site(&judges::CODEFORCES, "cf gym", CODEFORCES_HOSTS, "problemset/problem/{id}/{id} problemset/gymproblem/{id}/{id} \
        problemset/status/{id}/problem/{id} contest/{id}/*/{id} gym/{id}/*/{id} group/*/contest/{id}/problem/{id}"),
    site(&judges::CODEWARS, "", "codewars.com", "kata/{page}"),
    site(&judges::CODINGAME, "", "codingame.com", "training/*/{page} ide/puzzle/{page}"),
    site(&judges::CSES, "", "cses.fi", "problemset/task/{id} problemset/submit/{id} problemset/stats/{id} problemset/view/{id}"),
    site(&judges::DMOJ, "", "dmoj.ca", "problem/{id}"),
    site(&judges::DOTCPP, "c语言网", "dotcpp.com", "oj/problem{id}.html oj/{page}.html"),
    site(&judges::EOLYMP, "", "eolymp.com e-olymp.com", "problems/{id} */problems/{id}"),
    site(&judges::FREECODECAMP, "fcc", "freecodecamp.org", "**/learn/*/*/{page}"),
    site(&judges::GEEKSFORGEEKS, "gfg", "geeksforgeeks.org", "problems/{page}"),
    site(&judges::HACKERRANK, "", "hackerrank.com", "challenges/{id} contests/*/challenges/{id}"),
    site(&judges::HDU, "hdoj 杭电", "hdu.edu.cn", "*?pid={id}"),
    site(&judges::JUNGOL, "정올", "jungol.co.kr", "problem/{id}"),
    site(&judges::JUTGE, "", "jutge.org", "problems/{id}_"),
    site(&judges::KATTIS, "", "kattis.com", "**/problems/{id}"),
    site(&judges::KOISTUDY, "", "koistudy.net", "?no={id} index.php?no={id}"),
    site(&judges::LANQIAO, "蓝桥 蓝桥杯 蓝桥云课", "lanqiao.cn", "problems/{id}"),
    site(&judges::LEETCODE, "力扣 面试题", "leetcode.cn leetcode.com leetcode-cn.com", "problems/{page}"),
    site(&judges::LIBREOJ, "loj", "loj.ac", "p/{id} problem/{id}"),
    site(&judges::LINTCODE, "炼码", "lintcode.com", "problem/{id} */problem/{id}"),
    site(&judges::LUOGU, "洛谷", "luogu.com.cn luogu.com luogu.org",
        "problem/show?pid={id} record/list?pid={id} problem/solution/{id} problemnew/*/{id} problem/{id}"),
    site(&judges::MCCME, "informatics", "informatics.msk.ru informatics.mccme.ru", "**/statements/*?chapterid={id}"),
    // Its ids such as NC67 are not the numbers in its addresses.
    site(&judges::NOWCODER, "牛客 牛客网", "nowcoder.com",
        "acm/problem/{page} practice/{page} questionterminal/{page} acm/contest/{page}/{page}"),
    site(&judges::NYOJ, "nyist 南阳", "nyist.edu.cn nyist.net", "**/problem.php?pid={id}"),
    site(&judges::OPENJUDGE, "百练 bailian openjbailian", "openjudge.cn", "practice/{id} {page}/{page}"),
    site(&judges::PAIZA, "", "paiza.jp", "works/mondai/{page}/{page}"),
    site(&judges::POJ, "pku", "poj.org", "problem?id={id} *?problem_id={id}"),
    site(&judges::PROGRAMMERS, "프로그래머스", "programmers.co.kr", "learn/courses/*/lessons/{id}"),
    // ZOJ has moved into one of PTA's problem sets.
    site(&judges::ZOJ, "", "pintia.cn", 
        "problem-sets/91827364500/exam/problems/type/*?problemsetproblemid={page} \
         problem-sets/91827364500/problems/{page} problem-sets/91827364500/exam/problems/{page}"),
    site(&judges::PTA, "拼题a", "pintia.cn",
        "**/*?problemsetproblemid={page} problem-sets/*/problems/{page} problem-sets/*/exam/problems/{page}"),
    site(&judges::QLU, "", "qlu.edu.cn", "p/{id}"),
    site(&judges::QOJ, "", "qoj.ac", "problem/{id} contest/*/problem/{id}"),
    site(&judges::SPOJ, "", "spoj.com spoj.pl", "problems/{id} submit/{id} status/{id} */problems/{id}"),
    site(&judges::TIMUS, "ural", "timus.ru timus.online acm-judge.urfu.ru", "*?num={id}"),
    site(&judges::TIOJ, "", "tioj.ck.tp.edu.tw tioj.infor.org", "problems/{id} contests/*/problems/{id}"),
    site(&judges::UOJ, "", "uoj.ac", "problem/{id} contest/*/problem/{id}"),
    site(&judges::UVA, "", "onlinejudge.org",
        "external/*/p{id}. external/*/{id}. index.php?problem={page} index.php?problemid={page}"),
    site(&judges::VIJOS, "", "vijos.org", "p/{id}"),
    site(&judges::YBT, "一本通 信息学奥赛一本通", "ssoier.cn", "*?pid={id}"),
    site(&judges::ZEROJUDGE, "zj", "zerojudge.tw", "*?problemid={id}"),
    site(&judges::ZOJ, "zju", "zju.edu.cn", "onlinejudge/*?problemcode={id} onlinejudge/*?problemid={page}"),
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
        // Most judges only pad their numbers. LeetCode's 08.06 and its 806 are two problems.
        let id = if judge.name == judges::LEETCODE.name { id } else { id.trim_start_matches('0') };
        Address { judge, id: id.trim_end_matches(['번', '题']).into(), is_url_id: false }
    }

    pub fn is(&self, other: &Address) -> bool {
        self.judge.name == other.judge.name
            && self.id == other.id
            && self.is_url_id == other.is_url_id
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
    let mut found = Vec::new();
    if is_among(&host, REPOSTING_HOSTS) {
        let patterns = "problem/solution/{id} problemnew/*/{id} problem/{id}";
        found.extend(id_in_link(patterns, &path).into_iter().flat_map(|(name, _)| named(&name)));
    }
    let mut sites = SITES.iter().filter(|site| is_among(&host, site.hosts));
    found.extend(sites.find_map(|site| {
        let (id, is_url_id) = id_in_link(site.patterns, &path)?;
        Some(Address { is_url_id, ..Address::new(site.judge, &id) })
    }));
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
    // A judge's name does not end inside a first word of letters: `ZJOI 2017` is not on `zj`.
    let first_word = text.trim().split_once(' ').map_or("", |(word, _)| word);
    let letters = first_word.bytes().take_while(u8::is_ascii_alphabetic).count();
    let text = plain(text);
    let mut found = Vec::new();
    for site in SITES {
        let names = site.names.split_whitespace().chain([site.judge.name]);
        let names = names.map(plain).filter(|name| name.len() >= letters);
        let ids = names.filter_map(|name| text.strip_prefix(&name));
        found.extend(ids.map(|id| Address::new(site.judge, id)));
    }
    found.retain(|address| !address.id.is_empty());
    found
}

/// The id that the first fitting pattern takes from a link, and whether it names a page.
fn id_in_link(patterns: &str, link: &str) -> Option<(String, bool)> {
    // Some sites keep their whole path after `#/`. Any other `#` only names a place on the page.
    let link = link.replace("#/", "/");
    let link = link.trim().split('#').next()?;
    let (path, query) = link.split_once('?').unwrap_or((link, ""));
    let path: Vec<_> = path.split('/').filter(|part| !part.is_empty()).collect();
    patterns.split_whitespace().find_map(|pattern| {
        let id = match pattern.strip_prefix("**/") {
            Some(rest) => (0..path.len()).find_map(|at| id_by_pattern(rest, &path[at..], query)),
            None => id_by_pattern(pattern, &path, query),
        };
        Some((id?, pattern.contains("{page}")))
    })
}

fn id_by_pattern(pattern: &str, path: &[&str], query: &str) -> Option<String> {
    let (shape, parameter) = pattern.split_once('?').unwrap_or((pattern, ""));
    let shape: Vec<_> = shape.split('/').filter(|part| !part.is_empty()).collect();
    let parts = path.get(..shape.len())?.iter();
    let id: Option<String> =
        shape.iter().zip(parts).map(|(wanted, part)| id_in_segment(wanted, part)).collect();
    if parameter.is_empty() {
        return id;
    }
    id.filter(|_| path.len() == shape.len())?;
    query.split('&').find_map(|pair| id_in_segment(parameter, pair)).map(String::from)
}

/// `None` if this part of a link does not fit that part of a pattern.
fn id_in_segment<'a>(wanted: &str, part: &'a str) -> Option<&'a str> {
    let Some((before, after)) = wanted.split_once("{id}").or(wanted.split_once("{page}")) else {
        return (wanted == "*" || wanted == part).then_some("");
    };
    let rest = part.strip_prefix(before)?;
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
