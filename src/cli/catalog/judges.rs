//! What we know about each online judge. An unknown fact keeps its value from `UNKNOWN`.

use super::units::Megabytes;
use crate::language::Language::{self, Cpp, Java, Python, C};

#[derive(Clone, Copy)]
pub struct Judge {
    pub name: &'static str,
    pub rust: Rust,
    /// The compilers that matter for our submission.
    #[cfg_attr(not(test), allow(dead_code))]
    pub compilers: &'static str,
    /// The languages, other than Rust, that it is known not to take.
    pub lacks: &'static [Language],
    /// Its newest version of a language, where that is older than what most people have.
    pub versions: &'static [(Language, &'static str)],
    pub java_class: JavaClass,
    /// In bytes.
    pub source_limit: Option<usize>,
    /// There `long` has 32 bits, and `__int64` and `%I64d` work.
    pub is_windows: bool,
    pub white_space: WhiteSpace,
    /// Whether a program may write its answer to the file that `OUTPUT_PATH` names.
    pub sets_output_path: bool,
    pub stack: Option<Megabytes>,
    pub java: Allowance,
    pub python: Allowance,
    /// When it stopped taking submissions.
    pub closed_in: Option<&'static str>,
}

/// Whether a judge takes Rust.
#[derive(Clone, Copy, PartialEq)]
pub enum Rust {
    Yes,
    No,
    Unknown,
    /// The classic problems are on no judge.
    NoJudge,
}

/// What a judge does about white space that differs from the answer's.
#[derive(Clone, Copy, PartialEq)]
pub enum WhiteSpace {
    /// It is a verdict of its own.
    PresentationError,
    ForgivenAtLineEnds,
    /// Empty lines are skipped, and each line is trimmed.
    Trimmed,
}

/// The class that a judge runs.
#[derive(Clone, Copy, PartialEq)]
pub enum JavaClass {
    /// Any other name is refused, and so is a package.
    Main,
    /// Its template has this name. We do not know whether another one works.
    Solution,
    Any,
    AnyWithoutPackage,
    Unknown,
}

/// The extra time and memory that a slower language gets.
#[derive(Clone, Copy, PartialEq)]
pub struct Allowance {
    pub time_factor: u32,
    pub extra_seconds: u32,
    pub memory_factor: u32,
    pub extra_memory: Megabytes,
    pub is_guess: bool,
}

const NOTHING: Allowance = Allowance {
    time_factor: 1,
    extra_seconds: 0,
    memory_factor: 1,
    extra_memory: Megabytes(0),
    is_guess: false,
};
const DOUBLE: Allowance = Allowance { time_factor: 2, memory_factor: 2, ..NOTHING };
const TRIPLE_TIME: Allowance = Allowance { time_factor: 3, ..NOTHING };
const GUESS: Allowance = Allowance { extra_seconds: 2, is_guess: true, ..NOTHING };
/// As on HUSTOJ, which many schools run.
const AT_SCHOOL: Allowance = Allowance { extra_memory: Megabytes(64), ..GUESS };

impl Judge {
    pub fn version(&self, language: Language) -> Option<&'static str> {
        self.versions.iter().find(|(known, _)| *known == language).map(|&(_, version)| version)
    }
}

impl Rust {
    pub fn word(self) -> &'static str {
        match self {
            Rust::Yes => "yes",
            Rust::No => "no",
            Rust::Unknown => "unknown",
            Rust::NoJudge => "-",
        }
    }

    pub fn may_be_missing(self) -> bool {
        matches!(self, Rust::No | Rust::Unknown)
    }
}

const UNKNOWN: Judge = Judge {
    name: "your judge",
    rust: Rust::Unknown,
    compilers: "",
    lacks: &[],
    versions: &[],
    java_class: JavaClass::Unknown,
    source_limit: None,
    is_windows: false,
    white_space: WhiteSpace::ForgivenAtLineEnds,
    sets_output_path: false,
    stack: None,
    java: GUESS,
    python: GUESS,
    closed_in: None,
};

const fn judge(name: &'static str, rust: Rust, compilers: &'static str) -> Judge {
    Judge { name, rust, compilers, ..UNKNOWN }
}

const fn without_extra_time(judge: Judge) -> Judge {
    Judge { java: NOTHING, python: NOTHING, ..judge }
}

const fn with_presentation_error(judge: Judge) -> Judge {
    Judge { white_space: WhiteSpace::PresentationError, ..judge }
}

/// The judge of a folder of samples.
pub const SCHOOL: Judge = Judge { java: AT_SCHOOL, python: AT_SCHOOL, ..UNKNOWN };
pub const CLASSIC: Judge =
    Judge { java_class: JavaClass::Any, ..judge("Classic", Rust::NoJudge, "") };

pub const ACWING: Judge = judge("AcWing", Rust::Unknown, "");
pub const AIZU: Judge = with_presentation_error(judge("Aizu", Rust::Yes, ""));
pub const ATCODER: Judge = without_extra_time(judge("AtCoder", Rust::Yes, ""));
pub const BAEKJOON: Judge = Judge {
    java_class: JavaClass::Main,
    java: Allowance { time_factor: 2, extra_seconds: 1, ..NOTHING },
    python: Allowance { extra_seconds: 2, ..TRIPLE_TIME },
    closed_in: Some("April 2026"),
    ..judge("Baekjoon", Rust::Yes, "rustc 1.73, editions 2015 to 2021")
};
pub const BEECROWD: Judge = with_presentation_error(judge("beecrowd", Rust::Yes, "rustc 1.48"));
pub const BZOJ: Judge = judge("BZOJ", Rust::Unknown, "");
pub const CODEFORCES: Judge = Judge {
    java_class: JavaClass::Any,
    source_limit: Some(64_000),
    is_windows: true,
    ..without_extra_time(judge("Codeforces", Rust::Yes, "rustc 1.89, editions 2021 and 2024"))
};
pub const CODINGAME: Judge =
    Judge { source_limit: Some(100_000), ..judge("CodinGame", Rust::Yes, "rustc 1.70") };
