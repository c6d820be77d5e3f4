//! The command itself, built for Windows and run under Wine. `.ci/wine` prepares that.

use crate::support::{command, scratch, stdout};
use predicates::prelude::*;
use predicates::str::contains;
use std::fs;
use std::path::{Path, PathBuf};

/// Solves cses-2165. `START` stands at the start of `main`.
const SOLUTION: &str = "#include <stdio.h>
void carry(int n, int a, int b) {
    for (int once = n > 0; once; once = 0) {
        carry(n - 1, a, 6 - a - b); printf(\"%d %d\\n\", a, b); carry(n - 1, 6 - a - b, b);
    }
}
int main() { int n; scanf(\"%d\", &n); START printf(\"%d\\n\", (1 << n) - 1); carry(n, 1, 3); }
";

fn built(name: &str) -> PathBuf {
    Path::new(&std::env::var("WINDOWS_BUILD").expect("run .ci/run")).join(name)
}

fn wine(folder: &Path) -> assert_cmd::Command {
    // With random addresses, Wine fails to start about once in a thousand runs.
    let mut wine = command("setarch");
    wine.args(["-R", "wine"]).current_dir(folder);
    wine
}

fn hanoi(folder: &Path, words: &str) -> assert_cmd::Command {
    let mut hanoi = wine(folder);
    hanoi.arg(built("hanoi.exe")).args(words.split(' '));
    hanoi
}

fn judge(folder: &Path, name: &str, start: &str) -> assert_cmd::Command {
    fs::write(folder.join(name), SOLUTION.replace("START", start)).unwrap();
    let mut judge = hanoi(folder, "judge cses-2165 --test 2 --time-limit 100 --exact");
    judge.arg(name);
    judge
}

#[test]
#[ignore = "needs Wine"]
fn the_main_commands_work() {
    let folder = scratch("wine-commands");
    hanoi(&folder, "solve").write_stdin("1\r\n").assert().success().stdout("1 A->B\n");
    hanoi(&folder, "list cses").assert().success().stdout(contains("cses-2165"));
    hanoi(&folder, "task 汉诺塔3").assert().success().stdout(contains("HDU 2064"));
    hanoi(&folder, "tests hdu-2064 test").assert().success();
    hanoi(&folder, "check hdu-2064 test\\01.in test\\01.out").assert().success();
    for file in ["main.cpp", "main.py"] {
        hanoi(&folder, "bundle hdu-2064 -o").arg(file).assert().success();
        hanoi(&folder, "judge hdu-2064 --test 1 --time-limit 100").arg(file).assert().success();
    }
    let utf16 = "\u{feff}2\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    fs::write(folder.join("1.in"), "1\r\n").unwrap();
    fs::write(folder.join("1.out"), Vec::from_iter(utf16)).unwrap();
    hanoi(&folder, "check hdu-2064 1.in 1.out --exact").assert().success();
}

#[test]
#[ignore = "needs Wine"]
fn right_programs_are_accepted_under_any_name_and_with_a_large_stack() {
    let folder = scratch("wine-accepted");
    let temporary = scratch("wine-临时");
    let large = "volatile char a[4 << 20]; for (int i = 0; i < 4 << 20; i += 999) a[i] = 1;";
    // Wine sets TEMP itself, so only a script can change it.
    let script = "set TEMP=%OWN_TEMP%\r\nset TMP=%OWN_TEMP%\r\n\
        hanoi judge cses-2165 --test 2 --time-limit 100 --exact \"%SOURCE%\"\r\n";
    fs::write(folder.join("judge.bat"), script).unwrap();
    fs::copy(built("hanoi.exe"), folder.join("hanoi.exe")).unwrap();
    for name in ["作业 1.c", "作业 1.cpp"] {
        fs::write(folder.join(name), SOLUTION.replace("START", large)).unwrap();
        let mut cmd = wine(&folder);
        cmd.env("OWN_TEMP", format!("Z:{}", temporary.display())).env("SOURCE", name);
        let done = cmd.args(["cmd", "/c", "judge.bat"]).assert().success();
        done.stdout(contains("1 of 1 accepted").and(contains("CRLF").not()));
    }
    let broken = judge(&folder, "错.c", "nothing;").assert().code(1);
    broken.stdout(contains("错.c:7:"));
}

#[test]
#[ignore = "needs Wine"]
fn memory_is_measured() {
    let folder = scratch("wine-memory");
    // Wine forgets the peak when the program ends, so the program waits for a moment.
    let start =
        "static volatile char a[100 << 20]; for (int i = 0; i < 100 << 20; i += 999) a[i] = 1; \
        void _sleep(unsigned long); _sleep(1000);";
    let mut small = judge(&folder, "large.c", start);
    small.arg("--memory-limit=64").assert().code(1).stdout(contains("Rejected: memory limit"));
    let peak = predicate::str::is_match(r"Peak memory: 1\d\d\.\d MB").unwrap();
    judge(&folder, "large.c", start).assert().success().stdout(peak);
}

#[test]
#[ignore = "needs Wine"]
fn python_in_a_virtual_environment_is_measured_and_finds_its_packages() {
    let folder = scratch("wine-venv");
    wine(&folder).args(["python", "-m", "venv", "--without-pip", "own"]).assert().success();
    fs::write(folder.join("own/Lib/site-packages/installed.py"), "").unwrap();
    let text = "import installed, time\nlarge = b'x' * (100 << 20)\ntime.sleep(1)\nprint(2)\n";
    fs::write(folder.join("large.py"), text).unwrap();
    // The environment has no python3.exe, so no other Python may be in PATH.
    let path = format!("Z:{}", folder.join("own/Scripts").display());
    let mut judge = hanoi(&folder, "judge luogu-p1096 large.py --test 1 --time-limit 100");
    judge.env("WINEPATH", path).assert().success();
    judge.arg("--memory-limit=64").assert().code(1).stdout(contains("Rejected: memory limit"));
}

#[test]
#[ignore = "needs Wine"]
fn long_has_the_judges_width() {
    let folder = scratch("wine-long");
    let text = "#include <stdio.h>\nint main() { int n; while (scanf(\"%d\", &n) == 1) {\n\
        long f = 0; while (n--) f = 3 * f + 2; printf(\"%ld\\n\", f); } return 0; }\n";
    fs::write(folder.join("a.c"), text).unwrap();
    fs::write(folder.join("1.in"), "20\n").unwrap();
    let done = hanoi(&folder, "judge hdu-2064 a.c --input 1.in --time-limit 100").assert();
    done.code(1).stdout(contains("With 64 bits"));
    // The same task, on a judge that runs Linux.
    fs::write(folder.join("b.c"), text.replace("int n;", "int n; scanf(\"%d\", &n);")).unwrap();
    fs::write(folder.join("2.in"), "1\n20\n").unwrap();
    hanoi(&folder, "judge spoj-ranjan02 b.c --input 2.in --time-limit 100").assert().success();
}

#[test]
#[ignore = "needs Wine"]
fn the_compilers_warnings_are_shown_but_not_those_about_lld() {
    let start = "printf(\"%lld\\n\", 9LL); if (n = 1) {}";
    let done = judge(&scratch("wine-warnings"), "warned.c", start).assert().code(1);
    done.stdout(contains("line 7: suggest parentheses").and(contains("-Wformat").not()));
}

#[test]
#[ignore = "needs Wine"]
fn crashes_are_named() {
    let folder = scratch("wine-crashes");
    for (start, cause) in [
        ("*(volatile int *)8 = 1;", "bad memory access"),
        ("volatile int zero = 0; n /= zero;", "division by zero"),
        // Under Wine, a real overflow does not always crash.
        ("void exit(int); exit(0xC00000FD);", "stack is full"),
    ] {
        let done = judge(&folder, "crash.c", start).assert().code(1);
        done.stdout(contains(cause).and(contains("int main").not()));
    }
}

#[test]
#[ignore = "needs Wine"]
fn a_program_from_an_ide_is_judged_and_the_line_to_run_it_again_works_in_cmd() {
    let folder = scratch("wine-executables");
    fs::copy(built("hanoi.exe"), folder.join("hanoi.exe")).unwrap();
    fs::copy(built("classic.exe"), folder.join("my classic.exe")).unwrap();
    for dashes in ["", " --"] {
        let mut judge = hanoi(&folder, &format!("judge classic --test 1 --time-limit 100{dashes}"));
        judge.arg("my classic.exe").assert().success();
    }
    let mut wrong = hanoi(&folder, "judge hdu-1996 --time-limit 100");
    let report = stdout(wrong.arg("my classic.exe").assert().code(1));
    let again = report.lines().find(|line| line.starts_with("  hanoi ")).unwrap();
    fs::write(folder.join("again.bat"), again).unwrap();
    let done = wine(&folder).args(["cmd", "/c", "again.bat"]).assert().code(1);
    done.stdout(contains("Rejected: wrong answer on test 1 of 1."));

    fs::write(folder.join("a.c"), "int main() {}").unwrap();
    let done = hanoi(&folder, "judge cses-2165 a.c").env_remove("WINEPATH").assert().code(2);
    done.stderr(contains("PATH").and(contains("mine.exe")));
}

#[test]
#[ignore = "needs Wine"]
fn a_missing_or_foreign_dll_is_not_the_programs_crash() {
    let folder = scratch("wine-libraries");
    let build = |flags: &str, text: &str| {
        let mut gcc = command("x86_64-w64-mingw32-gcc");
        gcc.args(["-x", "c", "-", "-x", "none"]).args(flags.split(' ')).current_dir(&folder);
        gcc.write_stdin(text).assert().success();
    };
    build("-shared -o libstdc++-6.dll", "int helper(void) { return 0; }");
    build("libstdc++-6.dll -o needs.exe", "int helper(void); int main() { return helper(); }");
    // Wine would fill in a missing function, so this program gives the status itself.
    build("-o foreign.exe", "int main() { return 0xC0000139; }");

    // What we build ourselves runs even with that foreign library first in PATH.
    let text =
        "#include <iostream>\n".to_string() + &SOLUTION.replace("START", "std::cout.flush();");
    fs::write(folder.join("a.cpp"), text).unwrap();
    let path = format!("Z:{};{}", folder.display(), std::env::var("WINEPATH").unwrap());
    let mut judge = hanoi(&folder, "judge cses-2165 --test 1 --time-limit 100 a.cpp");
    judge.env("WINEPATH", path).assert().success();

    fs::rename(folder.join("libstdc++-6.dll"), folder.join("gone.dll")).unwrap();
    for (program, cause) in [("needs.exe", "is missing"), ("foreign.exe", "of another version")] {
        let done = hanoi(&folder, "judge cses-2165").arg(program).env_remove("WINEPATH").assert();
        done.code(2).stdout(contains("Rejected").not()).stderr(contains(cause));
    }
}
