//! The programming languages that we know: one row for each, which `judge` and `submit` both use.

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    C,
    Cpp,
    Java,
    Python,
}

pub struct Row {
    pub name: &'static str,
    /// Its word after `--lang`.
    pub word: &'static str,
    /// In lower case. Our own files have the first.
    pub extensions: &'static [&'static str],
    /// Its compilers or interpreters. The first one that is installed is used.
    pub tools: &'static [&'static str],
    pub version_flag: &'static str,
    pub build_flags: &'static str,
    /// The commands that run a program, without a version number.
    pub runners: &'static [&'static str],
    pub run_flags: &'static str,
    /// How to stop flushing every line.
    pub buffering_advice: &'static str,
}

/// The warnings are those that point to a mistake, without those on style.
const C_FLAGS: &str = "-O2 -DONLINE_JUDGE -Wall -Wno-unused -Wno-unused-result -Wno-parentheses \
    -Wno-misleading-indentation -Wno-sign-compare -Wno-unknown-pragmas -Wno-char-subscripts";

const RUST: Row = Row {
    name: "Rust",
    word: "rust",
    extensions: &["rs"],
    tools: &["rustc"],
    version_flag: "--version",
    build_flags: "-O --edition=2021 --crate-name=main --cfg ONLINE_JUDGE",
    runners: &[],
    run_flags: "",
    buffering_advice: "Write to a `BufWriter`, not with `println!`.",
};

const C: Row = Row {
    name: "C",
    word: "c",
    extensions: &["c"],
    tools: &["gcc", "cc", "clang"],
    version_flag: "--version",
    build_flags: C_FLAGS,
    runners: &[],
    run_flags: "",
    buffering_advice: "Do not call `fflush` or `setbuf`.",
};

const CPP: Row = Row {
    name: "C++",
    word: "cpp",
    extensions: &["cpp", "cc", "cxx", "c++"],
    tools: &["g++", "c++", "clang++"],
    buffering_advice: "Write `'\\n'` in place of `endl`.",
    ..C
};

const JAVA: Row = Row {
    name: "Java",
    word: "java",
    extensions: &["java"],
    tools: &["javac"],
    version_flag: "-version",
    build_flags: "-J-Duser.language=en -encoding UTF-8",
    runners: &["java"],
    // A small young generation keeps garbage from counting as memory in use.
    run_flags: "-XX:+UseSerialGC -XX:-UsePerfData -Xmn8m \
        -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -DONLINE_JUDGE=true",
    buffering_advice: "Write to a `BufferedWriter`, and flush it once at the end.",
};

const PYTHON: Row = Row {
    name: "Python",
    word: "python",
    extensions: &["py"],
    tools: &["python3", "python", "py"],
    version_flag: "--version",
    build_flags: "-I",
    runners: &["python", "pypy", "py"],
    run_flags: "-S -B -X utf8",
    buffering_advice: "Leave out `flush`, or join the lines and print them once.",
};

impl Language {
    pub const ALL: [Language; 5] =
        [Language::Rust, Language::C, Language::Cpp, Language::Java, Language::Python];

    pub fn row(self) -> &'static Row {
        match self {
            Language::Rust => &RUST,
            Language::C => &C,
            Language::Cpp => &CPP,
            Language::Java => &JAVA,
            Language::Python => &PYTHON,
        }
    }

    pub fn name(self) -> &'static str {
        self.row().name
    }

    pub fn extension(self) -> &'static str {
        self.row().extensions[0]
    }

    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Language::C | Language::Cpp)
    }

    /// The extension must be in lower case.
    pub fn of_extension(extension: &str) -> Option<Language> {
        Language::ALL.into_iter().find(|language| language.row().extensions.contains(&extension))
    }

    /// The language of a program such as `python3.11` or `java.exe`.
    pub fn of_runner(file_name: &str) -> Option<Language> {
        let name = file_name.to_lowercase();
        let is_version = |c: char| c.is_ascii_digit() || c == '.';
        let name = name.trim_end_matches(".exe").trim_end_matches(is_version);
        Language::ALL.into_iter().find(|language| language.row().runners.contains(&name))
    }
}
