//! The programming languages that we can judge: one row for each.
//!
//! A language needs code in `judge/build` only for what is odd about it. Otherwise its first tool
//! is run with `build_flags` and the source. That makes `program.exe`, or only checks the source if
//! the language has `runners`.

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    C,
    Cpp,
    Java,
    JavaScript,
    Python,
}

pub struct Row {
    language: Language,
    pub name: &'static str,
    /// Its word after `--lang`.
    pub word: &'static str,
    /// In lower case. Our own files have the first.
    pub extensions: &'static [&'static str],
    /// Its compilers or interpreters. The first one that is installed is used.
    pub tools: &'static [&'static str],
    pub version_flag: &'static str,
    pub build_flags: &'static str,
    /// The commands that run a program, without a version number. None if it is an executable.
    pub runners: &'static [&'static str],
    pub run_flags: &'static str,
    /// How to stop flushing every line.
    pub buffering_advice: &'static str,
    /// At its exit, it drops what a pipe has not taken yet. So its output must go to a file.
    pub needs_output_file: bool,
    /// Many judges lack it, so we do not assume that a judge takes it.
    pub is_often_missing: bool,
    /// Many judges give it extra time, so we guess that a judge does.
    pub is_slow: bool,
    /// What its runtime takes before a program starts, in megabytes. It is not counted.
    pub runtime_memory: u32,
}

const C: Row = Row {
    language: Language::C,
    name: "C",
    word: "c",
    extensions: &["c"],
    tools: &["gcc", "cc", "clang"],
    version_flag: "--version",
    build_flags: "-O2 -DONLINE_JUDGE -Wall -Wno-unused-result",
    runners: &[],
    run_flags: "",
    buffering_advice: "Do not call `fflush` or `setbuf`.",
    needs_output_file: false,
    is_often_missing: false,
    is_slow: false,
    runtime_memory: 0,
};

const ROWS: &[Row] = &[
    Row {
        language: Language::Rust,
        name: "Rust",
        word: "rust",
        extensions: &["rs"],
        tools: &["rustc"],
        build_flags: "-O --crate-name=main --cfg ONLINE_JUDGE",
        buffering_advice: "Write to a `BufWriter`, not with `println!`.",
        is_often_missing: true,
        ..C
    },
    C,
    Row {
        language: Language::Cpp,
        name: "C++",
        word: "cpp",
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &["g++", "c++", "clang++"],
        buffering_advice: "Write `'\\n'` in place of `endl`.",
        ..C
    },
    Row {
        language: Language::Java,
        name: "Java",
        word: "java",
        extensions: &["java"],
        tools: &["javac"],
        version_flag: "-version",
        // A build is so short that Java's optimising compiler would only slow it down.
        build_flags: "-J-Duser.language=en -J-XX:TieredStopAtLevel=1 -encoding UTF-8",
        runners: &["java"],
        // A small young generation keeps garbage from counting as memory in use.
        run_flags: "-XX:+UseSerialGC -XX:-UsePerfData -Xmn8m \
            -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -DONLINE_JUDGE=true",
        buffering_advice: "Write to a `BufferedWriter`, and flush it once at the end.",
        is_slow: true,
        runtime_memory: 32,
        ..C
    },
    Row {
        language: Language::JavaScript,
        name: "JavaScript",
        word: "javascript",
        extensions: &["js"],
        tools: &["node"],
        build_flags: "--check",
        runners: &["node"],
        buffering_advice: "Join the lines, and call `console.log` once.",
        needs_output_file: true,
        is_often_missing: true,
        runtime_memory: 50,
        ..C
    },
    Row {
        language: Language::Python,
        name: "Python",
        word: "python",
        extensions: &["py"],
        tools: &["python3", "python", "py"],
        build_flags: "-E",
        runners: &["python", "pypy", "py"],
        run_flags: "-S -B -X utf8",
        buffering_advice: "Leave out `flush`, or join the lines and print them once.",
        is_slow: true,
        ..C
    },
];

impl Language {
    pub fn all() -> impl Iterator<Item = Language> {
        ROWS.iter().map(|row| row.language)
    }

    pub fn row(self) -> &'static Row {
        ROWS.iter().find(|row| row.language == self).expect("each language has a row")
    }

    /// Such as `C++98` or `Java 8`.
    pub fn with_version(self, version: &str) -> String {
        let space = if self.is_c_or_cpp() { "" } else { " " };
        format!("{}{space}{version}", self.name())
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
        Language::all().find(|language| language.row().extensions.contains(&extension))
    }

    /// The language of a program such as `python3.11` or `java.exe`.
    pub fn of_runner(file_name: &str) -> Option<Language> {
        let name = file_name.to_lowercase();
        let is_version = |c: char| c.is_ascii_digit() || c == '.';
        let name = name.trim_end_matches(".exe").trim_end_matches(is_version);
        Language::all().find(|language| language.row().runners.contains(&name))
    }
}
