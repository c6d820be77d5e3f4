//! Finds the standard of C or C++ in which a source builds.

use super::compiler::{ask, find, Compiled, EXECUTABLE};
use super::{Builder, Built, CompileError, Names, Program};
use crate::error::{Error, Result};
use crate::judge::doubt::Doubt;
use crate::judge::rebuild::Recipe;
use crate::language::Language;
use crate::text::excerpt;

/// What C and C++ call their standards on the command line.
struct Standards {
    /// The language's name after `-x`.
    kind: &'static str,
    prefix: &'static str,
    /// The first of these that the compiler knows is the usual one.
    usual: &'static [&'static str],
    /// Judges offer several standards, so a source that needs one of these is built too.
    others: &'static [&'static str],
}

/// The newest standards come last, because few judges have them, and they change what old programs
/// do. Some have the names that old compilers know them by.
const C: Standards =
    Standards { kind: "c", prefix: "gnu", usual: &["17", "11", "99"], others: &["89", "2x"] };
const CPP: Standards = Standards {
    kind: "c++",
    prefix: "gnu++",
    usual: &["2a", "1z", "1y", "0x", "98"],
    others: &["17", "11", "2b"],
};

fn standards(language: Language) -> Standards {
    if language == Language::C {
        C
    } else {
        CPP
    }
}

fn knows(tool: &str, language: Language, flag: &str) -> bool {
    ask(&format!("{tool} {flag} -x {} -E -", standards(language).kind)).is_some()
}

fn usual_standard(tool: &str, language: Language) -> Result<String> {
    let Standards { prefix, usual, .. } = standards(language);
    let mut flags = usual.iter().map(|name| format!("-std={prefix}{name}"));
    let known = flags.find(|flag| knows(tool, language, flag));
    known.ok_or_else(|| Error::new(format!("{tool} cannot build programs here")))
}

/// The first line of a C or C++ compiler's version, if it is clang, or is older than C++17 and C17.
pub fn unusual_compiler(language: Language) -> Result<Option<String>> {
    if !language.is_c_or_cpp() {
        return Ok(None);
    }
    let tool = find(language)?;
    let standard = usual_standard(tool, language)?;
    let macros = ask(&format!("{tool} {standard} -x {} -dM -E -", standards(language).kind));
    let is_unusual = |line: &str| match Vec::from_iter(line.split(' '))[..] {
        [_, "__clang__", _] => true,
        [_, "__cplusplus" | "__STDC_VERSION__", year_and_month] => year_and_month < "2017",
        _ => false,
    };
    if !macros.is_some_and(|macros| macros.lines().any(is_unusual)) {
        return Ok(None);
    }
    let version = ask(&format!("{tool} --version")).unwrap_or_default();
    Ok(version.lines().next().map(String::from))
}

/// Whether the error is a matter of the standard. In C, even one of the linker can be, as `inline`
/// has changed its meaning.
fn may_depend_on_standard(error: &CompileError, language: Language) -> bool {
    matches!(error, CompileError::InSource(_))
        && (language == Language::C || !error.is_from_linker())
}

impl Builder<'_> {
    /// Tries the judge's own standard first, then the usual one, and then the others. `file` has or
    /// includes the user's text, and `more` has the files and flags that only a whole build needs.
    pub(super) fn build_c(
        &self,
        language: Language,
        file: &str,
        more: &str,
        names: &Names,
    ) -> Result<Built> {
        let tool = find(language)?;
        let Standards { prefix, others, .. } = standards(language);
        let version = self.problem.judge.version(language);
        // C89 with GNU's extensions would allow `//`, which `-ansi` does not.
        let own_prefix = if language == Language::C { "c" } else { prefix };
        let own = version.map(|version| format!("-std={own_prefix}{version}"));
        let own = own.filter(|own| knows(tool, language, own));
        let usual = usual_standard(tool, language)?;
        let first = own.as_ref().unwrap_or(&usual);
        let sources = &format!("{file} {more}");
        let build = |standard: &str| self.build_in(standard, tool, language, sources, names);
        let mut error = match build(first)? {
            Err(error) if may_depend_on_standard(&error, language) => error,
            built => return Ok(built),
        };
        let too_new = own.as_ref().and(version);
        let too_new = too_new.map(|version| Doubt::TooNew { version, errors: error.text().into() });

        let mut rest = vec![usual.clone()];
        rest.extend(others.iter().map(|name| format!("-std={prefix}{name}")));
        rest.retain(|standard| standard != first);
        let check = |standard: &String| {
            // Only the errors of the usual standard are shown, so the others may stop early.
            let haste = if *standard == usual { "" } else { "-w -Wfatal-errors" };
            self.command(tool, language, file, &format!("{standard} -fsyntax-only {haste}"))
        };
        let checks = self.compile_side_by_side(rest.iter().map(check).collect(), names)?;
        for (standard, checked) in rest.iter().zip(checks) {
            let built = match checked {
                Ok(_) => build(standard)?,
                Err(error) => Err(error),
            };
            match built {
                Ok(program) => {
                    return Ok(Ok(Program { doubts: Vec::from_iter(too_new), ..program }))
                }
                Err(other) if *standard == usual => error = other,
                Err(_) => {}
            }
        }
        Ok(Err(error))
    }

    fn build_in(
        &self,
        standard: &str,
        tool: &str,
        language: Language,
        sources: &str,
        names: &Names,
    ) -> Result<Built> {
        let flags = format!("{standard} -o {EXECUTABLE} {}", self.link_flags());
        let command = self.command(tool, language, sources, &flags);
        Ok(self.compile(command.clone(), names)?.map(|warnings| {
            let mut program = self.program(self.executable(), names.clone());
            // A new compiler lets some newer features pass, with a warning.
            let extension = warnings.lines().find(|line| line.contains("-extensions]"));
            if let Some((version, line)) = self.problem.judge.version(language).zip(extension) {
                let errors = excerpt(names.in_users_words(line).as_bytes(), 1, 200);
                program.doubts.push(Doubt::TooNew { version, errors });
            }
            let text = self.c_text();
            let recipe = Recipe { command, text_with_own_long: text.clone(), text };
            Program { warnings, recipe: Some(recipe), ..program }
        }))
    }

    /// Checks the syntax of one file, in the usual standard.
    pub(super) fn check_alone(
        &self,
        language: Language,
        file: &str,
        names: &Names,
    ) -> Result<Compiled> {
        let tool = find(language)?;
        let source = format!("-x {} {file}", standards(language).kind);
        let flags = format!("{} -fsyntax-only", usual_standard(tool, language)?);
        self.compile(self.command(tool, language, &source, &flags), names)
    }
}
