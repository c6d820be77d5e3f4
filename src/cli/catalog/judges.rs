//! What we know about each online judge. An unknown fact keeps its value from `UNKNOWN`.

use super::function::Caller;
use super::imports::*;
use super::terms::*;
use super::units::Megabytes;
use crate::language::Language::{self, Cpp, Java, JavaScript, Python, Rust, C};

#[derive(Clone, Copy)]
pub struct Judge {
    pub name: &'static str,
    /// A language that is missing here has the terms that we assume.
    pub languages: &'static [Terms],
    /// The compilers that matter for our submission.
    #[cfg_attr(not(test), allow(dead_code))]
    pub compilers: &'static str,
    pub java_class: JavaClass,
    /// In bytes.
    pub source_limit: Option<usize>,
    /// There `long` has 32 bits, and `__int64` and `%I64d` work.
    pub is_windows: bool,
    pub white_space: WhiteSpace,
    /// Whether a program may write its answer to the file that `OUTPUT_PATH` names.
    pub sets_output_path: bool,
    /// For the problems where a function is submitted.
    pub caller: Caller,
    pub stack: Option<Megabytes>,
    /// False for the textbook forms, which are on no judge.
    pub exists: bool,
}

/// What a judge does about white space that differs from the answer's.
#[derive(Clone, Copy, PartialEq)]
pub enum WhiteSpace {
    /// It is a verdict of its own.
    PresentationError,
    ForgivenAtLineEnds,
    /// Empty lines are skipped, and each line is trimmed.
    Trimmed,
    /// Its checker reads words, so any white space is as good as any other.
    OnlySeparatesWords,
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

impl Judge {
    pub fn terms(&self, language: Language) -> Terms {
        let listed = self.languages.iter().find(|terms| terms.language == language);
        listed.copied().unwrap_or(Terms::assumed(language))
    }

    pub fn version(&self, language: Language) -> Option<&'static str> {
        self.terms(language).version
    }

    pub fn allowance(&self, language: Language) -> Option<Allowance> {
        self.terms(language).allowance.or(language.row().is_slow.then_some(GUESS))
    }
}

const UNKNOWN: Judge = Judge {
    name: "your judge",
    languages: &[],
    compilers: "",
    java_class: JavaClass::Unknown,
    source_limit: None,
    is_windows: false,
    white_space: WhiteSpace::ForgivenAtLineEnds,
    sets_output_path: false,
    caller: Caller::ONE_CALL,
    stack: None,
    exists: true,
};

const fn judge(name: &'static str, languages: &'static [Terms], compilers: &'static str) -> Judge {
    Judge { name, languages, compilers, ..UNKNOWN }
}

const fn with_presentation_error(judge: Judge) -> Judge {
    Judge { white_space: WhiteSpace::PresentationError, ..judge }
}

const RUST: &[Terms] = &[takes(Rust)];
const NO_RUST: &[Terms] = &[lacks(Rust)];
const RUST_2021: Terms = takes(Rust).in_editions(&[2021]);

/// Java and Python get no more time or memory than C++.
const fn without_extras(rust_editions: &'static [u32]) -> [Terms; 3] {
    [takes(Rust).in_editions(rust_editions), takes(Java).with(NOTHING), takes(Python).with(NOTHING)]
}

/// The judge of a folder of samples.
pub const SCHOOL: Judge =
    Judge { languages: &[takes(Java).with(AT_SCHOOL), takes(Python).with(AT_SCHOOL)], ..UNKNOWN };
pub const CLASSIC: Judge = Judge {
    java_class: JavaClass::Any,
    exists: false,
    ..judge("Classic", &[takes(Rust), takes(JavaScript)], "")
};

