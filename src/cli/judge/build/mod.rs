//! Makes a user's file runnable, as a judge would.

mod c;
mod compiler;
mod java;
mod javascript;
mod python;
mod rust;
mod submission;

pub use submission::{Form, Submission};

use super::advice::{advice, warnings, Evidence};
use super::function::{about_signature, leftovers, submitted_part};
use super::limits::Limits;
use super::process::{AnswerPlace, Invocation, Setting};
use crate::catalog::function::Callee;
use crate::catalog::Problem;
use crate::error::{Error, Result};
use crate::files;
use crate::language::Language;
use crate::submit::missing_language;
use hanoi::internal::decode::as_utf8;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

/// A program that is ready to run.
#[derive(Clone, Default)]
pub struct Program {
    pub invocation: Invocation,
    pub language: Option<Language>,
    pub form: Form,
    /// Empty for a command.
    pub source: String,
    pub names: Names,
    /// What the compiler said about C or C++, in the user's names.
    pub warnings: String,
    /// For C and C++: the compiler's command, which can be run again with further flags.
    pub build_command: Vec<OsString>,
    /// Lines on why the real judge may refuse it, although it runs here.
    pub doubts: String,
}

/// The name under which a source is built, and the user's own name for it.
#[derive(Clone, Default)]
pub struct Names {
    pub internal: String,
    pub shown: String,
}

/// Why a source does not build.
pub struct CompileErrors {
    /// Whole lines, safe to print.
    pub text: String,
    /// The first error is in our call of the user's function.
    is_in_call: bool,
}

impl From<String> for CompileErrors {
    fn from(text: String) -> CompileErrors {
        CompileErrors { text, is_in_call: false }
    }
}

pub type Built = std::result::Result<Program, CompileErrors>;

impl Submission {
    /// Builds in `folder`, which is empty.
    pub fn build(&self, problem: &Problem, limits: &Limits, folder: &Path) -> Result<Built> {
        let language = self.language();
        let built = match self {
            Submission::Source(path, language, form) => {
                Builder::new(problem, path, *language, limits, folder)?.build(*form)?
            }
            Submission::Command(words) => {
                let invocation = whole_program(words.clone(), language, problem);
                Ok(Program { invocation, ..Program::default() })
            }
        };
        Ok(built.map(|mut program| {
            program.language = language;
            if let Some(missing) = language.and_then(|language| missing_language(problem, language))
            {
                program.doubts += &format!("Warning: {missing}\n");
            }
            program
        }))
    }
}

fn whole_program(
    words: Vec<OsString>,
    language: Option<Language>,
    problem: &Problem,
) -> Invocation {
    let answer = if problem.judge.sets_output_path {
        AnswerPlace::FileOrStandardOutput
    } else {
        AnswerPlace::StandardOutput
    };
    let skips_pipe = language.is_some_and(|language| language.row().needs_output_file);
    Invocation { words, answer, skips_pipe, ..Invocation::default() }
}

impl Program {
    /// For a script: runs the harness in its place, with the script as the first argument.
    fn under_harness(mut self, harness: &str, more_arguments: Vec<String>) -> Program {
        let words = &mut self.invocation.words;
        words.insert(words.len() - 1, harness.into());
        words.extend(more_arguments.into_iter().map(OsString::from));
        self
    }
}

impl Names {
    pub fn in_users_words(&self, text: &str) -> String {
        if self.internal.is_empty() {
            return text.to_string();
        }
        text.replace(&self.internal, &self.shown)
    }
}

/// One source file, and all that its build needs.
struct Builder<'a> {
    problem: &'a Problem,
    language: Language,
    /// As it was typed.
    path: &'a Path,
    absolute: PathBuf,
    text: Vec<u8>,
    limits: &'a Limits,
    /// Compilers run in it, and get short ASCII names. Those for Windows cannot open all others.
    folder: &'a Path,
}

impl<'a> Builder<'a> {
    fn new(
        problem: &'a Problem,
        path: &'a Path,
        language: Language,
        limits: &'a Limits,
        folder: &'a Path,
    ) -> Result<Self> {
        let here = std::env::current_dir().map_err(Error::with_file("find", path))?;
        let absolute = here.join(path);
        let text = as_utf8(files::read(path)?);
        Ok(Builder { problem, language, path, absolute, text, limits, folder })
    }

