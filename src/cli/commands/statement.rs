//! What the commands say about a problem.

use crate::catalog::other_ids::{Bounds, OtherId};
use crate::catalog::{Inferred, Problem};
use crate::infer::understood;
use crate::submit::judge_languages;
use crate::text::{escaped, wrapped};

/// All that the judge's own statement would say. `more_items` continue its list of facts.
pub fn statement(problem: &Problem, more_items: &str) -> String {
    match problem.inferred() {
        Some(inferred) => of_inferred(problem, inferred) + more_items,
        None => of_built_in(problem, more_items),
    }
}

fn task(problem: &Problem) -> String {
    problem.own().map_or(String::new(), |own| own.header().task)
}

fn of_built_in(problem: &Problem, more_items: &str) -> String {
    let facts = &problem.facts;
    let mut text = format!("{}\n", facts.heading());
    if !facts.url.is_empty() {
        text += &format!("{}\n", facts.url);
    }
    text += &format!("\n{}{}", task(problem), limits(problem));
    let others: Vec<_> = facts.also.iter().copied().filter(|id| !id.contains("://")).collect();
    if !others.is_empty() {
        text += &format!("- Also: {}.\n", others.join(", "));
    }
    text += &format!("- Level: {}, by our own estimate.\n", facts.level.word());
    text += more_items;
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
    } else if let Some(other) = problem.other_id {
        about_other_id(problem, other)
    } else {
        String::new()
    }
}

fn about_other_id(problem: &Problem, other: OtherId) -> String {
    let Problem { name, judge, facts, .. } = problem;
    let limits = match other.limits {
        Some(_) => "and this id's own time and memory limits",
        None => "and we guess this id's time and memory limits",
    };
    let bounds = match other.bounds {
        Bounds::Same => String::new(),
        Bounds::UpTo(most) => format!("Here n is at most {most}."),
        // Without input, there is nothing to bound.
        Bounds::Unknown if problem.plan().largest == 0 => String::new(),
        Bounds::Unknown => format!(
            "We do not know its bounds on the input, so we use those of {} {}. Its own may be lower.",
            facts.judge.name, facts.id
        ),
    };
    let text = format!(
        "This is {name} under another id. We use the rules of {}, {limits}. {bounds}",
        judge.name
    );
    wrapped(text.trim_end())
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
