//! What we know about each online judge. An unknown fact keeps its value from `UNKNOWN`.

use super::units::Megabytes;

pub struct Judge {
    pub name: &'static str,
    pub rust: Rust,
    /// The compilers that matter for our submission.
    #[cfg_attr(not(test), allow(dead_code))]
    pub compilers: &'static str,
    /// In bytes.
    pub source_limit: Option<usize>,
    /// There `long` has 32 bits, and `__int64` and `%I64d` work.
    pub is_windows: bool,
    /// Whether wrong white space is a verdict of its own. Other judges forgive it at line ends.
    pub has_presentation_error: bool,
    pub stack: Option<Megabytes>,
    pub java: Allowance,
    pub python: Allowance,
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

/// The extra time and memory that a slower language gets.
#[derive(Clone, Copy, PartialEq)]
pub enum Allowance {
    Nothing,
    Double,
    /// 2 s and 64 MB, as on HUSTOJ, which many schools run.
    School,
    /// We then add 2 s.
    Unknown,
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
    source_limit: None,
    is_windows: false,
    has_presentation_error: false,
    stack: None,
    java: Allowance::Unknown,
    python: Allowance::Unknown,
};

const fn judge(name: &'static str, rust: Rust, compilers: &'static str) -> Judge {
    Judge { name, rust, compilers, ..UNKNOWN }
}

/// The judge of a folder of samples.
pub const SCHOOL: Judge = Judge { java: Allowance::School, python: Allowance::School, ..UNKNOWN };
pub const CLASSIC: Judge = judge("Classic", Rust::NoJudge, "");

pub const ACWING: Judge = judge("AcWing", Rust::Unknown, "");
pub const AIZU: Judge = Judge { has_presentation_error: true, ..judge("Aizu", Rust::Unknown, "") };
pub const ATCODER: Judge = judge("AtCoder", Rust::Yes, "");
pub const BAEKJOON: Judge = judge("Baekjoon", Rust::Yes, "rustc 1.73, editions 2015 to 2021");
pub const BEECROWD: Judge =
    Judge { has_presentation_error: true, ..judge("beecrowd", Rust::Yes, "rustc 1.48") };
pub const CODEFORCES: Judge = Judge {
    source_limit: Some(64_000),
    is_windows: true,
    ..judge("Codeforces", Rust::Yes, "rustc 1.89, editions 2021 and 2024")
};
pub const CODINGAME: Judge = judge("CodinGame", Rust::Unknown, "");
pub const CSES: Judge =
    Judge { source_limit: Some(128_000), ..judge("CSES", Rust::Yes, "rustc 1.75") };
pub const DMOJ: Judge = judge("DMOJ", Rust::Yes, "");
pub const DOTCPP: Judge = judge("dotcpp", Rust::Unknown, "");
pub const EOLYMP: Judge = judge("Eolymp", Rust::Yes, "rustc 1.78");
pub const HACKERRANK: Judge = judge("HackerRank", Rust::Yes, "rustc 1.59");
pub const HDU: Judge = Judge {
    source_limit: Some(65_536),
    is_windows: true,
    has_presentation_error: true,
    java: Allowance::Double,
    ..judge("HDU", Rust::No, "MinGW and MSVC")
};
pub const JUNGOL: Judge = judge("Jungol", Rust::Unknown, "");
pub const KATTIS: Judge = judge("Kattis", Rust::Yes, "rustc 1.85, edition 2021");
pub const LANQIAO: Judge = judge("Lanqiao", Rust::Unknown, "");
pub const LUOGU: Judge = Judge {
    java: Allowance::Nothing,
    python: Allowance::Nothing,
    ..judge("Luogu", Rust::Yes, "rustc 1.88, edition 2024")
};
pub const MCCME: Judge = judge("mccme", Rust::No, "GCC 11.2");
pub const NOWCODER: Judge = judge("Nowcoder", Rust::Yes, "");
pub const NYOJ: Judge = judge("NYOJ", Rust::Unknown, "");
pub const OPENJUDGE: Judge = judge("OpenJudge", Rust::No, "GCC 9.3");
pub const PAIZA: Judge = judge("paiza", Rust::Unknown, "");
pub const POJ: Judge =
    Judge { is_windows: true, ..judge("POJ", Rust::No, "MinGW GCC 4.4 and MSVC 2008") };
pub const PTA: Judge = Judge {
    source_limit: Some(16_000),
    has_presentation_error: true,
    stack: Some(Megabytes(8)),
    ..judge("PTA", Rust::Yes, "rustc 1.79, edition 2018")
};
/// Its problems now run on Codeforces.
pub const SGU: Judge = Judge { name: "SGU", ..CODEFORCES };
pub const SPOJ: Judge =
    Judge { source_limit: Some(50_000), ..judge("SPOJ", Rust::Yes, "rustc 1.56") };
pub const TIMUS: Judge = judge("Timus", Rust::Yes, "rustc 1.75");
pub const TIOJ: Judge = judge("TIOJ", Rust::Yes, "");
pub const UVA: Judge =
    Judge { has_presentation_error: true, ..judge("UVa", Rust::No, "GCC 5.3; C with `-ansi`") };
pub const YBT: Judge = judge("ybt", Rust::Unknown, "C is compiled as C++");
pub const ZEROJUDGE: Judge = judge("ZeroJudge", Rust::Unknown, "");
pub const ZOJ: Judge = Judge { has_presentation_error: true, ..judge("ZOJ", Rust::Unknown, "") };
