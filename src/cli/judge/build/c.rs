//! Builds C and C++.

use super::compiler::{find, words, EXECUTABLE};
use super::stand_ins::{GNU_NAMES, OLD_HABITS};
use super::{copy_name, Builder, Built, CompileError, Names, Program};
use crate::catalog::function::Callee;
use crate::error::Result;
use crate::judge::doubt::Doubt;
use crate::judge::function::driver;
use crate::judge::process::Setting;
use crate::judge::rebuild::Recipe;
use crate::judge::rewrite::{with_long, with_portable_formats, Width};
use crate::judge::scratch;
use crate::language::Language;
use std::ffi::OsString;

const ADDRESS_SANITIZER: &str = "-fsanitize=address";

impl Builder<'_> {
    pub(super) fn c_program(&self) -> Result<Built> {
        let build_as = |language| {
            let names = self.write_source(language)?;
            let file = format!("-include {GNU_NAMES} {}", names.internal);
            self.build_c(language, &file, "", &names)
        };
        let mut built = build_as(self.language)?;
        // `.C` is C++ on Unix, and C on Windows.
        if built.is_err() && self.path.extension() == Some("C".as_ref()) {
            built = build_as(Language::Cpp)?;
        }
        match built {
            Ok(program) => self.with_judges_long(program).map(Ok),
            unbuilt => Ok(unbuilt),
        }
    }

    /// This is a second build, so that the compiler's errors and warnings are about the user's text.
    fn with_judges_long(&self, mut program: Program) -> Result<Program> {
        let width = Width::of_long(self.problem.judge.is_windows);
        let Some(recipe) =
            program.recipe.as_ref().filter(|_| width != Width::of_long(cfg!(windows)))
        else {
            return Ok(program);
        };
        let text = with_long(&recipe.text, width);
        if text == recipe.text {
            return Ok(program);
        }
        let recipe = Recipe { text, ..recipe.clone() };
        if let Some(program) = recipe.rebuild(&program, "", &self.folder.join("long.exe"))? {
            return Ok(program);
        }
        // For example, `f(int)` and `f(long)` have become one function.
        scratch::require_room(self.folder, scratch::LITTLE_ROOM)?;
        program.doubts.push(Doubt::OtherLong);
        Ok(program)
    }

    pub(super) fn c_function(&self, callee: &Callee) -> Result<Built> {
        let language = self.language;
        let names = self.write_source(language)?;
        // The user's file may have a `main`, for tests at home.
        let own = format!(
            "#include \"{GNU_NAMES}\"\n#define main __users_main\n#include \"{}\"\n#undef main\n",
            names.internal
        );
        let [driver_name, harness_name] =
            ["driver", "harness"].map(|part| format!("__judge_{part}.{}", language.extension()));
        self.write("__judge_site.h", self.imports().to_string() + &own)?;
        self.write("__judge_harness.h", include_str!("../function/harness/harness.h"))?;
        self.write(&harness_name, include_str!("../function/harness/harness.c"))?;
        self.write(&driver_name, driver::c_or_cpp(callee, self.problem.judge.caller))?;
        let is_checked = language == Language::C && self.problem.judge.caller.sanitizes_c;
        let checks =
            if is_checked && self.has_address_sanitizer()? { ADDRESS_SANITIZER } else { "" };
        let built =
            self.build_c(language, &driver_name, &format!("{harness_name} {checks}"), &names)?;
        let in_call = match built {
            Ok(program) => return self.with_judges_long(program).map(Ok),
            Err(in_call @ CompileError::InCall(_)) => in_call,
            unbuilt => return Ok(unbuilt),
        };
        // A missing brace shows only in our lines, unless the user's text is checked by itself.
        let alone = self.check_alone(language, "__judge_site.h", &names)?;
        Ok(Err(alone.err().unwrap_or(in_call)))
    }

    /// MinGW lacks it, and on some systems it builds but does not start.
    fn has_address_sanitizer(&self) -> Result<bool> {
        let names = self.names("probe.c");
        self.write(&names.internal, "int main(void) { return 0; }")?;
        let tool = find(Language::C)?;
        let build = words(&format!("{tool} {ADDRESS_SANITIZER} probe.c -o {EXECUTABLE}"));
        let setting = Setting::Isolated(self.folder.into());
        Ok(self.compile(build, &names)?.is_ok()
            && self.compile_in(setting, self.executable(), &names)?.is_ok())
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
        self.write_stand_ins()?;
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
            "{tool} {usual} -isystem stand-in -include {OLD_HABITS} {sources} {flags}"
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
