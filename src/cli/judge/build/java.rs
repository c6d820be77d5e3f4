//! Builds Java, and chooses the class to run.

use super::compiler::{ask, find, words};
use super::{Builder, Built, CompileError, Names};
use crate::catalog::function::Callee;
use crate::catalog::judges::JavaClass;
use crate::error::Result;
use crate::judge::code::{is_in_word, java_package, tokens};
use crate::judge::doubt::Doubt;
use crate::judge::function::driver;
use crate::language::Language;
use std::env::{self, consts::EXE_SUFFIX};
use std::path::PathBuf;

/// What a source declares at its top level.
#[derive(Debug, Default, PartialEq)]
struct Outline {
    package: Option<String>,
    public_class: Option<String>,
    /// The classes that have a `main` method.
    runnable: Vec<String>,
    /// A `main` stands outside any class.
    lacks_class: bool,
    /// Some `main` is public and static, and has a parameter.
    has_usual_main: bool,
}

impl Outline {
    fn of(source: &str) -> Outline {
        let words = tokens(source, Language::Java);
        let is_name = |word: &str| word.chars().all(is_in_word);
        let mut outline = Outline::default();
        let mut depth = 0;
        let mut is_public = false;
        let mut class = "";
        for (at, pair) in words.windows(2).enumerate() {
            match (pair[0], pair[1], depth) {
                ("{", ..) => depth += 1,
                ("}", ..) => depth -= 1,
                ("public", _, 0) => is_public = true,
                ("package", _, 0) => {
                    let parts =
                        words[at + 1..].iter().take_while(|word| is_name(word) || **word == ".");
                    outline.package = Some(parts.copied().collect());
                }
                ("class" | "enum" | "interface" | "record", name, 0) if is_name(name) => {
                    class = name;
                    if std::mem::take(&mut is_public) {
                        outline.public_class = Some(name.into());
                    }
                }
                ("void", "main", 0) => outline.lacks_class = true,
                ("void", "main", 1) => {
                    outline.runnable.push(class.into());
                    let modifiers = &words[at.saturating_sub(3)..at];
                    outline.has_usual_main |= modifiers.contains(&"public")
                        && modifiers.contains(&"static")
                        && words.get(at + 3) != Some(&")");
                }
                _ => {}
            }
        }
        outline
    }

    fn class_to_run(&self) -> Option<&String> {
        let public = self.public_class.as_ref().filter(|name| self.runnable.contains(name));
        public.or(self.runnable.iter().find(|name| *name == "Main")).or(self.runnable.first())
    }

    fn doubt_about_main(&self) -> Option<Doubt> {
        if self.lacks_class {
            Some(Doubt::NoClass)
        } else if !self.has_usual_main && !self.runnable.is_empty() {
            Some(Doubt::ShortMain)
        } else {
            None
        }
    }
}

/// The `java` that belongs to this compiler. The first one in `PATH` may be too old for its classes.
fn java_beside(javac: &str) -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    let mut places =
        env::split_paths(&folders).map(|folder| folder.join(format!("{javac}{EXE_SUFFIX}")));
    let found = env::current_dir().ok()?.join(places.find(|path| path.is_file())?);
    // On Unix, it is often a link into its real folder.
    let real = if cfg!(unix) { found.canonicalize().ok()? } else { found.clone() };
    [real, found]
        .map(|javac| javac.with_file_name(format!("java{EXE_SUFFIX}")))
        .into_iter()
        .find(|java| java.is_file())
}

