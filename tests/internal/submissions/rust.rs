//! What only the Rust files need.

use super::toolchains::Source;
use crate::catalog::{built_in, Problem};
use crate::language::Language;
use crate::submit::submission;

/// In every version and edition, with what the site puts around it.
pub fn assert_function_builds(problem: &Problem) {
    let function = submission(problem, Language::Rust).unwrap();
    let name = problem.callee(Language::Rust).unwrap().name();
    let around = match problem.facts.function.unwrap().class {
        Some(class) => format!("pub struct {class};"),
        None => format!("pub fn call() {{ let _ = {name}; }}"),
    };
    let text = format!("#![crate_type = \"lib\"]\n{function}\n{around}\n");
    Source::new(&problem.name, Language::Rust, &text).check_rust();
}

#[test]
fn each_binary_uses_its_solution_unless_the_library_does_its_work() {
    for problem in built_in() {
        let source = std::fs::read_to_string(format!("src/bin/{}/main.rs", problem.name)).unwrap();
        let uses = ["\nmod solution;", "include!(\"solution.rs\")", "Listing::", "Natural::"];
        assert!(uses.iter().any(|text| source.contains(text)), "{}", problem.name);
    }
}
