//! What the commands say about a problem. Only this depends on where the problem comes from.

use crate::catalog::other_ids::Bounds;
use crate::catalog::page::Page;
use crate::catalog::units::guessed;
use crate::catalog::{ladder, Origin, Problem};
use crate::infer::understood;
use crate::rules::format::Format;
use crate::submit::judge_languages;
use crate::text::{escaped, wrapped};

/// How the sentence on a recognised folder starts.
pub const RECOGNISED: &str = "The samples fit";

/// Each part has whole lines, or is empty.
#[derive(Default)]
pub struct About {
    /// The task, with its input and its output.
    task: String,
    /// The items of the statement after its limits.
    items: String,
    /// The format that a folder's samples show, and what they cannot show.
    format: String,
    /// Which built-in problem a folder is taken for. Every command says it, as it may be wrong.
    recognition: String,
    /// Set under another id.
    other_bounds: Option<Bounds>,
    /// A folder of samples has none.
    page: Option<Page>,
    /// Said when a program has passed all tests.
    pub after_acceptance: String,
}

impl About {
    pub fn of(problem: &Problem) -> About {
        match (problem.origin, &problem.format) {
            (Origin::Inferred, Some(format)) => of_folder(problem, format),
            (Origin::Recognised, _) => About {
                recognition: recognition(problem),
                after_acceptance: String::new(),
                ..of_built_in(problem)
            },
            (Origin::OtherId(other), _) => {
                About { other_bounds: Some(other.bounds), ..of_built_in(problem) }
            }
            _ => of_built_in(problem),
        }
    }

    /// All that the judge's own statement would say. `more_items` continue its list of facts.
    pub fn statement(&self, problem: &Problem, more_items: &str) -> String {
        let (time, memory) = (problem.facts.time_limit, problem.facts.memory_limit);
        let limits =
            format!("- Limits: {}, {}.{}\n", time.value(), memory.value(), guessed(time, memory));
        let languages = wrapped(&format!("- Languages: {}", judge_languages(problem)));
        let About { task, items, recognition, .. } = self;
        let other_id = self.other_id(problem);
        let text = format!("{task}{limits}{languages}{items}{more_items}\n{recognition}{other_id}");
        text.trim_end().to_string() + "\n"
    }

    pub fn hint(&self) -> String {
        let usual = "Hint: Before the largest disk can move, where must all the other disks be?\n";
        self.page.map_or(usual.to_string(), Page::hint)
    }

    /// The idea and the traps, after an empty line.
    pub fn explanation(&self) -> String {
        self.page.map_or(String::new(), |page| format!("\n{}", page.explanation()))
    }

    /// For a command that shows no statement: `recognition`, with the task to compare.
    pub fn recognition_and_task(&self) -> String {
        if self.recognition.is_empty() {
            return String::new();
        }
        format!("{}Its task is:\n\n{}\n", self.recognition, self.task)
    }

    /// All that is assumed about a folder or another id.
    pub fn assumed(&self, problem: &Problem) -> String {
        format!("{}{}{}", self.format, self.recognition_and_task(), self.other_id(problem))
    }

    /// Whose rules and bounds hold under another id. Made on demand, because it needs the tests.
    pub fn other_id(&self, problem: &Problem) -> String {
        self.other_bounds.map_or(String::new(), |bounds| other_id(problem, bounds))
    }
}

fn of_built_in(problem: &Problem) -> About {
    let facts = &problem.facts;
    let heading = format!("{}\n{}", facts.heading(), facts.url);
    let mut items = String::new();
    if !facts.other_names().is_empty() {
        items += &format!("- Also: {}.\n", facts.other_names().join(", "));
    }
    items += &format!("- Level: {}, by our own estimate.\n", facts.level.word());
    let next_step = |(name, idea)| format!("Next on the ladder: {idea}.\n  hanoi task {name}\n");
    About {
        task: format!("{}\n\n{}", heading.trim_end(), problem.page.task()),
        items,
        page: Some(problem.page),
        after_acceptance: ladder::after(&problem.name).map_or(String::new(), next_step),
        ..About::default()
    }
}

fn of_folder(problem: &Problem, format: &Format) -> About {
    let mut text = understood(format, problem.samples.len()) + "Assumed:\n";
    for assumption in &problem.assumptions {
        text += &format!("- {}\n", escaped(&assumption.text));
    }
    text += "Compare this with the statement. If it is wrong, a further sample corrects it.\n";
    let most = problem.plan().largest;
    let more = match most {
        ..=63 if format.is_count() => "If the statement allows more, add --max-disks 64.",
        ..=19 => {
            "If the statement allows more, add --max-disks 20:\n\
             the program may be too slow for that."
        }
        _ => "--max-disks changes that.",
    };
    About {
        task: format!(
            "Tower of Hanoi: {} the fewest moves that carry n disks to another peg.\n\
             One disk moves at a time, and never onto a smaller one.\n\n{text}\n\
             - Tests: n, 1 to {most}.\n",
            if format.is_count() { "count" } else { "list" },
        ),
        format: text,
        after_acceptance: format!(
            "Up to {most} disks were tried. {more}\n`hanoi info` shows the format that we inferred from the samples.\n"
        ),
        ..About::default()
    }
}

fn other_id(problem: &Problem, bounds: Bounds) -> String {
    let Problem { name, judge, facts, .. } = problem;
    let bounds = match bounds {
        Bounds::Same => String::new(),
        Bounds::UpTo(most) => format!("Here n is at most {most}."),
        // Without input, there is nothing to bound.
        Bounds::Unknown if problem.plan().largest == 0 => String::new(),
        Bounds::Unknown => format!(
            "We do not know its bounds on the input, so we use those of {} {}. Its own may be lower.",
            facts.judge.name, facts.id
        ),
    };
    let text =
        format!("This is {name} under another id. We use the rules of {}. {bounds}", judge.name);
    wrapped(text.trim_end())
}

/// Says which problem a folder is taken for, and what its samples cannot have shown.
fn recognition(problem: &Problem) -> String {
    let unseen = match problem.facts.modulus {
        Some(modulus) => format!("that answers are taken modulo {modulus}, or its limits"),
        None => "its limits, or each of its rules".to_string(),
    };
    let cases =
        if problem.may_have_one_case() { " They show one case, so each test has one." } else { "" };
    wrapped(&format!(
        "{RECOGNISED} {} ({}), so we assume that it is your problem. Small samples cannot show \
         {unseen}.{cases} Compare its task with your statement.",
        problem.name,
        problem.facts.heading()
    ))
}
