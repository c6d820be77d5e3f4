//! Builds a submission with its judge's compiler, and runs it.
//!
//! `.ci/run` names the folder of the old compilers in `TOOLCHAINS`. Without it, yours are used.

use crate::judge::scratch::Scratch;
use crate::language::Language;
use assert_cmd::assert::Assert;
use assert_cmd::Command;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

const STRICT: &str = "-Wall -Wextra -pedantic -Wno-long-long -Werror";
/// They find an array that is too small, or an overflow that happens to work.
const SANITIZERS: &str = "-Og -fsanitize=address,undefined -fno-sanitize-recover=all";
/// The usual linker takes twice as long over the sanitizers' libraries.
const CI_LINKER: &str = "-fuse-ld=gold";

/// The oldest versions that a file must work with.
#[derive(Clone, Copy)]
pub struct Versions {
    pub cpp: &'static str,
    pub python: &'static str,
}

pub fn tool(toolchain: &str, name: &str) -> PathBuf {
    match std::env::var_os("TOOLCHAINS") {
        Some(folder) => Path::new(&folder).join(toolchain).join("bin").join(name),
        None => name.into(),
    }
}

/// A source file in a folder of its own.
pub struct Source {
    folder: Scratch,
    name: String,
    /// Names the problem in a failure.
    label: String,
}

pub struct Program<'a> {
    source: &'a Source,
    words: Vec<OsString>,
}

impl Source {
    pub fn new(label: &str, language: Language, text: &str) -> Source {
        let folder = Scratch::new().unwrap();
        let name = format!("Main.{}", language.extension());
        fs::write(folder.0.join(&name), text).unwrap();
        Source { folder, name, label: format!("{label} in {}", language.name()) }
    }

    /// The path of another file in its folder.
    fn beside(&self, name: &str) -> PathBuf {
        self.folder.0.join(name)
    }

    fn command(&self, program: impl Into<OsString>) -> Command {
        let mut command = Command::new(program.into());
        // The limit is only there so that a hang fails the test.
        command.current_dir(&self.folder.0).timeout(Duration::from_secs(900));
        command.env("LANG", "C.UTF-8").env_remove("LC_ALL").env_remove("PYTHONUNBUFFERED");
        command
    }

    pub fn compile(&self, compiler: impl Into<OsString>, flags: &str) {
        let mut compiler = self.command(compiler);
        compiler.env("CLIPPY_CONF_DIR", ".").env_remove("CARGO_PKG_RUST_VERSION");
        let done = compiler.args(flags.split_whitespace()).arg(&self.name).assert();
        done.append_context("file", self.label.clone()).success().stderr("");
    }

    pub fn run_with(&self, program: impl Into<OsString>, arguments: &[&str]) -> Program<'_> {
        let mut words = vec![program.into()];
        words.extend(arguments.iter().map(OsString::from));
        Program { source: self, words }
    }

    fn executable(&self) -> Program<'_> {
        self.run_with(self.beside("main.exe"), &[])
    }

    /// Builds the file once to run it. Other versions of its language only check it.
    pub fn build(&self, language: Language, versions: Versions) -> Program<'_> {
        let linker = if std::env::var_os("TOOLCHAINS").is_some() { CI_LINKER } else { "" };
        let executable = format!("{STRICT} {SANITIZERS} {linker} -o main.exe");
        match language {
            Language::Rust => {
                self.check_rust();
                self.build_rust()
            }
            Language::C => {
                self.compile("gcc", &format!("{STRICT} -fsyntax-only -std=c17"));
                self.compile("g++", &format!("{STRICT} -fsyntax-only -x c++ -std=c++98"));
                self.compile("gcc", &format!("{executable} -ansi"));
                self.executable()
            }
            Language::Cpp => {
                self.compile("g++", &format!("{STRICT} -O2 -std=c++20 -S"));
                self.compile("g++", &format!("{executable} -std=c++{}", versions.cpp));
                self.executable()
            }
            Language::Java => {
                self.compile(
                    tool("java-8", "javac"),
                    "-J-Xshare:auto -J-XX:TieredStopAtLevel=1 -encoding UTF-8",
                );
                self.run_with(
                    tool("java-8", "java"),
                    &["-Xshare:auto", "-XX:+UseSerialGC", "-cp", ".", "Main"],
                )
            }
            Language::Python => self.run_with(python(versions), &["-S", &self.name]),
            _ => panic!("we have no whole program in {}", language.name()),
        }
    }

    /// In the edition of 2015, which a judge uses if it passes no flag.
    pub fn build_rust(&self) -> Program<'_> {
        // Linking the standard library in would take most of the time.
        let linking = if cfg!(target_os = "linux") { "-Cprefer-dynamic -Crpath" } else { "" };
        let flags =
            "-Dwarnings -Coverflow-checks=on -Ccodegen-units=1 --crate-name=main -o main.exe";
        self.compile(tool("rust-1.48", "rustc"), &format!("{flags} {linking}"));
        self.executable()
    }

    pub fn check_rust(&self) {
        // A move that prints n, the total and the case needs them all as arguments.
        let settings = "msrv = \"1.48\"\ntoo-many-arguments-threshold = 9\n";
        fs::write(self.beside("clippy.toml"), settings).unwrap();
        let newest = std::env::var_os("PROGRAMS_RUSTC").unwrap_or("rustc".into());
        let check = "-Dwarnings -Funsafe-code --emit=metadata --crate-name=main";
        self.compile(newest, &format!("{check} --edition=2021"));
        self.compile("rustc", &format!("{check} --edition=2015"));
        self.compile("rustc", &format!("{check} --edition=2024"));
        for edition in [2015, 2018] {
            self.compile(tool("rust-1.48", "rustc"), &format!("{check} --edition={edition}"));
        }
    }
}

pub fn python(versions: Versions) -> PathBuf {
    tool(&format!("python-{}", versions.python), "python3")
}

impl Program<'_> {
    pub fn run(&self, input: &str) -> Assert {
        let mut command = self.source.command(&self.words[0]);
        command.args(&self.words[1..]).env("ASAN_OPTIONS", "detect_leaks=0").write_stdin(input);
        let context = format!("{} on {input:.300}", self.source.label);
        command.assert().append_context("run", context)
    }

    /// The output for a valid input.
    pub fn answer(&self, input: &str) -> Vec<u8> {
        self.run(input).success().stderr("").get_output().stdout.clone()
    }
}
