//! The causes that runs have shown.

use crate::check::Kind;
use crate::judge::assumptions::RestsOn;
use crate::judge::causes::Cure;
use crate::judge::code::{tokens, tokens_and_strings};
use crate::judge::trial::{Runner, Trial};
use crate::language::Language;
use crate::text::{escaped, wrapped};

/// For each symptom of a run: the line of the source that explains it, if there is one.
pub fn explained_symptoms(runner: &Runner, trial: &Trial) -> String {
    let Some(language) = runner.program.language else { return String::new() };
    let source = &runner.program.source;
    let finding = trial.finding();
    let mut text = String::new();
    if trial.has_ignored_input && reopens_input(source, language) {
        text += "It reads a file in place of standard input. Remove the `freopen` of `stdin`.\n";
    }
    if finding.is_some_and(|finding| finding.kind == Kind::Unfinished)
        && language == Language::Java
        && never_flushes_writer(source)
    {
        text += "The writer is never flushed. Call its `flush()` at the end of `main`.\n";
    }
    if finding.is_some_and(|finding| finding.has_blank_for_peg) && scans_blanks(source, language) {
        text += "In `scanf`, `%c` also reads a space. Write `\" %c\"` to skip the spaces first.\n";
    }
    if let Some(name) = runner.written_file().filter(|_| trial.printed == 0) {
        let name = escaped(name);
        text += &format!(
            "It wrote the file {name}. Use standard input and standard output, not files.\n"
        );
    }
    text
}

fn reopens_input(source: &str, language: Language) -> bool {
    let tokens = tokens(source, language);
    let mut statements = tokens.split(|token| *token == ";");
    statements.any(|statement| statement.contains(&"freopen") && statement.contains(&"stdin"))
}

fn never_flushes_writer(source: &str) -> bool {
    let tokens = tokens(source, Language::Java);
    let makes_writer = |statement: &[&str]| {
        let is_new = |pair: &[&str]| {
            matches!(pair, ["PrintWriter" | "BufferedWriter" | "BufferedOutputStream", "("])
        };
        // With `true` it flushes by itself, and `try (...)` closes it.
        statement.windows(2).any(is_new)
            && !statement.contains(&"true")
            && !statement.windows(2).any(|pair| pair == ["try", "("])
    };
    tokens.split(|token| *token == ";").any(makes_writer)
        && !tokens.windows(2).any(|pair| matches!(pair, ["flush" | "close", "("]))
}

/// Whether the format of a `scanf` has a `%c` with no space before it.
fn scans_blanks(source: &str, language: Language) -> bool {
    tokens_and_strings(source, language).windows(3).any(
        |run| matches!(run, ["scanf", "(", format] if format.replace(" %c", "").contains("%c")),
    )
}

/// What a second run has shown, with one thing changed.
pub fn cure(cure: Cure, judge: &str) -> String {
    wrapped(&match cure {
        Cure::ZeroedMembers => format!(
            "It is right if the members of its class start at 0. But {judge} writes `Solution ob;`, \
             so they start with any value. Give each member a value, as in `int moves = 0;`."
        ),
        Cure::WideLong => format!(
            "On {judge}, `long` and `%ld` have only 32 bits. With 64 bits, the program passes this \
             input. So write `long long` and `%lld`, and `1LL` in place of `1L`."
        ),
        Cure::PortableFormats => "It passes this input with `%lld` in place of `%I64d`, which works \
            only on Windows judges."
            .to_string(),
        Cure::SyncedStreams => "It passes this input without `sync_with_stdio(false)`. After that \
            call, `cout` and `printf` do not keep their order, so use only one of them."
            .to_string(),
    })
}

pub fn assumption(rests_on: &RestsOn) -> String {
    format!(
        "This verdict rests on an assumption, so your program may be right:\n- {}\n\
         To settle it, add {} to the folder.\n",
        escaped(&rests_on.assumption.text),
        rests_on.deciding_sample.unwrap_or("a sample for this input")
    )
}
