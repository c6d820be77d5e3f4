//! Makes a source file runnable, as a judge would.

use super::limits::Limits;
use super::process::{run, Ending, Invocation, Run};
use super::source::with_portable_formats;
use crate::catalog::judges::Judge;
use crate::check::is_gbk;
use crate::error::{Error, Result};
use crate::files;
use crate::language::{Language, Row};
use crate::submit::lacks_library;
use crate::text::excerpt;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

/// Checks the encoding and the syntax. It also names the real interpreter and its module folders,
/// because the time of a wrapper such as pyenv is not the program's.
const PYTHON_CHECK: &str = "import os, sys, tokenize
sys.tracebacklimit = 0
compile(tokenize.open(sys.argv[1]).read(), sys.argv[1], 'exec')
sys.stdout.buffer.write(os.fsencode('\\n'.join([sys.executable] + sys.path)))";

/// Runs a script under `-S`, so that the start-up hooks of the user's packages neither reach it nor
/// cost it time. It still gets `exit()` and those packages, and no name that it has not imported.
const PYTHON_RUN: &str = "import site, sys
site.setquit()
sys.path[:], sys.argv[:] = sys.argv[2:], sys.argv[1:2]
__file__ = sys.argv[0]
del site, sys
exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))";

/// A program that is ready to run.
#[derive(Default)]
pub struct Program {
    pub invocation: Invocation,
    pub language: Option<Language>,
    /// Empty for a command.
    pub source: String,
    /// The compiler's, safe to print.
    pub warnings: String,
}

/// The program, or the compiler's words, safe to print.
pub type Built = std::result::Result<Program, String>;

pub fn language_of(source: &Path) -> Result<Language> {
    Language::of_extension(&files::extension(source)).ok_or_else(|| {
        let name = source.display();
        Error::new(format!(
            "{name} is not a .rs, .c, .cpp, .java or .py file; give any other program after `--`"
        ))
    })
}

pub fn build(path: &Path, judge: &Judge, limits: &Limits, folder: &Path) -> Result<Built> {
    let (language, text) = (language_of(path)?, files::read(path)?);
    if language == Language::Rust && lacks_library(&String::from_utf8_lossy(&text)) {
        return Err(Error::new(format!(
            "{} uses our library, so no judge can build it; \
             `hanoi bundle PROBLEM -o FILE.rs` writes the solution with the library inside",
            path.display()
        )));
    }
    let here = std::env::current_dir().map_err(Error::with_file("find", path))?;
    let builder = Builder { path, absolute: here.join(path), text: &text, folder };
    let built = match language {
        Language::Rust => builder.rust()?,
        // `.C` is C++ on Unix, and C on Windows.
        Language::C if path.extension() == Some("C".as_ref()) => {
            match builder.c(Language::C, judge)? {
                Err(_) => builder.c(Language::Cpp, judge)?,
                built => built,
            }
        }
        Language::C | Language::Cpp => builder.c(language, judge)?,
        Language::Java => builder.java(limits)?,
        Language::Python => builder.python()?,
    };
    let (words, warnings) = match built {
        Ok(built) => built,
        Err(words)
            if is_gbk(&text)
                && matches!(language, Language::Java | Language::Python | Language::Rust) =>
        {
            return Ok(Err(
                words + "The file is not UTF-8. It looks like GBK, so save it as UTF-8.\n"
            ))
        }
        Err(words) => return Ok(Err(words)),
    };
    let run_folder = folder.join("run");
    fs::create_dir(&run_folder).map_err(Error::with_file("create", &run_folder))?;
    let invocation =
        Invocation { words, temporary: Some(folder.into()), isolated_in: Some(run_folder) };
    let source = String::from_utf8_lossy(&text).into_owned();
    Ok(Ok(Program { invocation, language: Some(language), source, warnings }))
}

/// The command that runs the program and the compiler's warnings, or else its errors.
type Compiled = std::result::Result<(Vec<OsString>, String), String>;

struct Builder<'a> {
    path: &'a Path,
    absolute: PathBuf,
    text: &'a [u8],
    folder: &'a Path,
}

fn words(flags: &str, more: &[&dyn AsRef<OsStr>]) -> Vec<OsString> {
    flags
        .split_whitespace()
        .map(OsString::from)
        .chain(more.iter().map(|word| word.as_ref().into()))
        .collect()
}

