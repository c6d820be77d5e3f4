//! Runs the commands that the README, its Chinese twin and the tutorial show.

#![cfg(unix)]

use crate::support::{binary, command, root, scratch, stdout};
use std::fs;

const PAGES: [&str; 4] =
    ["README.md", "docs/README.zh-CN.md", "docs/tutorial.md", "docs/tutorial.zh-CN.md"];

/// Times and memory differ from run to run.
fn without_timings(line: &str) -> String {
    let is_measured = |word: &&str| word.contains('.') && word.parse::<f64>().is_ok();
    line.split(' ')
        .map(|word| if is_measured(&word) { "#" } else { word })
        .collect::<Vec<_>>()
        .join(" ")
}

/// A shown line `...` stands for any number of lines.
fn is_shown(shown: &[&str], printed: &[&str]) -> bool {
    match (shown.split_first(), printed.split_first()) {
        (Some((&"...", rest)), _) => (0..=printed.len()).any(|at| is_shown(rest, &printed[at..])),
        (Some((a, shown)), Some((b, printed))) => {
            without_timings(a) == without_timings(b) && is_shown(shown, printed)
        }
        (a, b) => a.is_none() && b.is_none(),
    }
}

/// Gives the number of commands that were run.
fn run_page(page: &str, has_gcc: bool) -> usize {
    let text = fs::read_to_string(root().join(page)).unwrap();
    let folder = scratch(&format!("manual-{has_gcc}"));
    let path = format!(
        "{}:{}",
        binary("hanoi").parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let mut commands = Vec::new();
    for block in text.split("```") {
        commands.extend(
            block.strip_prefix("sh\n").into_iter().flat_map(str::lines).map(|line| (line, None)),
        );
        let sessions =
            block.strip_prefix("console").into_iter().flat_map(|block| block.split("\n$ ").skip(1));
        commands.extend(sessions.map(|session| {
            session.split_once('\n').map(|(line, shown)| (line, Some(shown))).unwrap()
        }));
    }
    // `.ci/run` tries the installation.
    commands.retain(|(line, _)| {
        !line.starts_with("cargo install") && (has_gcc || !line.starts_with("hanoi judge"))
    });
    for &(line, shown) in &commands {
        if let (Some(file), Some(contents)) = (line.strip_prefix("cat "), shown) {
            fs::create_dir_all(folder.join(file).parent().unwrap()).unwrap();
            fs::write(folder.join(file), contents.trim_end().to_string() + "\n").unwrap();
            continue;
        }
        let mut shell = command("sh");
        shell.args(["-c", &line.replace("cargo run", "classic")]).current_dir(&folder);
        let done = shell
            .env("PATH", &path)
            .env("TMPDIR", &folder)
            .assert()
            .append_context("command", line.to_string());
        let printed =
            stdout(done.code(i32::from(shown.is_some_and(|shown| shown.contains("Rejected")))));
        let is_right = |shown: &str| {
            is_shown(&Vec::from_iter(shown.lines()), &Vec::from_iter(printed.lines()))
        };
        assert!(shown.into_iter().all(is_right), "{page}: `{line}` prints\n{printed}");
    }
    commands.len()
}

#[test]
fn the_commands_print_what_the_pages_show() {
    assert!(PAGES.iter().all(|page| run_page(page, false) >= 8));
}

#[test]
#[ignore = "needs gcc"]
fn so_do_the_commands_that_judge_a_c_program() {
    assert!(PAGES.iter().all(|page| run_page(page, true) >= 8));
}
