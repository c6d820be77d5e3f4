use super::about::About;
use super::arguments::Arguments;
use super::{options, Command, Exit};
use crate::catalog::{Problem, Sample};
use crate::console::print;
use crate::error::{Error, Result};
use crate::language::Language;
use crate::shell::shell_word;
use crate::submit::template;
use crate::text::excerpt;
use std::ffi::OsStr;

pub const COMMAND: Command = Command {
    name: "task",
    summary: "read a problem's task, without its solution",
    help: "Usage: hanoi task PROBLEM [--hint | --lang LANGUAGE]

Shows the task, its input and output, its limits and its samples. It says
nothing about how to solve it, so that you can try on your own first.

  --hint            add one hint, which does not give the answer away
  --lang LANGUAGE   where the site takes a function: print only its template in
                    c, cpp, java, javascript, python or rust

Examples:
  hanoi task cses-2165
  hanoi task leetcode-0806 --lang python
",
    run,
};

fn run(mut arguments: Arguments) -> Result<Exit> {
    let wants_hint = arguments.flag("--hint");
    let language = arguments.option("--lang")?;
    if wants_hint && language.is_some() {
        return Err(arguments.misuse("--lang prints only a template, so it takes no --hint"));
    }
    let name = arguments.operand("PROBLEM")?;
    arguments.finish()?;
    let problem = options::problem(&name, None)?;
    if let Some(word) = language {
        return print(&one_template(&problem, options::language(&word)?)?).map(|()| 0);
    }
    let about = About::of(&problem);
    let mut text = about.statement(&problem, "")
        + &how_to_get_template(&problem, &name)
        + &examples(&problem)?;
    if wants_hint {
        text += &format!("\n{}", about.hint());
    }
    print(&text).map(|()| 0)
}

fn one_template(problem: &Problem, language: Language) -> Result<String> {
    let Some(function) = problem.facts.function else {
        return Err(Error::new("this problem takes a whole program, so it has no template"));
    };
    problem.callee(language).map(|callee| template(&callee)).ok_or_else(|| {
        let known = function.language_names().join(", ");
        Error::new(format!("we have no template in {}; we have one in: {known}", language.name()))
    })
}

fn how_to_get_template(problem: &Problem, typed_name: &OsStr) -> String {
    let languages = [Language::Cpp, Language::Python];
    let Some(language) = languages.into_iter().find(|&language| problem.callee(language).is_some())
    else {
        return String::new();
    };
    format!(
        "\nFor the template of the function, name your language:\n  hanoi task {} --lang {}\n",
        shell_word(typed_name),
        language.row().word
    )
}

/// The statement's samples, or else a small test of ours.
fn examples(problem: &Problem) -> Result<String> {
    let mut text = String::new();
    for (number, sample) in (1..).zip(&problem.samples) {
        let title =
            if problem.samples.len() == 1 { "Sample".into() } else { format!("Sample {number}") };
        text += &example(&title, sample);
    }
    if let Some(sample) = problem.own_example()? {
        text += &example("Our example", &sample);
    }
    Ok(text)
}

fn example(title: &str, Sample { input, output }: &Sample) -> String {
    let [input, output] = [input, output].map(|text| excerpt(text.as_bytes(), 30, 200));
    format!("\n{title} input:\n{input}\n{title} output:\n{output}")
}
