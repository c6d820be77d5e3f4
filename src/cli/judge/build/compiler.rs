//! Finds a compiler, runs it, and puts what it says into the user's terms.

use super::{Builder, CompileError, Names};
use crate::error::{Error, Result};
use crate::judge::function::is_ours;
use crate::judge::limits::Limits;
use crate::judge::process::{run, Ending, Invocation, Setting};
use crate::language::Language;
use crate::text::excerpt;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;

/// The name of what a compiler builds. Windows needs the extension, and others do not mind it.
pub const EXECUTABLE: &str = "program.exe";

/// All that the compiler says if it succeeds, or else its errors.
pub type Compiled = std::result::Result<String, CompileError>;

pub fn words(command: &str) -> Vec<OsString> {
    command.split_whitespace().map(OsString::from).collect()
}

/// What a short command prints, if it succeeds. It needs no file, so a full disk cannot fail it.
pub fn ask(command: &str) -> Option<String> {
    let words = words(command);
    let answer = Command::new(&words[0]).args(&words[1..]).stdin(Stdio::null()).output().ok()?;
    answer.status.success().then(|| String::from_utf8_lossy(&answer.stdout).into_owned())
}

/// The first of a language's compilers that is installed.
pub fn find(language: Language) -> Result<&'static str> {
    let row = language.row();
    let is_installed = |tool: &&str| ask(&format!("{tool} {}", row.version_flag)).is_some();
    row.tools.iter().copied().find(is_installed).ok_or_else(|| {
        let advice = match (cfg!(windows), language.is_c_or_cpp()) {
            (true, true) => {
                "add its folder to PATH (in Dev-C++, that is MinGW64\\bin); \
                 or build the program in your IDE, and judge mine.exe in place of the source"
            }
            _ => "install it, and add its folder to PATH",
        };
        Error::new(format!("cannot run {}: {advice}", row.tools[0]))
    })
}

impl Builder<'_> {
    pub(super) fn write(&self, name: &str, text: impl AsRef<[u8]>) -> Result<()> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.folder))
            .and_then(|()| fs::write(&path, text))
            .map_err(Error::with_file("write", &path))
    }

    pub(super) fn executable(&self) -> Vec<OsString> {
        vec![self.folder.join(EXECUTABLE).into()]
    }

    /// Holds what the last compiler wrote on standard output.
    pub(super) fn log(&self) -> PathBuf {
        self.folder.join("build.log")
    }

    pub(super) fn compile(&self, words: Vec<OsString>, names: &Names) -> Result<Compiled> {
        self.compile_in(Setting::Building(self.folder.into()), words, names)
    }

    pub(super) fn compile_in(
        &self,
        setting: Setting,
        words: Vec<OsString>,
        names: &Names,
    ) -> Result<Compiled> {
        run_compiler(setting, words, names, &self.log())
    }

    /// Runs all commands at the same time. They must not write the same file.
    pub(super) fn compile_side_by_side(
        &self,
        commands: Vec<Vec<OsString>>,
        names: &Names,
    ) -> Result<Vec<Compiled>> {
        thread::scope(|scope| {
            let threads = Vec::from_iter(commands.into_iter().enumerate().map(|(index, words)| {
                let setting = Setting::Building(self.folder.into());
                let log = self.folder.join(format!("build-{index}.log"));
                scope.spawn(move || run_compiler(setting, words, names, &log))
            }));
            threads.into_iter().map(|thread| thread.join().expect("it does not panic")).collect()
        })
    }
}

fn run_compiler(
    setting: Setting,
    words: Vec<OsString>,
    names: &Names,
    log: &Path,
) -> Result<Compiled> {
    let tool = words[0].to_string_lossy().into_owned();
    let invocation = Invocation { words, setting, ..Invocation::default() };
    let built = run(&invocation, Stdio::null(), log, Limits::BUILD)?;
    let said = String::from_utf8_lossy(&built.errors.first).replace('\t', "    ");
    let is_our_trouble = |line: &&str| {
        line.starts_with("error: linker `") || line.contains("No space left on device")
    };
    if let Some(line) = said.lines().find(is_our_trouble) {
        return Err(Error::new(format!("{tool} cannot build programs here: {line}")));
    }
    let own = without_our_lines(&said);
    Ok(match built.ending {
        _ if built.succeeded() => Ok(own),
        Ending::Exited(_) => Err(match failed_call(&said, names) {
            Some(text) => CompileError::InCall(text),
            None => CompileError::InSource(excerpt(names.in_users_words(&own).as_bytes(), 40, 200)),
        }),
        _ => Err(CompileError::Unfinished(tool)),
    })
}

/// The first error with its details, if it is in the driver's call of the user's function.
fn failed_call(said: &str, names: &Names) -> Option<String> {
    let mut lines = said.lines().skip_while(|line| !line.contains("error"));
    // rustc names the place on a later line than the error.
    let place = lines.clone().find(|line| is_ours(line) || line.contains(&names.internal))?;
    let first = lines.next().filter(|_| is_ours(place))?;
    // A compiler quotes the code, and draws marks under it.
    let is_quote = |line: &str| {
        line.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit()).starts_with(['|', '^'])
    };
    let details = lines.take_while(|line| !line.contains("error"));
    let details =
        details.filter(|line| !is_ours(line) && !is_quote(line) && !line.trim().is_empty());
    let text = Vec::from_iter([&first[first.find("error")?..]].into_iter().chain(details));
    Some(excerpt(names.in_users_words(&text.join("\n")).as_bytes(), 6, 200))
}

/// Drops the way from our files to the user's, and the errors in our files that follow from theirs.
fn without_our_lines(said: &str) -> String {
    let is_way = |line: &str| is_ours(line) && line.trim_end().ends_with([':', ',']);
    let own = said.lines().take_while(|line| !(is_ours(line) && line.contains("error")));
    let kept = own.filter(|line| !is_way(line));
    kept.map(|line| line.replace("__users_main", "main") + "\n").collect()
}
