//! Generates the parts of a problem's pages that come from its facts and its samples.

use super::{assert_parts_current, file_links, Locale};
use crate::catalog::facts::{ComparedWith, Facts};
use crate::catalog::terms::Taken;
use crate::catalog::units::Limit;
use crate::catalog::{built_in, Problem, Sample};

const DOCS: &str = "../../../docs";
const MOST_SAMPLE_LINES: usize = 30;

fn limits(facts: &Facts, locale: Locale) -> String {
    let guess = match (facts.time_limit, facts.memory_limit) {
        (Limit::Known(_), Limit::Known(_)) => "",
        (Limit::Guess(_), Limit::Known(_)) => {
            locale.pick(" (the time is our guess)", "（时间限制是我们估计的）")
        }
        (Limit::Known(_), Limit::Guess(_)) => {
            locale.pick(" (the memory is our guess)", "（内存限制是我们估计的）")
        }
        (Limit::Guess(_), Limit::Guess(_)) => locale.pick(" (our guess)", "（我们估计的限制）"),
    };
    format!("{}, {}{guess}", facts.time_limit.value(), facts.memory_limit.value())
}

fn facts_line(facts: &Facts, locale: Locale) -> String {
    let mut items = Vec::new();
    if !facts.url.is_empty() {
        items.push(format!("[{}]({})", locale.pick("Statement", "原题"), facts.url));
    }
    items.extend([locale.level(facts.level), limits(facts, locale)]);
    if !facts.other_names().is_empty() {
        let names = facts.other_names().join(locale.comma());
        items.push(format!("{}{names}", locale.pick("Also: ", "其他题号：")));
    }
    let problems = locale.pick("All problems", "题目列表");
    items.push(format!("[{problems}]({DOCS}/{})", locale.file("problems")));
    let tutorial = locale.pick("Rules and tutorial", "规则与教程");
    items.push(format!("[{tutorial}]({DOCS}/{})", locale.file("tutorial")));
    items.join(" · ")
}

fn files_to_copy(problem: &Problem, locale: Locale) -> String {
    let files = |taken| locale.one_of(&file_links(problem, taken, ""));
    let (taken, judge) = (files(Taken::Yes), locale.judge(problem.judge));
    let mut text = locale
        .pick(format!("**Copy and submit:** {taken}."), format!("**复制并提交：** {taken}。"));
    if problem.facts.function.is_some() {
        text += locale.pick(
            " Such a file holds only what goes into the site's editor.",
            "这些文件只包含要填进网站编辑器的部分。",
        );
    }
    // Chinese text has a space between a Latin word and a character, but none between characters.
    let space = if judge.ends_with(|c: char| c.is_ascii()) { " " } else { "" };
    for (taken, english, chinese) in
        [(Taken::Unknown, "may not take", "可能不接受"), (Taken::No, "does not take", "不接受")]
    {
        let others = files(taken);
        if !others.is_empty() {
            text += &locale.pick(
                format!(" {judge} {english} our {others}."),
                format!("{judge}{space}{chinese}我们的 {others} 版。"),
            );
        }
    }
    text
}

fn opening(problem: &Problem, locale: Locale) -> String {
    let facts = &problem.facts;
    let switch =
        locale.pick("English | [简体中文](README.zh-CN.md)", "[English](README.md) | 简体中文");
    let mut parts =
        vec![switch.to_string(), facts_line(facts, locale), files_to_copy(problem, locale)];
    if facts.is_on_a_judge() && facts.compared_with == ComparedWith::Statement {
        parts.push(String::from(locale.pick(
            "**Less checked:** we found no test data and no other solution for this problem. We \
             have compared our answers only with the statement, or with a solution to a similar \
             problem.",
            "**验证较少：** 我们没有找到本题的测试数据或别人的解法，答案只与题面或相似题目的解法做过比较。",
        )));
    }
    format!("\n{}\n", parts.join("\n\n"))
}

fn block(text: &str) -> String {
    let mut lines = Vec::from_iter(text.trim_end_matches('\n').lines());
    if lines.len() > MOST_SAMPLE_LINES {
        lines.truncate(MOST_SAMPLE_LINES);
        lines.push("...");
    }
    format!("```text\n{}\n```\n", lines.join("\n"))
}

fn example(title: &str, sample: &Sample, locale: Locale) -> String {
    let [input, output] = locale.pick([" input:", " output:"], ["输入：", "输出："]);
    format!(
        "\n{title}{input}\n\n{}\n{title}{output}\n\n{}",
        block(&sample.input),
        block(&sample.output)
    )
}

fn examples(problem: &Problem, locale: Locale) -> String {
    let mut text = String::new();
    for (number, sample) in (1..).zip(&problem.samples) {
        let title = match problem.samples.len() {
            1 => locale.pick("Sample", "样例").to_string(),
            _ => locale.pick(format!("Sample {number}"), format!("样例 {number} ")),
        };
        text += &example(&title, sample, locale);
    }
    if let Some(sample) = problem.own_example().unwrap() {
        text += &example(locale.pick("Our example", "我们给出的示例"), &sample, locale);
    }
    text
}

#[test]
fn the_pages_of_the_problems_are_current() {
    for problem in built_in() {
        for locale in Locale::BOTH {
            let path = format!("src/bin/{}/{}", problem.name, locale.file("README"));
            assert_parts_current(&path, &[opening(&problem, locale), examples(&problem, locale)]);
        }
    }
}
