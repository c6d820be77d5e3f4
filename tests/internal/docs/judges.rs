//! Generates the manual's table of judges.

use super::{assert_parts_current, table};
use crate::catalog::built_in;
use crate::catalog::judges::{JavaClass, WhiteSpace};
use crate::catalog::terms::Taken;
use crate::language::Language;
use crate::testgen::generators::joined;

#[test]
fn the_table_of_judges_is_current() {
    let mut judges: Vec<_> = built_in().iter().map(|problem| problem.facts.judge).collect();
    judges.retain(|judge| judge.exists);
    judges.sort_by_key(|judge| judge.name.to_lowercase());
    judges.dedup_by_key(|judge| judge.name);
    let mut rows = Vec::new();
    for judge in judges {
        let limit = judge.source_limit.map_or(String::new(), |bytes| format!("{bytes} bytes"));
        let mut notes = Vec::new();
        if judge.is_windows {
            notes.push("Windows".to_string());
        }
        for terms in judge.languages.iter().filter(|terms| terms.language != Language::Rust) {
            if terms.taken == Taken::No {
                notes.push(format!("no {}", terms.language.name()));
            }
            notes.extend(terms.version.map(|version| terms.language.with_version(version)));
        }
        match judge.java_class {
            JavaClass::Main => notes.push("class `Main`".to_string()),
            JavaClass::Solution => notes.push("class `Solution`".to_string()),
            _ => {}
        }
        match judge.white_space {
            WhiteSpace::PresentationError => notes.push("presentation error".to_string()),
            WhiteSpace::Trimmed => notes.push("skips empty lines".to_string()),
            WhiteSpace::OnlySeparatesWords => notes.push("reads words".to_string()),
            WhiteSpace::ForgivenAtLineEnds => {}
        }
        if let Some(stack) = judge.stack {
            notes.push(format!("{stack} of stack"));
        }
        let rust = judge.terms(Language::Rust);
        if !rust.editions.is_empty() {
            notes.push(format!("Rust edition {}", joined(rust.editions, " or ")));
        }
        let cells = [
            judge.name,
            match rust.taken {
                Taken::Yes => "yes",
                Taken::No => "no",
                Taken::Unknown => "unknown",
            },
            judge.compilers,
            &limit,
            &notes.join(", "),
        ];
        rows.push(Vec::from(cells.map(String::from)));
    }
    let columns = ["Judge", "Takes Rust", "Compilers", "Source limit", "Notes"];
    assert_parts_current("docs/judges.md", &[table(&columns, rows)]);
}
