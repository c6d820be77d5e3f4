//! Builds C and C++.

use super::compiler::{ask, find, words, EXECUTABLE};
use super::{copy_name, Builder, Built, Names, Program};
use crate::catalog::function::Callee;
use crate::error::{Error, Result};
use crate::judge::doubt::Doubt;
use crate::judge::function::driver;
use crate::judge::rebuild::Recipe;
use crate::judge::rewrite::with_portable_formats;
use crate::language::Language;
use crate::text::excerpt;
use std::ffi::OsString;

/// What C and C++ call their standards on the command line.
struct Standards {
    /// The language's name after `-x`.
    kind: &'static str,
    prefix: &'static str,
    /// The first of these that the compiler knows is the usual one.
    usual: &'static [&'static str],
    /// Judges offer several standards, so a source that needs one of these is built too.
    others: &'static [&'static str],
}

/// The newest standards come last, because few judges have them, and they change what old programs
/// do. Some have the names that old compilers know them by.
const C: Standards =
    Standards { kind: "c", prefix: "gnu", usual: &["17", "11", "99"], others: &["89", "2x"] };
const CPP: Standards = Standards {
    kind: "c++",
    prefix: "gnu++",
    usual: &["2a", "1z", "1y", "0x", "98"],
    others: &["17", "11", "2b"],
};

fn standards(language: Language) -> Standards {
    if language == Language::C {
        C
    } else {
        CPP
    }
}

fn knows(tool: &str, language: Language, flag: &str) -> bool {
    ask(&format!("{tool} {flag} -x {} -E -", standards(language).kind)).is_some()
}

fn usual_standard(tool: &str, language: Language) -> Result<String> {
    let Standards { prefix, usual, .. } = standards(language);
    let mut flags = usual.iter().map(|name| format!("-std={prefix}{name}"));
    let known = flags.find(|flag| knows(tool, language, flag));
    known.ok_or_else(|| Error::new(format!("{tool} cannot build programs here")))
}

/// The first line of a C or C++ compiler's version, if it is clang, or is older than C++17 and C17.
pub fn unusual_compiler(language: Language) -> Result<Option<String>> {
    if !language.is_c_or_cpp() {
        return Ok(None);
    }
    let tool = find(language)?;
    let standard = usual_standard(tool, language)?;
    let macros = ask(&format!("{tool} {standard} -x {} -dM -E -", standards(language).kind));
    let is_unusual = |line: &str| match Vec::from_iter(line.split(' '))[..] {
        [_, "__clang__", _] => true,
        [_, "__cplusplus" | "__STDC_VERSION__", year_and_month] => year_and_month < "2017",
        _ => false,
    };
    if !macros.is_some_and(|macros| macros.lines().any(is_unusual)) {
        return Ok(None);
    }
    let version = ask(&format!("{tool} --version")).unwrap_or_default();
    Ok(version.lines().next().map(String::from))
}

/// New compilers make errors of these, but those of the judges only warn.
const OLD_WARNINGS: &str = "implicit-function-declaration implicit-int int-conversion \
    incompatible-pointer-types return-mismatch declaration-missing-parameter-type";

/// Only GNU's library has `bits/stdc++.h`. With another one, our stand-in includes these.
const USUAL_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono cinttypes climits \
    cmath complex cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque exception forward_list \
    fstream functional iomanip iostream iterator limits list map memory numeric queue random regex \
    set sstream stack stdexcept string tuple type_traits unordered_map unordered_set utility \
    valarray vector";
const NEWER_HEADERS: &str = "any bit charconv numbers optional ranges span string_view variant";