pub const ACWING: Judge = judge("AcWing", &[], "");
pub const AIZU: Judge = with_presentation_error(judge("Aizu", RUST, ""));
pub const ATCODER: Judge = judge("AtCoder", &without_extras(&[]), "");
const BAEKJOON_SCRIPT: Allowance = Allowance { extra_seconds: 2, memory_factor: 2, ..TRIPLE_TIME };
pub const BAEKJOON: Judge = Judge {
    name: "Baekjoon",
    languages: &[
        takes(Rust).in_editions(&[2021, 2018, 2015]),
        takes(Java).with(Allowance { extra_seconds: 1, extra_memory: Megabytes(16), ..DOUBLE }),
        takes(JavaScript).with(BAEKJOON_SCRIPT),
        takes(Python).with(Allowance { extra_memory: Megabytes(32), ..BAEKJOON_SCRIPT }),
    ],
    compilers: "rustc 1.73",
    java_class: JavaClass::Main,
    ..UNKNOWN
};
pub const BEECROWD: Judge = with_presentation_error(judge("beecrowd", RUST, "rustc 1.48"));
pub const BZOJ: Judge = judge("BZOJ", &[], "");
pub const CODE360: Judge = Judge {
    caller: Caller { reads_output: true, ..Caller::SEVERAL_CALLS },
    ..judge("Code360", &[takes(Cpp).supplying(CPP_FEW_HEADERS)], "")
};
pub const CODEFORCES: Judge = Judge {
    java_class: JavaClass::Any,
    source_limit: Some(64_000),
    is_windows: true,
    white_space: WhiteSpace::OnlySeparatesWords,
    ..judge("Codeforces", &without_extras(&[2024, 2021]), "rustc 1.89")
};
pub const CODEWARS: Judge = Judge {
    caller: Caller { compares_by_value: true, ..Caller::SEVERAL_CALLS },
    ..judge(
        "Codewars",
        &[RUST_2021, takes(Cpp).up_to("17"), takes(Python).up_to("3.11").with(NOTHING)],
        "rustc 1.66 and 1.86",
    )
};
pub const CODINGAME: Judge =
    Judge { source_limit: Some(100_000), ..judge("CodinGame", RUST, "rustc 1.70") };
pub const CSES: Judge = Judge {
    name: "CSES",
    languages: &[takes(Rust), lacks(C), takes(Java).with(NOTHING), takes(Python).with(NOTHING)],
    compilers: "rustc 1.75",
    source_limit: Some(128_000),
    ..UNKNOWN
};
pub const DMOJ: Judge =
    Judge { java_class: JavaClass::AnyWithoutPackage, ..judge("DMOJ", &[RUST_2021], "") };
pub const DOTCPP: Judge = judge("dotcpp", &[], "");
pub const EOLYMP: Judge = judge("Eolymp", RUST, "rustc 1.78");
pub const FREECODECAMP: Judge = Judge {
    caller: Caller {
        counts_parameters: true,
        runs_as_main: true,
        gives_empty_input: true,
        ..Caller::SEVERAL_CALLS
    },
    ..judge("freeCodeCamp", NO_RUST, "")
};
pub const GEEKSFORGEEKS: Judge = Judge {
    name: "GeeksforGeeks",
    languages: &[
        takes(C).supplying(C_HEADERS),
        takes(Cpp).up_to("17").supplying(CPP_LIBRARY),
        takes(Java).up_to("21").supplying(JAVA_UTIL_AND_IO),
        takes(JavaScript),
        takes(Python).supplying("import math"),
    ],
    compilers: "Node.js 22",
    caller: Caller {
        leaves_members_unset: true,
        reads_output: true,
        runs_as_main: true,
        ..Caller::SEVERAL_CALLS
    },
    ..UNKNOWN
};
pub const HACKERRANK: Judge = Judge {
    java_class: JavaClass::Solution,
    sets_output_path: true,
    ..judge("HackerRank", &[takes(Rust), takes(Cpp).up_to("14")], "rustc 1.59")
};
pub const HDU: Judge = Judge {
    name: "HDU",
    // It sets Java's extra for each problem, from nothing to double.
    languages: &[
        lacks(Rust),
        takes(Java).with(Allowance { is_guess: true, ..DOUBLE }),
        lacks(JavaScript),
        lacks(Python),
    ],
    compilers: "MinGW and MSVC",
    java_class: JavaClass::Main,
    source_limit: Some(65_536),
    is_windows: true,
    ..with_presentation_error(UNKNOWN)
};
pub const JUNGOL: Judge =
    judge("Jungol", &[lacks(Rust), takes(Cpp).up_to("17"), takes(JavaScript)], "GCC 12.1");
