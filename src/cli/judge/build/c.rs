//! Builds C and C++.

use super::compiler::words;
use super::{copy_name, Builder, Built, CompileError, Names};
use crate::catalog::function::Callee;
use crate::error::Result;
use crate::judge::function::driver;
use crate::judge::rewrite::with_portable_formats;
use crate::language::Language;
use std::ffi::OsString;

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
            self.build_c(language, &names.internal, "", &names)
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
        let built = self.build_c(language, &driver_name, &harness_name, &names)?;
        let Err(in_call @ CompileError::InCall(_)) = built else { return Ok(built) };
        // A missing brace shows only in our lines, unless the user's text is checked by itself.
        let alone = self.check_alone(language, "__judge_site.h", &names)?;
        Ok(Err(alone.err().unwrap_or(in_call)))
    }

    /// The judge compiles for Windows, and we do not.
    fn imitates_windows(&self) -> bool {
        self.problem.judge.is_windows && !cfg!(windows)
    }

    pub(super) fn c_text(&self) -> Vec<u8> {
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

    pub(super) fn link_flags(&self) -> String {
        if cfg!(windows) {
            // Otherwise it needs DLLs from PATH, where they may be missing or another compiler's.
            format!("-lm -static -Wl,--stack,{}", self.limits.stack.bytes())
        } else {
            "-lm".to_string()
        }
    }

    pub(super) fn command(
        &self,
        tool: &str,
        language: Language,
        sources: &str,
        flags: &str,
    ) -> Vec<OsString> {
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
