//! Makes a user's file runnable, as a judge would.

mod c;
mod compiler;
mod java;
mod javascript;
mod python;
mod rust;
mod stand_ins;
mod standards;
mod submission;

pub use submission::{Form, Submission};

use super::doubt::Doubt;
use super::function::submitted_part;
use super::limits::Limits;
use super::process::{AnswerPlace, Invocation, Setting};
use super::rebuild::Recipe;
use crate::catalog::function::Callee;
use crate::catalog::Problem;
use crate::error::{Error, Result};
use crate::files;
use crate::language::Language;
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
    /// What the compiler said about C or C++.
    pub warnings: String,
    /// For C and C++.
    pub recipe: Option<Recipe>,
    pub doubts: Vec<Doubt>,
}

/// The name under which a source is built, and the user's own name for it.
#[derive(Clone, Default)]
pub struct Names {
    pub internal: String,
    pub shown: String,
}

/// Why a source does not build. The texts are the compiler's, in whole lines that are safe to print.
pub enum CompileError {
    InSource(String),
    /// The first error is in our call of the user's function.
    InCall(String),
    /// The compiler with this name has passed its own limits.
    Unfinished(String),
    /// The judge refuses Java's `package`.
    Package,
    /// The judge runs only the class `Main`.
    ClassName,
}

impl CompileError {
    pub fn is_from_linker(&self) -> bool {
        let marks = ["ld returned", "linker command failed", "error: linking with"];
        marks.iter().any(|mark| self.text().contains(mark))
    }

    fn text(&self) -> &str {
        match self {
            CompileError::InSource(text) | CompileError::InCall(text) => text,
            _ => "",
        }
    }
}

/// A source that does not build.
pub struct Unbuilt {
    pub error: CompileError,
    pub language: Language,
    pub form: Form,
    pub text: Vec<u8>,
    /// The name and version of a compiler that takes less than the judges' ones.
    pub unusual_compiler: Option<String>,
}

type Built = std::result::Result<Program, CompileError>;
pub type Outcome = std::result::Result<Program, Unbuilt>;

impl Submission {
    /// Builds in `folder`, which is empty.
    pub fn build(&self, problem: &Problem, limits: &Limits, folder: &Path) -> Result<Outcome> {
        match self {
            Submission::Source(path, language, form) => {
                Builder::new(problem, path, *language, limits, folder)?.build(*form)
            }
            Submission::Command(words) => {
                let language = self.language();
                let invocation = whole_program(words.clone(), language, problem);
                Ok(Ok(Program { invocation, language, ..Program::default() }))
            }
        }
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

    /// The number after the name of the user's file, as in `__users_file.c:4:26`.
    pub fn line_in(&self, text: &str) -> Option<usize> {
        let (_, rest) = text.split_once(&format!("{}:", self.internal))?;
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    }
}

/// The name of our copy of a source. It is no part of a name that a user or a library would choose.
fn copy_name(language: Language) -> String {
    format!("__users_file.{}", language.extension())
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

    fn build(mut self, form: Form) -> Result<Outcome> {
        let built = match form {
            Form::WholeProgram => self.whole_program()?,
            Form::Function(callee) => {
                self.text = submitted_part(self.text, self.problem.judge);
                self.function(&callee)?
            }
        };
        let mut program = match built {
            Ok(program) => program,
            Err(error) => {
                let Builder { language, text, .. } = self;
                let unusual_compiler = standards::unusual_compiler(language)?;
                return Ok(Err(Unbuilt { error, language, form, text, unusual_compiler }));
            }
        };
        let run_folder = self.folder.join("run");
        fs::create_dir(&run_folder).map_err(Error::with_file("create", &run_folder))?;
        program.invocation.setting = Setting::Isolated(run_folder);
        program.form = form;
        program.source = self.source();
        program.language = Some(self.language);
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
        Ok(built.map(|mut program| {
            let is_read = self.problem.judge.caller.reads_output;
            program.invocation.answer =
                if is_read { AnswerPlace::FileBesideOutput } else { AnswerPlace::File };
            program
        }))
    }

    /// The text that the site puts before a function.
    fn imports(&self) -> &'static str {
        self.problem.judge.terms(self.language).imports
    }

    /// A judge gets only the text. So the tools get a copy, with no file of the user's beside it.
    fn write_copy(&self) -> Result<(PathBuf, Names)> {
        let name = copy_name(self.language);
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

    fn names(&self, internal: &str) -> Names {
        Names { internal: internal.to_string(), shown: self.path.to_string_lossy().into_owned() }
    }

    /// A program that these words run. `build` adds what all languages share.
    fn program(&self, words: Vec<OsString>, names: Names) -> Program {
        let invocation = Invocation { words, ..Invocation::default() };
        Program { invocation, names, ..Program::default() }
    }
}