pub const JUTGE: Judge = judge("Jutge", RUST, "");
pub const KATTIS: Judge = Judge {
    java_class: JavaClass::Any,
    white_space: WhiteSpace::OnlySeparatesWords,
    ..judge("Kattis", &without_extras(&[2021]), "rustc 1.85")
};
pub const KOISTUDY: Judge = judge("KOISTUDY", NO_RUST, "");
pub const LANQIAO: Judge = judge("Lanqiao", &[takes(Cpp).up_to("11")], "");
pub const LEETCODE: Judge = Judge {
    name: "LeetCode",
    languages: &[
        takes(Rust).in_editions(&[2024]).supplying("pub struct Solution;"),
        takes(C).supplying(C_HEADERS),
        takes(Cpp).supplying(CHECKED_CPP_LIBRARY),
        takes(Java).supplying(JAVA_LIBRARY),
        takes(Python).supplying(PYTHON_LIBRARY),
    ],
    caller: Caller {
        sanitizes_c: true,
        region_marks: Some(["leetcode submit region begin", "leetcode submit region end"]),
        ..Caller::SEVERAL_CALLS
    },
    ..UNKNOWN
};
pub const LIBREOJ: Judge = judge("LibreOJ", &[], "");
pub const LINTCODE: Judge = Judge {
    name: "LintCode",
    languages: &[
        takes(Cpp).supplying(CPP_LIBRARY),
        takes(Java).supplying(JAVA_UTIL),
        takes(Python).supplying(PYTHON_TYPING),
    ],
    ..UNKNOWN
};
pub const LUOGU: Judge =
    Judge { java_class: JavaClass::Main, ..judge("Luogu", &without_extras(&[2024]), "rustc 1.88") };
pub const MCCME: Judge = judge("mccme", NO_RUST, "GCC 11.2");
pub const NOWCODER: Judge = Judge {
    name: "Nowcoder",
    languages: &[
        takes(Rust),
        takes(Cpp).supplying(CPP_LIBRARY),
        takes(Java).with(DOUBLE).supplying(JAVA_UTIL),
        takes(Python).with(DOUBLE).supplying(PYTHON_TYPING),
    ],
    ..UNKNOWN
};
pub const NYOJ: Judge = judge("NYOJ", &[], "");
pub const OPENJUDGE: Judge = judge("OpenJudge", NO_RUST, "GCC 9.3");
pub const PAIZA: Judge = judge("paiza", &[], "");
pub const POJ: Judge = Judge {
    name: "POJ",
    languages: &[
        lacks(Rust),
        takes(Cpp).up_to("98"),
        takes(Java).up_to("6").with(TRIPLE_TIME),
        lacks(JavaScript),
        lacks(Python),
    ],
    compilers: "MinGW GCC 4.4 and MSVC 2008",
    java_class: JavaClass::Main,
    is_windows: true,
    ..UNKNOWN
};
pub const PROGRAMMERS: Judge =
    judge("Programmers", &[takes(Java).up_to("14"), takes(Python).up_to("3.8")], "");
pub const PTA: Judge = Judge {
    source_limit: Some(16_000),
    stack: Some(Megabytes(8)),
    ..with_presentation_error(judge("PTA", &[takes(Rust).in_editions(&[2018])], "rustc 1.79"))
};
pub const QLU: Judge = judge("QLU", &[], "");
pub const QOJ: Judge = judge("QOJ", &[], "");
/// Its problems now run on Codeforces.
pub const SGU: Judge = Judge { name: "SGU", ..CODEFORCES };
pub const SPOJ: Judge = Judge { source_limit: Some(50_000), ..judge("SPOJ", RUST, "rustc 1.56") };
pub const TIMUS: Judge = judge(
    "Timus",
    &[takes(Rust), takes(Java).up_to("8").with(NOTHING), takes(Python).with(NOTHING)],
    "rustc 1.75",
);
pub const TIOJ: Judge = judge("TIOJ", &[RUST_2021, lacks(Java)], "rustc 1.75");
pub const UOJ: Judge = judge("UOJ", NO_RUST, "");
pub const UVA: Judge = Judge {
    name: "UVa",
    languages: &[
        lacks(Rust),
        takes(C).up_to("89"),
        takes(Cpp).up_to("11"),
        takes(Java).up_to("8"),
        lacks(JavaScript),
        takes(Python).up_to("3.5"),
    ],
    compilers: "GCC 5.3",
    java_class: JavaClass::Main,
    ..with_presentation_error(UNKNOWN)
};
pub const VIJOS: Judge = Judge {
    source_limit: Some(131_072),
    ..judge("Vijos", &[takes(Rust).in_editions(&[2015])], "")
};
pub const YBT: Judge = judge("ybt", &[], "C is compiled as C++");
pub const ZEROJUDGE: Judge = Judge {
    white_space: WhiteSpace::Trimmed,
    ..judge("ZeroJudge", &[takes(Java).with(TRIPLE_TIME)], "")
};
pub const ZOJ: Judge =
    with_presentation_error(judge("ZOJ", &[lacks(Rust), takes(Cpp).up_to("17")], "GCC 11.4"));
