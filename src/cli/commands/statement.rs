//! What the commands say about a problem.

use crate::catalog::{Inferred, Problem};
use crate::infer::understood;
use crate::submit::judge_languages;
use crate::text::{escaped, wrapped};

/// All that the judge's own statement would say.
pub fn statement(problem: &Problem) -> String {
    match problem.inferred() {
        Some(inferred) => of_inferred(problem, inferred),
        None => of_built_in(problem),
    }
}

fn task(problem: &Problem) -> String {
    problem.own().map_or(String::new(), |own| own.header().task)
}

fn of_built_in(problem: &Problem) -> String {
    let facts = &problem.facts;
    let mut text = format!("{}\n", facts.heading());
    if !facts.url.is_empty() {
        text += &format!("{}\n", facts.url);
    }
    text += &format!("\n{}{}", task(problem), limits(problem));
    if let Some(date) = problem.judge.closed_in {
        let judge = problem.judge.name;
        text += &wrapped(&format!(
            "- Closed: {judge} closed in {date}. You can still test with `hanoi judge`."
        ));
    }
    let others: Vec<_> = facts.also.iter().copied().filter(|id| !id.contains("://")).collect();
    if !others.is_empty() {
        text += &format!("- Also: {}.\n", others.join(", "));
    }
    text += &format!("- Level: {}, by our own estimate.\n", facts.level.word());
    let assumed = if problem.is_recognised { recognised(problem) } else { assumed(problem) };
    match &assumed[..] {
        "" => text,
        assumed => format!("{text}\n{assumed}"),
    }
}

fn of_inferred(problem: &Problem, inferred: &Inferred) -> String {
    format!(
        "Tower of Hanoi: {} the fewest moves that carry n disks to another peg.\n\
         One disk moves at a time, and never onto a smaller one.\n\n{}{}\n{}",
        if inferred.format.is_count() { "count" } else { "list" },
        understood(&inferred.format, problem.samples.len()),
        assumed(problem),
        limits(problem)
    )
}

fn limits(problem: &Problem) -> String {
    let facts = &problem.facts;
    let languages = wrapped(&format!("- Languages: {}", judge_languages(problem)));
    format!("- Limits: {}, {}.\n{languages}", facts.time_limit, facts.memory_limit)
}

/// What was assumed about a folder of samples or another judge's id, in whole lines.
pub fn assumed(problem: &Problem) -> String {
    if let Some(inferred) = problem.inferred() {
        let mut text = "Assumed:\n".to_string();
        for assumption in &inferred.assumptions {
            text += &format!("- {}\n", escaped(&assumption.text));
        }
        text + "Compare this with the statement. If it is wrong, a further sample corrects it.\n"
    } else if problem.is_recognised {
        format!("{}Its task is:\n\n{}\n", recognised(problem), task(problem))
    } else if problem.judge.name != problem.facts.judge.name {
        wrapped(&format!(
            "This is {}. We use the rules of {}, with the time and memory limits of {}.",
            problem.name, problem.judge.name, problem.facts.judge.name
        ))
    } else {
        String::new()
    }
}

/// Says which problem a folder is taken for, and what its samples cannot have shown.
fn recognised(problem: &Problem) -> String {
    let unseen = match problem.facts.modulus {
        Some(modulus) => format!("that answers are taken modulo {modulus}, or its limits"),
        None => "its limits, or each of its rules".to_string(),
    };
    let cases =
        if problem.may_have_one_case() { " They show one case, so each test has one." } else { "" };
    wrapped(&format!(
        "The samples fit {} ({}), so we assume that it is your problem. Small samples cannot show \
         {unseen}.{cases} Compare its task with your statement.",
        problem.name,
        problem.facts.heading()
    ))
}
