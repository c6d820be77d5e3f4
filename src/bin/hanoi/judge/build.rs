//! Makes a source file runnable, with the usual compiler.

use super::process::{run, Ending, Limits, Run};
use crate::text::excerpt;
use crate::trouble::{Result, Trouble};
use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(60), output: 1 << 20 };

/// Checks the syntax, and names the real interpreter: a launcher's time is not the program's.
const PYTHON_CHECK: &str = "import os, sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
sys.stdout.buffer.write(os.fsencode(sys.executable))";

pub enum Build {
    Ready(Command),
    /// With the compiler's words, safe to print.
    Failed(String),
}

pub fn build(source: &Path, folder: &Path) -> Result<Build> {
    let ending = source.extension().and_then(OsStr::to_str).unwrap_or_default();
    let (tools, flags): (&[&str], &[&str]) = match ending {
        "rs" => (&["rustc"], &["-O", "--edition=2021", "--crate-name=main"]),
        "c" => (&["gcc", "cc", "clang"], &["-O2"]),
        "cpp" | "cc" | "cxx" => (&["g++", "c++", "clang++"], &["-O2"]),
        "py" => (&["python3", "python", "py"], &["-I", "-c", PYTHON_CHECK]),
        _ => {
            return Err(Trouble::new(format!(
                "{} is not a .rs, .c, .cpp or .py file; give any other program after `--`",
                source.display()
            )))
        }
    };
    let unreadable = Trouble::with_file("read", source);
    // Reading a byte also refuses a folder, which is not the compiler's to blame on the program.
    fs::File::open(source)
        .and_then(|mut file| std::io::Read::read(&mut file, &mut [0]))
        .map_err(&unreadable)?;
    let absolute = std::path::absolute(source).map_err(unreadable)?;

    let log = folder.join("build.log");
    let attempt = |command: &mut Command| {
        run(command.env("TMPDIR", folder), Stdio::null(), &log, BUILD_LIMITS)
    };
    let works = |tool: &&&str| {
        attempt(Command::new(tool).arg("--version")).is_ok_and(|run| run.succeeded())
    };
    let Some(tool) = tools.iter().find(works) else {
        return Err(Trouble::new(format!("cannot run {}: is it installed?", tools.join(" or "))));
    };
    let executable = folder.join("program").with_extension(std::env::consts::EXE_EXTENSION);
    let mut compiler = Command::new(tool);
    // As it was typed, for short messages, unless it would be taken for an option.
    let is_plain = !source.to_string_lossy().starts_with(['-', '@']);
    compiler.args(flags).arg(if is_plain { source } else { &absolute });
    if ending != "py" {
        compiler.arg("-o").arg(&executable).args((ending == "c").then_some("-lm"));
    }
    let built = attempt(&mut compiler)?;
    if !built.succeeded() {
        return failure(tool, &built);
    }
    let mut program = Command::new(executable);
    if ending == "py" {
        program = Command::new(fs::read_to_string(&log).map_err(Trouble::with_file("read", &log))?);
        program.arg("-B").arg(absolute);
    }
    program.current_dir(folder).env("TMPDIR", folder);
    Ok(Build::Ready(program))
}

fn failure(tool: &str, built: &Run) -> Result<Build> {
    let words = String::from_utf8_lossy(&built.errors.first);
    let is_ours = |line: &&str| {
        line.starts_with("error: linker `") || line.ends_with("No space left on device")
    };
    if let Some(line) = words.lines().find(is_ours) {
        return Err(Trouble::new(format!("{tool} cannot build programs here: {line}")));
    }
    Ok(Build::Failed(match built.ending {
        Ending::Exited(_) => excerpt(words.replace('\t', "    ").as_bytes(), 40, 200),
        _ => format!("  {tool} did not finish within its limits\n"),
    }))
}
