//! Finds a compiler, runs it, and puts what it says into the user's terms.

use super::{about_signature, Builder, Names};
use crate::error::{Error, Result};
use crate::judge::limits::Limits;
use crate::judge::process::{run, Ending, Invocation, Setting};
use crate::language::Language;
use crate::text::excerpt;
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// The name of what a compiler builds. Windows needs the extension, and others do not mind it.
pub const EXECUTABLE: &str = "program.exe";

/// The compiler's warnings, or else its errors. Both are safe to print.
pub type Compiled = std::result::Result<String, String>;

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

    /// The source without a byte-order mark, which some compilers refuse.
    pub(super) fn plain_text(&self) -> &[u8] {
        self.text.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(&self.text)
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
        let tool = words[0].to_string_lossy().into_owned();
        let invocation = Invocation { words, setting, ..Invocation::default() };
        let built = run(&invocation, Stdio::null(), &self.log(), Limits::BUILD)?;
        let said = String::from_utf8_lossy(&built.errors.first).replace('\t', "    ");
        let is_our_trouble = |line: &&str| {
            line.starts_with("error: linker `") || line.contains("No space left on device")
        };
        if let Some(line) = said.lines().find(is_our_trouble) {
            return Err(Error::new(format!("{tool} cannot build programs here: {line}")));
        }
        let (own, blames_driver) = self.without_our_lines(&said, names);
        let own = names.in_users_words(&own);
        Ok(match built.ending {
            _ if built.succeeded() && own.trim().is_empty() => Ok(String::new()),
            _ if built.succeeded() => Ok(excerpt(own.as_bytes(), 12, 160)),
            Ending::Exited(_) => {
                let signature = self.problem.signature(self.language).filter(|_| blames_driver);
                let advice = signature.map_or(String::new(), about_signature);
                Err(excerpt(own.as_bytes(), 40, 200) + &advice)
            }
            _ => Err(format!("  {tool} did not finish within its limits\n")),
        })
    }

    /// Drops what is said about our own flags, and our driver's place in the build.
    /// Also tells whether a message is about the driver's call.
    fn without_our_lines(&self, said: &str, names: &Names) -> (String, bool) {
        let mut own = String::new();
        let mut blames_driver = false;
        for line in said.lines() {
            let is_about_flag = line.contains("unrecognized command") && line.contains("-Wno-");
            let is_in_driver = self.driver.is_some()
                && line.to_lowercase().contains("driver.")
                && !line.contains(&names.internal);
            if is_about_flag || is_in_driver && line.trim_end().ends_with(':') {
                continue;
            }
            blames_driver |= is_in_driver;
            own += line;
            own += "\n";
        }
        (own, blames_driver)
    }
}