impl Builder<'_> {
    pub(super) fn java_program(&self) -> Result<Built> {
        let outline = Outline::of(&self.source());
        let names = self.write_java(&outline, &self.text)?;
        let class = self.main_class(&outline);
        let built = self.build_java(&names, "", class.as_deref().unwrap_or_default())?;
        Ok(built.and_then(|mut program| {
            program.doubts.insert(0, Doubt::JavaClass(class?));
            program.doubts.extend(outline.doubt_about_main());
            Ok(program)
        }))
    }

    pub(super) fn java_function(&self, callee: &Callee) -> Result<Built> {
        // The site's imports take the place of a package, or go on the first line. So the line
        // numbers stay.
        let mut text = self.text.clone();
        text.splice(java_package(&text).unwrap_or(0..0), self.imports().bytes());
        let names = self.write_java(&Outline::of(&self.source()), &text)?;
        self.write("__judge_driver.java", driver::java(callee, self.problem.judge.caller))?;
        self.write("__judge_harness.java", include_str!("../function/harness/harness.java"))?;
        self.build_java(&names, "__judge_driver.java __judge_harness.java", "__JudgeDriver")
    }

    fn write_java(&self, outline: &Outline, text: &[u8]) -> Result<Names> {
        // A public class must have the name of its file, and a file with no class gives it to one.
        let name = format!("{}.java", outline.public_class.as_deref().unwrap_or("Main"));
        self.write(&name, text)?;
        Ok(self.names(&name))
    }

    /// The program runs `class`.
    fn build_java(&self, names: &Names, our_files: &str, class: &str) -> Result<Built> {
        let javac = find(Language::Java)?;
        let row = Language::Java.row();
        let build = format!("{javac} {} -cp . {} {our_files}", row.build_flags, names.internal);
        if let Err(errors) = self.compile(words(&format!("{build} -d .")), names)? {
            return Ok(Err(errors));
        }
        let heap = self.limits.memory.0.max(16);
        let stack = self.limits.stack.0;
        let mut command = vec![java_beside(javac).unwrap_or("java".into()).into()];
        command
            .extend(words(&format!("{} -Xmx{heap}m -Xss{stack}m -cp .. {class}", row.run_flags)));
        let mut program = self.program(command, names.clone());
        if let Some(version) = self.problem.judge.version(Language::Java) {
            program.doubts.extend(self.try_release(javac, &build, version, names)?);
        }
        Ok(Ok(program))
    }

    /// The class to run with its package, or why the judge would refuse the program.
    fn main_class(&self, outline: &Outline) -> std::result::Result<String, CompileError> {
        let rule = self.problem.judge.java_class;
        let refuses_package = matches!(rule, JavaClass::Main | JavaClass::AnyWithoutPackage);
        if refuses_package && outline.package.is_some() {
            return Err(CompileError::Package);
        }
        // Without a class that has `main`, Java itself says what is missing.
        let class = outline.class_to_run().or(outline.public_class.as_ref());
        let class = class.map_or("Main", String::as_str);
        let is_main = class == "Main" && outline.public_class.iter().all(|name| name == "Main");
        if rule == JavaClass::Main && !is_main {
            return Err(CompileError::ClassName);
        }
        Ok(outline.package.as_ref().map_or(class.into(), |package| format!("{package}.{class}")))
    }

    /// A doubt if the judge's own Java refuses the source.
    fn try_release(
        &self,
        javac: &str,
        command: &str,
        version: &'static str,
        names: &Names,
    ) -> Result<Option<Doubt>> {
        // A new compiler knows only the last few releases, so we try the nearest.
        let is_known =
            |release: &u32| ask(&format!("{javac} --release {release} -version")).is_some();
        let wanted: u32 = version.parse().unwrap_or(8);
        let Some(release) = (wanted..=wanted.max(8)).find(is_known) else {
            return Ok(None);
        };
        let compiled =
            self.compile(words(&format!("{command} -d old --release {release}")), names)?;
        Ok(compiled.err().map(|errors| Doubt::TooNew { version, errors: errors.text().into() }))
    }
}

#[cfg(test)]
mod tests {
    use super::Outline;

    #[test]
    fn only_top_level_classes_and_real_code_count() {
        let outline = Outline::of(
            "package a.b; // public class No\nclass Pair<T>{ char c = '{'; String s = \"}\";\n\
             public static class Inner { void main() {} } }\n\
             public final class Mine{public static void main(String[] a){}}",
        );
        let expected = Outline {
            package: Some("a.b".into()),
            public_class: Some("Mine".into()),
            runnable: vec!["Mine".into()],
            lacks_class: false,
            has_usual_main: true,
        };
        assert_eq!(outline, expected);
    }
}