impl Builder<'_> {
    pub(super) fn c_program(&self) -> Result<Built> {
        let build_as = |language| {
            let names = self.write_source(language)?;
            self.build_c(language, &names.internal, &names)
        };
        let built = build_as(self.language)?;
        // `.C` is C++ on Unix, and C on Windows.
        if built.is_err() && self.path.extension() == Some("C".as_ref()) {
            return build_as(Language::Cpp);
        }
        Ok(built)
    }

    pub(super) fn c_function(&self, callee: &Callee) -> Result<Built> {
        let language = self.language;
        let names = self.write_source(language)?;
        // The user's file may have a `main`, for tests at home.
        let own =
            format!("#define main __users_main\n#include \"{}\"\n#undef main\n", names.internal);
        let [driver_name, harness_name] =
            ["driver", "harness"].map(|part| format!("__judge_{part}.{}", language.extension()));
        self.write("__judge_site.h", self.imports().to_string() + &own)?;
        self.write("__judge_harness.h", include_str!("../function/harness/harness.h"))?;
        self.write(&harness_name, include_str!("../function/harness/harness.c"))?;
        self.write(&driver_name, driver::c_or_cpp(callee, self.problem.judge.caller))?;
        let errors =
            match self.build_c(language, &format!("{driver_name} {harness_name}"), &names)? {
                Ok(program) => return Ok(Ok(program)),
                Err(errors) => errors,
            };
        // A missing brace shows only in our lines, unless the user's text is checked by itself.
        let tool = find(language)?;
        let alone = format!("-x {} __judge_site.h", standards(language).kind);
        let flags = format!("{} -fsyntax-only", usual_standard(tool, language)?);
        Ok(Err(self
            .compile(self.command(tool, language, &alone, &flags), &names)?
            .err()
            .unwrap_or(errors)))
    }

    /// Tries the judge's own standard first, and then the others.
    fn build_c(&self, language: Language, sources: &str, names: &Names) -> Result<Built> {
        let tool = find(language)?;
        let Standards { prefix, others, .. } = standards(language);
        let build = |standard: &str| -> Result<Built> {
            let flags = format!("{standard} -o {EXECUTABLE} {}", self.link_flags());
            let build_command = self.command(tool, language, sources, &flags);
            Ok(self.compile(build_command.clone(), names)?.map(|said| {
                let mut program = self.program(self.executable(), names.clone());
                // A new compiler lets some newer features pass, with a warning.
                let extension = said.lines().find(|line| line.contains("-extensions]"));
                if let Some((version, line)) = self.problem.judge.version(language).zip(extension) {
                    let errors = excerpt(names.in_users_words(line).as_bytes(), 1, 200);
                    program.doubts.push(Doubt::TooNew { version, errors });
                }
                let recipe = Some(Recipe { command: build_command, text: self.c_text() });
                Program { warnings: said, recipe, ..program }
            }))
        };
        let mut doubts = Vec::new();
        if let Some(version) = self.problem.judge.version(language) {
            // C89 with GNU's extensions would allow `//`, which `-ansi` does not.
            let own =
                format!("-std={}{version}", if language == Language::C { "c" } else { prefix });
            if knows(tool, language, &own) {
                match build(&own)? {
                    Ok(program) => return Ok(Ok(program)),
                    Err(errors) => {
                        doubts.push(Doubt::TooNew { version, errors: errors.text().into() })
                    }
                }
            }
        }
        let mut built = build(&usual_standard(tool, language)?)?;
        for other in others.iter().map(|name| format!("-std={prefix}{name}")) {
            if built.is_err() && knows(tool, language, &other) {
                // If this fails too, the errors of the usual standard stay.
                built = build(&other)?.or(built);
            }
        }
        Ok(built.map(|program| Program { doubts, ..program }))
    }

    /// The judge compiles for Windows, and we do not.
    fn imitates_windows(&self) -> bool {
        self.problem.judge.is_windows && !cfg!(windows)
    }

    fn c_text(&self) -> Vec<u8> {
        if self.imitates_windows() {
            // Our C library does not know `%I64d`.
            with_portable_formats(&self.text)
        } else {
            self.text.clone()
        }
    }

    fn write_source(&self, language: Language) -> Result<Names> {
        let name = copy_name(language);
        self.write(&name, self.c_text())?;
        let usual = USUAL_HEADERS.split(' ').map(|name| format!("#include <{name}>\n"));
        let newer = NEWER_HEADERS.split(' ').map(|name| {
            format!(
                "#if __cplusplus >= 201703 && __has_include(<{name}>)\n#include <{name}>\n#endif\n"
            )
        });
        let all: String = usual.chain(newer).collect();
        // From g++ 16 on, the real header lacks `assert`.
        let header = format!("#include <cassert>\n#ifdef __GLIBCXX__\n#include_next <bits/stdc++.h>\n#else\n{all}#endif\n");
        self.write("stand-in/bits/stdc++.h", header)?;
        let allow = |name| format!("#pragma GCC diagnostic warning \"-W{name}\"\n");
        let all: String = OLD_WARNINGS.split(' ').map(allow).collect();
        let header = format!(
            "#if !defined __cplusplus && (__GNUC__ >= 14 || defined __clang__)\n{all}#endif\n"
        );
        self.write("__judge_old.h", header)?;
        Ok(self.names(&name))
    }

    fn link_flags(&self) -> String {
        if cfg!(windows) {
            // Otherwise it needs DLLs from PATH, where they may be missing or another compiler's.
            format!("-lm -static -Wl,--stack,{}", self.limits.stack.bytes())
        } else {
            "-lm".to_string()
        }
    }

    fn command(&self, tool: &str, language: Language, sources: &str, flags: &str) -> Vec<OsString> {
        let usual = language.row().build_flags;
        let mut command = words(&format!(
            "{tool} {usual} -isystem stand-in -include __judge_old.h {sources} {flags}"
        ));
        if self.imitates_windows() {
            command.push("-D__int64=long long".into());
        }
        // For the user's own headers.
        let home = self.absolute.parent().unwrap_or(self.folder);
        if cfg!(unix) || home.as_os_str().is_ascii() {
            command.extend(["-iquote".into(), home.into()]);
        }
        command
    }
}
