//! What is installed on the user's computer must not become the program's fault.

use crate::bundle::bundle;
use crate::functions::assert_reports;
use crate::judge::judge_source;
use crate::support::{binary, command, hanoi, scratch, stdout};
use predicates::str::contains;
use std::fs;
use std::path::Path;

fn judge_first_test(source: &Path) -> assert_cmd::Command {
    let mut judge = hanoi(&["judge", "cses-2165", "--test=1", "--time-limit=100"]);
    judge.arg(source);
    judge
}

#[test]
#[ignore = "needs node"]
fn javascript_may_exit_right_after_a_long_output() {
    let text = "const n = Number(require('fs').readFileSync(0, 'utf8'));
        const carry = (n, a, b) => n ? carry(n - 1, a, 6 - a - b) + `${a} ${b}\\n` + carry(n - 1, 6 - a - b, b) : '';
        process.stdout.write(`${2 ** n - 1}\\n` + carry(n, 1, 3));
        process.exit();";
    let flags = ["--time-limit=100", "--memory-limit=2000", "--test=20"];
    judge_source("boj-11729", "exits_at_once.js", text.as_bytes(), &flags).success();

    let endless = b"for (;;) console.log('1 3\\n'.repeat(9999));";
    let done = judge_source("boj-11729", "endless.js", endless, &["--time-limit=100"]);
    done.code(1).stdout(contains("Rejected: output limit"));
}

#[test]
#[ignore = "needs node"]
fn javascript_may_have_an_upper_case_extension() {
    let right = br"console.log('3\n1 2\n1 3\n2 3');";
    judge_source("cses-2165", "RIGHT.JS", right, &["--test=1", "--time-limit=100"]).success();

    let done = judge_source("cses-2165", "BROKEN.JS", b"\nlet let;", &["--time-limit=100"]);
    done.code(1).stdout(contains("BROKEN.JS:2")).stdout(contains("Rejected: compile error"));
}

#[test]
#[ignore = "needs javac"]
fn java_is_the_one_that_belongs_to_the_compiler() {
    let folder = scratch("other-java");
    std::os::unix::fs::symlink("/bin/false", folder.join("java")).unwrap();
    let source = folder.join("Main.java");
    fs::write(&source, bundle("cses-2165", "java").unwrap()).unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    judge_first_test(&source).env("PATH", path).assert().success();
}

#[test]
#[ignore = "needs python3"]
fn python_finds_the_packages_of_the_user() {
    let home = scratch("user-packages");
    // The system's own Python, because a virtual environment has no such packages.
    let settings = [("HOME", home.to_str().unwrap()), ("PATH", "/usr/bin:/bin")];
    let ask = command("python3").args(["-m", "site", "--user-site"]).envs(settings).assert();
    let packages = stdout(ask.success());
    let packages = Path::new(packages.trim_end());
    fs::create_dir_all(packages).unwrap();
    fs::write(packages.join("installed.py"), "").unwrap();
    let source = home.join("a.py");
    fs::write(&source, "import installed\n".to_string() + &bundle("cses-2165", "python").unwrap())
        .unwrap();
    // A file in the user's folder must not hide a module that our own check needs.
    fs::write(home.join("tokenize.py"), "raise SystemExit(1)").unwrap();
    judge_first_test(&source).envs(settings).current_dir(&home).assert().success();
}

#[test]
#[ignore = "needs gcc"]
fn a_leftover_freopen_is_named_only_if_it_has_run() {
    let file = |start: &str| {
        format!(
            "#include <stdio.h>\nint main() {{ int n;\n{start}freopen(\"in.txt\", \"r\", stdin);\n\
             while (scanf(\"%d\", &n) == 1) puts(\"0\"); }}"
        )
    };
    assert_reports(&[
        ("hdu-2064", "reopens.c", &file(""), &["Remove the `freopen` of `stdin`"]),
        ("hdu-2064", "guarded.c", &file("if (0) "), &["wrong answer", "!freopen"]),
    ]);
}

#[test]
#[ignore = "needs g++"]
fn a_source_may_include_the_users_own_solution_file() {
    let folder = scratch("own-include");
    fs::write(folder.join("solution.cpp"), bundle("cses-2165", "cpp").unwrap()).unwrap();
    fs::write(folder.join("a.cpp"), "#include \"solution.cpp\"\n").unwrap();
    judge_first_test(&folder.join("a.cpp")).assert().success();
}

#[test]
#[ignore = "needs gcc and node"]
fn a_temporary_folder_without_room_gives_no_verdict() {
    let folder = scratch("no-room");
    for (language, kilobytes) in [("c", "8"), ("js", "64")] {
        let source = folder.join("a").with_extension(language);
        let js = "require('fs').writeFileSync(1, '1 3\\n'.repeat(1e5));".to_string();
        fs::write(&source, bundle("cses-2165", language).unwrap_or(js)).unwrap();
        // No file can grow beyond this, as on a full disk.
        let script =
            "trap '' XFSZ; ulimit -f $2; exec \"$0\" judge cses-2165 \"$1\" --time-limit 100";
        let mut shell = command("bash");
        shell.args(["-c", script]).arg(binary("hanoi")).arg(source).arg(kilobytes);
        shell.assert().code(2).stdout("").stderr(contains("has too little room"));
    }
}
