//! `hanoi judge`, and the helpers that call it.

mod building;
#[cfg(unix)]
mod causes;
#[cfg(unix)]
mod computer;
#[cfg(unix)]
mod evidence;
mod inputs;
mod limits;
#[cfg(target_os = "linux")]
mod processes;
mod report;
mod sources;
#[cfg(unix)]
mod white_space;
#[cfg(unix)]
mod windows_judges;

use crate::support::{entries, hanoi, own_scratch, scratch};
use assert_cmd::assert::Assert;
use std::fs;
use std::path::PathBuf;

fn temporary() -> PathBuf {
    own_scratch("judge")
}

/// Judges one of the test programs. A later `--time-limit` is not needed unless it is the subject.
fn judge(problem: &str, flags: &[&str], program: &[&str]) -> Assert {
    let has_limit = flags.iter().any(|flag| flag.starts_with("--time-limit"));
    let mut judge = hanoi(&["judge", problem]);
    judge.args(flags).args((!has_limit).then_some("--time-limit=100")).arg("--").args(program);
    judge.env("TMPDIR", temporary()).assert()
}

pub fn judge_source(problem: &str, name: &str, text: &[u8], flags: &[&str]) -> Assert {
    let folder = scratch(&format!("source-{name}"));
    fs::write(folder.join(name), text).unwrap();
    let mut judge = hanoi(&["judge", problem, name]);
    let done = judge
        .args(flags)
        .current_dir(&folder)
        .env("TMPDIR", temporary())
        .env("PYTHONUNBUFFERED", "1")
        .assert();
    assert_eq!(entries(&folder), [folder.join(name)]);
    done
}

/// The exit code that goes with a report that has these parts.
pub fn exit_code(parts: &[&str]) -> i32 {
    let is_accepted = parts.iter().any(|part| part.contains("accepted;"));
    if is_accepted {
        0
    } else {
        1
    }
}
