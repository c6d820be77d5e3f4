//! Makes a user's file runnable, as a judge would.

mod c;
mod compiler;
mod java;
mod javascript;
mod python;
mod rust;

use super::advice::{advice, warning, Evidence};
use super::function::{self, Form};
use super::limits::Limits;
use super::process::{AnswerPlace, Invocation, Setting};
use crate::catalog::Problem;
use crate::error::{Error, Result};
use crate::files;
use crate::language::Language;
use crate::shell::shell_word;
use crate::submit::missing_language;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

/// What the user asks us to judge.
pub enum Submission {
    Source(PathBuf, Language),
    /// The program and its arguments.
    Command(Vec<OsString>),
}

/// A program that is ready to run.
#[derive(Default)]
pub struct Program {
    pub invocation: Invocation,
    pub language: Option<Language>,
    /// Empty for a command.
    pub source: String,
    pub names: Names,
    /// The template of what the driver calls, if the program is a function.
    pub signature: Option<&'static str>,
    /// The compiler's, safe to print.
    pub warnings: String,
    /// Lines on why the real judge may refuse it, although it runs here.
    pub doubts: String,
}

/// The name under which a source is built, and the user's own name for it.
#[derive(Clone, Default)]
pub struct Names {
    pub internal: String,
    pub shown: String,
}

/// The program, or else the compiler's words, safe to print.
pub type Built = std::result::Result<Program, String>;

impl Submission {
    /// A source or an executable. `problem` is the name that the user typed.
    pub fn of_file(path: PathBuf, problem: &str) -> Result<Submission> {
        let extension = files::extension(&path);
        if let Some(language) = Language::of_extension(&extension) {
            return Ok(Submission::Source(path, language));
        }
        // Without `./`, the system would look for it in PATH.
        let runnable = Path::new(".").join(&path).into_os_string();
        if files::is_executable(&path).map_err(Error::with_file("read", &path))? {
            return Ok(Submission::Command(vec![runnable]));
        }
        let runner = match &extension[..] {
            "go" => "go run",
            "rb" => "ruby",
            "pl" => "perl",
            "jar" => "java -jar",
            "mjs" | "cjs" => "node",
            "php" | "lua" | "sh" => &extension,
            _ => "COMMAND",
        };
        let file = shell_word(path.as_os_str());
        Err(Error::new(format!(
            "we cannot build {file}; give the command that runs it after `--`: \
             hanoi judge {problem} -- {runner} {file}"
        )))
    }

    pub fn language(&self) -> Option<Language> {
        match self {
            Submission::Source(_, language) => Some(*language),
            // So that `-- java Main` gets its language's allowance too.
            Submission::Command(words) => Language::of_runner(&files::name(words[0].as_ref())),
        }
    }

    /// What it may be on this problem. There is at least one.
    pub fn forms(&self, problem: &Problem) -> Result<Vec<Form>> {
        match self {
            Submission::Source(path, language) => {
                function::forms(problem, *language, &String::from_utf8_lossy(&files::read(path)?))
            }
            Submission::Command(_) => Ok(vec![Form::WholeProgram]),
        }
    }

    /// Builds in `folder`, which is empty.
    pub fn build(
        &self,
        problem: &Problem,
        form: Form,
        limits: &Limits,
        folder: &Path,
    ) -> Result<Built> {
        let language = self.language();
        let built = match self {
            Submission::Source(path, language) => {
                Builder::new(problem, path, *language, form, limits, folder)?.build()?
            }
            Submission::Command(words) => {
                let invocation = Invocation { words: words.clone(), ..Invocation::default() };
                Ok(Program { invocation, ..Program::default() })
            }
        };
        Ok(built.map(|mut program| {
            program.language = language;
            // What a function prints is dropped anyway.
            program.invocation.skips_pipe = form == Form::WholeProgram
                && language.is_some_and(|language| language.row().needs_output_file);
            program.invocation.answer = match form {
                Form::Function => AnswerPlace::File,
                Form::WholeProgram if problem.judge.sets_output_path => {
                    AnswerPlace::FileOrStandardOutput
                }
                Form::WholeProgram => AnswerPlace::StandardOutput,
            };
            if let Some(missing) = language.and_then(|language| missing_language(problem, language))
            {
                program.doubts += &format!("Warning: {missing}\n");
            }
            program
        }))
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
    /// The text of the program that calls the user's function.
    driver: Option<&'static str>,
    limits: &'a Limits,
    /// Compilers run in it, and get short ASCII names. Those for Windows cannot open all others.
    folder: &'a Path,
}

impl<'a> Builder<'a> {
    fn new(
        problem: &'a Problem,
        path: &'a Path,
        language: Language,
        form: Form,
        limits: &'a Limits,
        folder: &'a Path,
    ) -> Result<Self> {
        let here = std::env::current_dir().map_err(Error::with_file("find", path))?;
        let absolute = here.join(path);
        let text = files::read(path)?;
        let driver = problem
            .file(&format!("driver.{}", language.extension()))
            .filter(|_| form == Form::Function);
        Ok(Builder { problem, language, path, absolute, text, driver, limits, folder })
    }

    fn build(&self) -> Result<Built> {
        if let Some(driver) = self.driver {
            self.write(&format!("hanoi_driver.{}", self.language.extension()), driver)?;
            for (name, text) in function::harness(self.language) {
                self.write(name, text)?;
            }
        }
        let built = match self.language {
            Language::Rust => self.rust()?,
            Language::C | Language::Cpp => self.c_or_cpp()?,
            Language::Java => self.java()?,
            Language::Python => self.python()?,
            Language::JavaScript if self.driver.is_some() => self.javascript_function()?,
            _ => self.build_with_default_steps()?,
        };
        let mut program = match built {
            Ok(program) => program,
            Err(errors) => return Ok(Err(errors + &self.advice_on_errors())),
        };
        let run_folder = self.folder.join("run");
        fs::create_dir(&run_folder).map_err(Error::with_file("create", &run_folder))?;
        program.invocation.setting = Setting::Isolated(run_folder);
        program.source = self.source();
        program.doubts.extend(warning(&program.source, Some(self.language), self.problem.judge));
        if self.driver.is_some() {
            program.signature = self.problem.signature(self.language);
            program.doubts += &function::leftovers(self.problem, self.language, &program.source);
        } else if self.problem.is_function() {
            program.doubts +=
                "Warning: we ran this file as a whole program, but the site wants a function.\n";
        }
        Ok(Ok(program))
    }

    /// The text that the site puts before a function.
    fn imports(&self) -> &'static str {
        self.problem.judge.terms(self.language).imports
    }

    /// The user's own file, so that it finds the files beside it. A name such as `MAIN.JS` needs a
    /// copy, because tools know only the usual extension.
    fn path_for_tools(&self) -> Result<PathBuf> {
        let extension = self.language.extension();
        if self.path.extension() == Some(extension.as_ref()) {
            return Ok(self.absolute.clone());
        }
        let name = format!("main.{extension}");
        self.write(&name, &self.text)?;
        Ok(self.folder.join(name))
    }

    fn build_with_default_steps(&self) -> Result<Built> {
        let row = self.language.row();
        let tool = compiler::find(self.language)?;
        let source = self.path_for_tools()?;
        let names = self.names(&source.to_string_lossy());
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
            "Warning: {judge} has only {language}, so this would not build there:\n\
             {first}\n"
        )
    }
}
