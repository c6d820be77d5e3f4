//! Builds C and C++.

use super::compiler::{ask, find, words, Compiled, EXECUTABLE};
use super::{Builder, Built, Names};
use crate::error::{Error, Result};
use crate::judge::code::with_portable_formats;
use crate::language::Language;

/// The newest standards come first, under the names that the oldest compilers know them by.
const C_STANDARDS: [&str; 4] = ["2x", "17", "11", "99"];
const CPP_STANDARDS: [&str; 6] = ["2b", "2a", "1z", "1y", "0x", "98"];
/// Judges offer several standards, so a source that needs one of these is built too.
const OLDER_C: [&str; 2] = ["17", "89"];
const OLDER_CPP: [&str; 2] = ["17", "11"];

/// Apple's compiler lacks `bits/stdc++.h`. Our stand-in for it includes these.
const USUAL_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono cinttypes climits \
    cmath complex cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque exception forward_list \
    fstream functional iomanip iostream iterator limits list map memory numeric queue random regex \
    set sstream stack stdexcept string tuple type_traits unordered_map unordered_set utility \
    valarray vector";
const NEWER_HEADERS: &str = "any bit charconv numbers optional ranges span string_view variant";

impl Builder<'_> {
    pub(super) fn c_or_cpp(&self) -> Result<Built> {
        let built = self.build_as(self.language)?;
        // `.C` is C++ on Unix, and C on Windows.
        if built.is_err() && self.path.extension() == Some("C".as_ref()) {
            return self.build_as(Language::Cpp);
        }
        Ok(built)
    }

    fn build_as(&self, language: Language) -> Result<Built> {
        let tool = find(language)?;
        let names = self.write_sources(language)?;
        let (dialect, kind, newest, older) = match language {
            Language::C => ("gnu", "c", &C_STANDARDS[..], OLDER_C),
            _ => ("gnu++", "c++", &CPP_STANDARDS[..], OLDER_CPP),
        };
        let is_known = |standard: &&str| {
            ask(&format!("{tool} -std={dialect}{standard} -x {kind} -E -")).is_some()
        };
        let version = self.problem.judge.version(language);
        let newest = newest.iter().copied().find(is_known);
        let extension = language.extension();
        let sources = match self.driver {
            Some(_) => format!("hanoi_driver.{extension} hanoi_harness.{extension}"),
            None => names.internal.clone(),
        };
        let mut errors = None;
        for standard in newest.into_iter().chain(older.into_iter().chain(version).filter(is_known))
        {
            let flags = format!("-std={dialect}{standard} -o {EXECUTABLE} {}", self.link_flags());
            match self.run_compiler(tool, language, &sources, &flags, &names)? {
                Ok(warnings) => {
                    let mut program = self.program(self.executable(), names);
                    program.warnings = warnings;
                    if let Some(version) = version.filter(is_known) {
                        program.doubts =
                            self.try_version(tool, language, version, &program.names)?;
                    }
                    return Ok(Ok(program));
                }
                Err(said) => errors = errors.or(Some(said)),
            }
        }
        if let (Some(_), Some(standard)) = (self.driver, newest) {
            // A missing brace shows only in our lines, unless the user's text is checked by itself.
            let flags = format!("-std={dialect}{standard} -fsyntax-only");
            let alone = format!("-x {kind} hanoi_site.h");
            errors = self.run_compiler(tool, language, &alone, &flags, &names)?.err().or(errors);
        }
        errors.map(Err).ok_or_else(|| Error::new(format!("{tool} cannot build programs here")))
    }

    /// The judge compiles for Windows, and we do not.
    fn imitates_windows(&self) -> bool {
        self.problem.judge.is_windows && !cfg!(windows)
    }

    fn write_sources(&self, language: Language) -> Result<Names> {
        let name = format!("solution.{}", language.extension());
        if self.imitates_windows() {
            // Our C library does not know `%I64d`.
            self.write(&name, with_portable_formats(&self.text))?;
        } else {
            self.write(&name, &self.text)?;
        }
        if self.driver.is_some() {
            // The user's file may have a `main`, for tests at home.
            let own = format!("#define main hanoi_own_main\n#include \"{name}\"\n#undef main\n");
            self.write("hanoi_site.h", self.imports().to_string() + &own)?;
        }
        let usual = USUAL_HEADERS.split(' ').map(|name| format!("#include <{name}>\n"));
        let newer = NEWER_HEADERS.split(' ').map(|name| {
            format!(
                "#if __cplusplus >= 201703 && __has_include(<{name}>)\n#include <{name}>\n#endif\n"
            )
        });
        self.write("stand-in/bits/stdc++.h", usual.chain(newer).collect::<String>())?;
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

    fn run_compiler(
        &self,
        tool: &str,
        language: Language,
        sources: &str,
        flags: &str,
        names: &Names,
    ) -> Result<Compiled> {
        let usual = language.row().build_flags;
        let mut command = words(&format!("{tool} {usual} -idirafter stand-in {sources} {flags}"));
        if self.imitates_windows() {
            command.push("-D__int64=long long".into());
        }
        // For the user's own headers.
        let home = self.absolute.parent().unwrap_or(self.folder);
        if cfg!(unix) || home.as_os_str().is_ascii() {
            command.extend(["-iquote".into(), home.into()]);
        }
        self.compile(command, names)
    }

    /// A warning if the judge's own standard refuses the source.
    fn try_version(
        &self,
        tool: &str,
        language: Language,
        version: &str,
        names: &Names,
    ) -> Result<String> {
        // C89 with GNU's extensions would allow `//`, which `-ansi` does not.
        let dialect = if language == Language::C { "c" } else { "gnu++" };
        let flags = format!("-std={dialect}{version} -fsyntax-only -Wno-all");
        Ok(match self.run_compiler(tool, language, &names.internal, &flags, names)? {
            Err(errors) => self.too_new(version, &errors),
            // A new compiler lets some newer features pass, with a warning.
            Ok(warnings) => match warnings.lines().find(|line| line.contains("-extensions]")) {
                Some(line) => self.too_new(version, line),
                None => String::new(),
            },
        })
    }
}