    fn build(mut self, form: Form) -> Result<Built> {
        let built = match form {
            Form::WholeProgram => self.whole_program()?,
            Form::Function(callee) => {
                self.text = submitted_part(self.text, self.problem.judge);
                self.function(&callee)?
            }
        };
        let mut program = match built {
            Ok(program) => program,
            Err(errors) => return Ok(Err((errors.text + &self.advice_on_errors()).into())),
        };
        let run_folder = self.folder.join("run");
        fs::create_dir(&run_folder).map_err(Error::with_file("create", &run_folder))?;
        program.invocation.setting = Setting::Isolated(run_folder);
        program.form = form;
        program.source = self.source();
        program.doubts += &warnings(&program.source, self.language, self.problem.judge);
        Ok(Ok(program))
    }

    fn whole_program(&self) -> Result<Built> {
        // A new language may need nothing but its row.
        #[allow(unreachable_patterns)]
        let built = match self.language {
            Language::Rust => self.rust_program()?,
            Language::C | Language::Cpp => self.c_program()?,
            Language::Java => self.java_program()?,
            Language::JavaScript => self.javascript_program()?,
            Language::Python => self.python_program()?,
            _ => self.build_with_default_steps()?,
        };
        Ok(built.map(|program| Program {
            invocation: whole_program(program.invocation.words, Some(self.language), self.problem),
            ..program
        }))
    }

    fn function(&self, callee: &Callee) -> Result<Built> {
        // A language needs a harness only once a problem has a signature in it.
        #[allow(unreachable_patterns)]
        let built = match self.language {
            Language::Rust => self.rust_function(callee)?,
            Language::C | Language::Cpp => self.c_function(callee)?,
            Language::Java => self.java_function(callee)?,
            Language::Python => self.python_function(callee)?,
            Language::JavaScript => self.javascript_function(callee)?,
            _ => unreachable!("{} has no harness", self.language.name()),
        };
        Ok(match built {
            Ok(mut program) => {
                program.invocation.answer = AnswerPlace::File;
                program.doubts += &leftovers(&self.source(), self.language, self.problem.judge);
                Ok(program)
            }
            Err(CompileErrors { text, is_in_call: true }) => {
                Err(format!("We cannot call your function:\n{text}{}", about_signature(callee))
                    .into())
            }
            Err(errors) => Err(errors),
        })
    }

    /// The text that the site puts before a function.
    fn imports(&self) -> &'static str {
        self.problem.judge.terms(self.language).imports
    }

    /// A judge gets only the text. So the tools get a copy, with no file of the user's beside it.
    fn write_copy(&self) -> Result<(PathBuf, Names)> {
        let name = format!("solution.{}", self.language.extension());
        self.write(&name, &self.text)?;
        let path = self.folder.join(name);
        let names = self.names(&path.to_string_lossy());
        Ok((path, names))
    }

    fn build_with_default_steps(&self) -> Result<Built> {
        let row = self.language.row();
        let tool = compiler::find(self.language)?;
        let (source, names) = self.write_copy()?;
        let with_source = |tool: &str, flags: &str| {
            let mut command = compiler::words(&format!("{tool} {flags}"));
            command.push(source.clone().into());
            command
        };
        if let Err(errors) = self.compile(with_source(tool, row.build_flags), &names)? {
            return Ok(Err(errors));
        }
        let command = match row.runners.first() {
            Some(runner) => with_source(runner, row.run_flags),
            None => self.executable(),
        };
        Ok(Ok(self.program(command, names)))
    }

    fn source(&self) -> String {
        String::from_utf8_lossy(&self.text).into_owned()
    }

    fn advice_on_errors(&self) -> String {
        let judge = self.problem.judge;
        let language = Some(self.language);
        let mut text = advice(&self.source(), language, judge, &Evidence::default());
        if !self.language.is_c_or_cpp() && std::str::from_utf8(&self.text).is_err() {
            text += "The file is not UTF-8. Save it as UTF-8.\n";
        }
        text
    }

    fn names(&self, internal: &str) -> Names {
        Names { internal: internal.to_string(), shown: self.path.to_string_lossy().into_owned() }
    }

    /// A program that these words run. `build` adds what all languages share.
    fn program(&self, words: Vec<OsString>, names: Names) -> Program {
        let invocation = Invocation { words, ..Invocation::default() };
        Program { invocation, names, ..Program::default() }
    }

    /// A warning for a program that the judge's older version of the language refuses.
    fn too_new(&self, version: &str, errors: &str) -> String {
        let judge = self.problem.judge.name;
        let language = self.language.with_version(version);
        let first = errors.lines().find(|line| line.contains("error") || line.contains("Error"));
        let first = first.or(errors.lines().next()).unwrap_or_default();
        format!(
            "Warning: {judge} has only {language}, so this would not work there:\n\
             {first}\n"
        )
    }
}