pub const CSES: Judge = Judge {
    lacks: &[C],
    source_limit: Some(128_000),
    ..without_extra_time(judge("CSES", Rust::Yes, "rustc 1.75"))
};
pub const DMOJ: Judge =
    Judge { java_class: JavaClass::AnyWithoutPackage, ..judge("DMOJ", Rust::Yes, "edition 2021") };
pub const DOTCPP: Judge = judge("dotcpp", Rust::Unknown, "");
pub const EOLYMP: Judge = judge("Eolymp", Rust::Yes, "rustc 1.78");
pub const GEEKSFORGEEKS: Judge = judge("GeeksforGeeks", Rust::Unknown, "");
pub const HACKERRANK: Judge = Judge {
    versions: &[(Cpp, "14")],
    java_class: JavaClass::Solution,
    sets_output_path: true,
    ..judge("HackerRank", Rust::Yes, "rustc 1.59")
};
pub const HDU: Judge = Judge {
    lacks: &[Python],
    java_class: JavaClass::Main,
    source_limit: Some(65_536),
    is_windows: true,
    // It sets the extra for each problem, from nothing to double.
    java: Allowance { is_guess: true, ..DOUBLE },
    ..with_presentation_error(judge("HDU", Rust::No, "MinGW and MSVC"))
};
pub const JUNGOL: Judge =
    Judge { versions: &[(Cpp, "17")], ..judge("Jungol", Rust::Unknown, "GCC 12.1") };
pub const JUTGE: Judge = judge("Jutge", Rust::Unknown, "");
pub const KATTIS: Judge = Judge {
    java_class: JavaClass::Any,
    ..without_extra_time(judge("Kattis", Rust::Yes, "rustc 1.85, edition 2021"))
};
pub const KOISTUDY: Judge = judge("KOISTUDY", Rust::No, "");
pub const LANQIAO: Judge =
    Judge { versions: &[(Cpp, "11")], ..judge("Lanqiao", Rust::Unknown, "") };
pub const LEETCODE: Judge = judge("LeetCode", Rust::Yes, "");
pub const LINTCODE: Judge = judge("LintCode", Rust::Unknown, "");
pub const LUOGU: Judge = Judge {
    java_class: JavaClass::Main,
    ..without_extra_time(judge("Luogu", Rust::Yes, "rustc 1.88, edition 2024"))
};
pub const MCCME: Judge = judge("mccme", Rust::No, "GCC 11.2");
pub const NOWCODER: Judge =
    Judge { java: DOUBLE, python: DOUBLE, ..judge("Nowcoder", Rust::Yes, "") };
pub const NYOJ: Judge = judge("NYOJ", Rust::Unknown, "");
pub const OPENJUDGE: Judge = judge("OpenJudge", Rust::No, "GCC 9.3");
pub const PAIZA: Judge = judge("paiza", Rust::Unknown, "");
pub const POJ: Judge = Judge {
    lacks: &[Python],
    versions: &[(Cpp, "98"), (Java, "6")],
    java_class: JavaClass::Main,
    is_windows: true,
    java: TRIPLE_TIME,
    ..judge("POJ", Rust::No, "MinGW GCC 4.4 and MSVC 2008")
};
pub const PROGRAMMERS: Judge = judge("Programmers", Rust::Unknown, "");
pub const PTA: Judge = Judge {
    source_limit: Some(16_000),
    stack: Some(Megabytes(8)),
    ..with_presentation_error(judge("PTA", Rust::Yes, "rustc 1.79, edition 2018"))
};
pub const QLU: Judge = judge("QLU", Rust::Unknown, "");
/// Its problems now run on Codeforces.
pub const SGU: Judge = Judge { name: "SGU", ..CODEFORCES };
pub const SPOJ: Judge =
    Judge { source_limit: Some(50_000), ..judge("SPOJ", Rust::Yes, "rustc 1.56") };
pub const TIMUS: Judge = without_extra_time(judge("Timus", Rust::Yes, "rustc 1.75"));
pub const TIOJ: Judge =
    Judge { lacks: &[Java], ..judge("TIOJ", Rust::Yes, "rustc 1.75, edition 2021") };
pub const UVA: Judge = Judge {
    versions: &[(C, "89"), (Cpp, "11"), (Java, "8"), (Python, "3.5")],
    java_class: JavaClass::Main,
    ..with_presentation_error(judge("UVa", Rust::No, "GCC 5.3"))
};
pub const YBT: Judge = judge("ybt", Rust::Unknown, "C is compiled as C++");
pub const ZEROJUDGE: Judge = Judge {
    white_space: WhiteSpace::Trimmed,
    java: TRIPLE_TIME,
    ..judge("ZeroJudge", Rust::Unknown, "")
};
pub const ZOJ: Judge = Judge {
    versions: &[(Cpp, "17")],
    ..with_presentation_error(judge("ZOJ", Rust::No, "GCC 11.4"))
};