impl Builder<'_> {
    fn log(&self) -> PathBuf {
        self.folder.join("build.log")
    }

    fn executable(&self) -> PathBuf {
        self.folder.join("program").with_extension(std::env::consts::EXE_EXTENSION)
    }

    /// The path as it was typed, for short messages, unless it would be taken for an option.
    fn source(&self) -> &Path {
        if self.path.to_string_lossy().starts_with(['-', '@']) {
            &self.absolute
        } else {
            self.path
        }
    }

    fn attempt(&self, words: Vec<OsString>) -> Result<Run> {
        let invocation =
            Invocation { words, temporary: Some(self.folder.into()), isolated_in: None };
        run(&invocation, Stdio::null(), &self.log(), Limits::BUILD)
    }

    fn works(&self, command: &str) -> bool {
        self.attempt(words(command, &[])).is_ok_and(|run| run.succeeded())
    }

    fn find(&self, language: Language) -> Result<&'static str> {
        let Row { tools, version_flag, .. } = language.row();
        let found =
            tools.iter().copied().find(|tool| self.works(&format!("{tool} {version_flag}")));
        found.ok_or_else(|| {
            Error::new(format!("cannot run {}: is it installed?", tools.join(" or ")))
        })
    }

    fn copy(&self, name: &str, text: &[u8]) -> Result<PathBuf> {
        let copy = self.folder.join(name);
        fs::write(&copy, text).map_err(Error::with_file("write", &copy))?;
        Ok(copy)
    }

    /// Gives the compiler's warnings or errors, with `shown` called by the user's name for it.
    fn compile(
        &self,
        command: Vec<OsString>,
        shown: &Path,
    ) -> Result<std::result::Result<String, String>> {
        let (tool, built) = (command[0].to_string_lossy().into_owned(), self.attempt(command)?);
        let said = String::from_utf8_lossy(&built.errors.first).replace('\t', "    ");
        let said = said.replace(&*shown.to_string_lossy(), &self.path.to_string_lossy());
        let is_ours = |line: &&str| {
            line.starts_with("error: linker `") || line.ends_with("No space left on device")
        };
        if let Some(line) = said.lines().find(is_ours) {
            return Err(Error::new(format!("{tool} cannot build programs here: {line}")));
        }
        Ok(match built.ending {
            _ if built.succeeded() && said.trim().is_empty() => Ok(String::new()),
            _ if built.succeeded() => Ok(excerpt(said.as_bytes(), 12, 160)),
            Ending::Exited(_) => Err(excerpt(said.as_bytes(), 40, 200)),
            _ => Err(format!("  {tool} did not finish within its limits\n")),
        })
    }

    fn rust(&self) -> Result<Compiled> {
        let flags = format!("{} {}", self.find(Language::Rust)?, Language::Rust.row().build_flags);
        let compiled =
            self.compile(words(&flags, &[&self.source(), &"-o", &self.executable()]), self.path)?;
        Ok(compiled.map(|_| (vec![self.executable().into()], String::new())))
    }

    fn c(&self, language: Language, judge: &Judge) -> Result<Compiled> {
        let is_c = language == Language::C;
        let tool = self.find(language)?;
        let (mut source, mut extra) = (self.source().to_path_buf(), words("-lm", &[]));
        if judge.is_windows && !cfg!(windows) {
            // Our C library does not know `%I64d`, so a copy with `%lld` is compiled.
            source = self.copy("source", &with_portable_formats(self.text))?;
            extra.extend(words(
                "",
                &[&"-D__int64=long long", &"-I", &self.absolute.parent().unwrap_or(self.folder)],
            ));
        }
        // Judges offer several standards, so a source that needs an older one is built too.
        let standards: &[&str] =
            if is_c { &["gnu17", "gnu89"] } else { &["gnu++20", "gnu++17", "gnu++11"] };
        let (kind, mut errors) = (if is_c { "c" } else { "c++" }, None);
        for standard in standards
            .iter()
            .filter(|standard| self.works(&format!("{tool} -std={standard} -x {kind} -E -")))
        {
            let flags = format!("{tool} -std={standard} {} -x {kind}", language.row().build_flags);
            let command =
                [words(&flags, &[&source, &"-o", &self.executable()]), extra.clone()].concat();
            match self.compile(command, &source)? {
                Ok(warnings) => return Ok(Ok((vec![self.executable().into()], warnings))),
                Err(said) => errors = errors.or(Some(said)),
            }
        }
        errors.map(Err).ok_or_else(|| Error::new(format!("{tool} cannot build programs here")))
    }

    fn java(&self, limits: &Limits) -> Result<Compiled> {
        const RULE: &str = "Judges run the class `Main`, and refuse a package.";
        let flags =
            format!("{} {} -cp", self.find(Language::Java)?, Language::Java.row().build_flags);
        let copy =
            self.copy("Main.java", self.text.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(self.text))?;
        let compiled =
            self.compile(words(&flags, &[&self.folder, &"-d", &self.folder, &copy]), &copy)?;
        let has_package = String::from_utf8_lossy(self.text)
            .lines()
            .any(|line| line.trim_start().starts_with("package "));
        let advice =
            if has_package { "Remove the `package` line." } else { "Rename your class to `Main`." };
        Ok(match compiled {
            Err(said) if said.contains("should be declared in a file named") => {
                Err(format!("{said}{RULE} {advice}\n"))
            }
            Ok(_) if !self.folder.join("Main.class").exists() => Err(format!("{RULE} {advice}\n")),
            compiled => compiled.map(|_| {
                let (heap, stack) = (limits.memory.0.max(16), (limits.stack.0 / 8).clamp(1, 64));
                let flags =
                    format!("java {} -Xmx{heap}m -Xss{stack}m -cp", Language::Java.row().run_flags);
                (words(&flags, &[&self.folder, &"Main"]), String::new())
            }),
        })
    }

    fn python(&self) -> Result<Compiled> {
        let tool =
            format!("{} {}", self.find(Language::Python)?, Language::Python.row().build_flags);
        if let Err(said) =
            self.compile(words(&tool, &[&"-c", &PYTHON_CHECK, &self.source()]), self.path)?
        {
            return Ok(Err(said));
        }
        let found =
            fs::read_to_string(self.log()).map_err(Error::with_file("read", &self.log()))?;
        let (interpreter, folders) = found.split_once('\n').unwrap_or((&found, ""));
        let mut command = vec![interpreter.into()];
        command
            .extend(words(Language::Python.row().run_flags, &[&"-c", &PYTHON_RUN, &self.absolute]));
        command.extend(folders.lines().map(OsString::from));
        Ok(Ok((command, String::new())))
    }
}
