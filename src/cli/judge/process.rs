//! Runs someone's program within limits, and leaves nothing of it running.
//!
//! Its output goes to a file and is checked afterwards, so checking never holds the program up.

use super::launcher;
use super::limits::Limits;
use super::watch::{Watch, WATCH_INTERVAL};
use crate::error::{Error, Result};
use crate::system::{self, Usage};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, ExitStatus, Stdio};
use std::sync::mpsc::{channel, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// How long to wait for a pipe that a process outside the group still holds.
const PIPE_GRACE: Duration = Duration::from_secs(5);
/// How much is kept of each end of standard error.
const KEPT_ERRORS: usize = 16 * 1024;
/// A source that we build sees only these of the user's environment variables.
const KEPT_VARIABLES: [&str; 5] = ["PATH", "HOME", "JAVA_HOME", "LD_LIBRARY_PATH", "SystemRoot"];

/// These change what a compiler finds or does.
const COMPILER_VARIABLES: [&str; 7] = [
    "RUSTC_BOOTSTRAP",
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JDK_JAVAC_OPTIONS",
];
const TEMPORARY_VARIABLES: [&str; 3] = ["TMPDIR", "TMP", "TEMP"];

/// A program with its arguments.
#[derive(Clone, Default)]
pub struct Invocation {
    pub words: Vec<OsString>,
    pub setting: Setting,
    pub answer: AnswerPlace,
    /// Standard output is the file itself, with no pipe before it.
    pub skips_pipe: bool,
}

/// Where a program runs, and which of the user's settings it sees.
#[derive(Clone, Default)]
pub enum Setting {
    #[default]
    AsGiven,
    /// A compiler, in the scratch folder.
    Building(PathBuf),
    /// A program that we built, in a folder directly below the scratch folder.
    Isolated(PathBuf),
}

/// Where a program puts its answer. The file is the one that `OUTPUT_PATH` names.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum AnswerPlace {
    #[default]
    StandardOutput,
    /// What it prints is dropped.
    File,
    /// What it prints is kept apart.
    FileBesideOutput,
    FileOrStandardOutput,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    TimeLimit,
    /// It used no CPU time for too long.
    Asleep,
    MemoryLimit,
    OutputLimit,
}

#[derive(Clone, Default)]
pub struct Errors {
    pub first: Vec<u8>,
    pub last: Vec<u8>,
}

impl Errors {
    /// Whether there was more than we keep.
    pub fn is_cut(&self) -> bool {
        self.first.len() == KEPT_ERRORS
    }
}

pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    pub errors: Errors,
    /// The start of what it has printed beside its answer.
    pub stray_output: Vec<u8>,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

/// Ends the group however we leave.
struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        system::end_group(&mut self.0);
    }
}

/// Where the harness of a function writes its notes, for a run with this file of output.
pub fn notes_path(output: &Path) -> PathBuf {
    output.with_extension("notes")
}

pub fn run(invocation: &Invocation, stdin: Stdio, output: &Path, limits: Limits) -> Result<Run> {
    let program = Path::new(&invocation.words[0]);
    let report = output.with_extension("usage");
    let answer_file = output.with_extension("answer");
    // New files, since a stray process may still write to the last ones.
    for old in [output, &report, &answer_file, &notes_path(output)] {
        let _ = fs::remove_file(old);
    }
    let mut file = File::create(output).map_err(Error::with_file("write", output))?;
    let is_ignored = invocation.answer == AnswerPlace::File;
    let stdout = if is_ignored {
        Stdio::null()
    } else if invocation.skips_pipe {
        file.try_clone().map_err(Error::with_file("write", output))?.into()
    } else {
        Stdio::piped()
    };
    let mut group = start(invocation, [stdin, stdout], &limits, &report, &answer_file)
        .map_err(Error::with_file("run", program))?;

    let (stdout, stderr) = (group.0.stdout.take(), group.0.stderr.take());
    // Without a pipe, nothing tells us that the end is near.
    let pause = Duration::from_micros(if stdout.is_some() { 50 } else { 1000 });
    let copied = in_background(move || match stdout {
        Some(pipe) => io::copy(&mut pipe.take(limits.output + 1), &mut file),
        None => Ok(0),
    });
    let errors = Arc::new(Mutex::new(Errors::default()));
    let shared = Arc::clone(&errors);
    let drained = in_background(move || stderr.map(|pipe| keep_ends(pipe, &shared)));

    let mut watch = Watch::new(limits);
    let mut size = None;
    let size_of = |path: &Path| fs::metadata(path).map_or(0, |file| file.len());
    let is_flooding = || size_of(output).max(size_of(&answer_file)) > limits.output;
    let mut ending = loop {
        // The output closes when the program ends, so this wakes us at once.
        match copied.recv_timeout(WATCH_INTERVAL) {
            Ok(copied) => size = Some(copied),
            Err(RecvTimeoutError::Disconnected) => std::thread::sleep(pause),
            Err(RecvTimeoutError::Timeout) => {}
        }
        if system::interruption().is_some() {
            return Err(Error::new("interrupted"));
        } else if is_flooding() {
            break Ending::OutputLimit;
        } else if let Some(status) =
            group.0.try_wait().map_err(Error::with_file("wait for", program))?
        {
            break Ending::Exited(status);
        } else if let Some(ending) = watch.check(&group.0) {
            break ending;
        }
    };
    let mut usage = watch.usage(&group.0);
    drop(group);

    size = size.or_else(|| copied.recv_timeout(PIPE_GRACE).ok());
    let _ = drained.recv_timeout(PIPE_GRACE);
    if let (Ending::Exited(_), Some(reported)) = (ending, launcher::read_report(&report)) {
        let status;
        (status, usage) = reported.map_err(Error::with_file("run", program))?;
        ending = Ending::Exited(status);
    }
    if let Ending::Exited(status) = ending {
        if let Some(cause) = system::failure_to_load(status) {
            return Err(Error::new(format!(
                "Windows cannot start {}: {cause}. For C++, that is often libstdc++-6.dll: put your \
                 compiler's folder first in PATH, or build with -static",
                program.display()
            )));
        } else if system::has_used_up_cpu_time(status) {
            ending = Ending::TimeLimit;
        }
    }
    if is_flooding() {
        ending = Ending::OutputLimit;
    }
    size.transpose().map_err(Error::with_file("write", output))?;
    let mut stray_output = Vec::new();
    if invocation.answer == AnswerPlace::FileBesideOutput {
        let read = crate::files::open(output)?.take(1024).read_to_end(&mut stray_output);
        read.map_err(Error::with_file("read", output))?;
    }
    if size_of(&answer_file) > 0 {
        fs::rename(&answer_file, output).map_err(Error::with_file("write", output))?;
    }
    usage.memory = usage.memory.saturating_sub(limits.free_memory.bytes());
    let errors = errors.lock().map(|errors| errors.clone()).unwrap_or_default();
    Ok(Run { ending, usage, errors, stray_output })
}

fn start(
    invocation: &Invocation,
    [stdin, stdout]: [Stdio; 2],
    limits: &Limits,
    report: &Path,
    answer_file: &Path,
) -> io::Result<Group> {
    let mut command = launcher::wrap(&invocation.words[0], limits, report)?;
    command.args(&invocation.words[1..]).stdin(stdin).stdout(stdout).stderr(Stdio::piped());
    // A backtrace would hide a panic's message, and its memory would count as the program's.
    command.env_remove("RUST_BACKTRACE");
    let mut answer_file = answer_file.to_path_buf();
    match &invocation.setting {
        Setting::AsGiven => {}
        Setting::Building(folder) => {
            let temporary = match std::env::var_os("SystemRoot") {
                // gcc for Windows cannot make files under a name outside the system's code page.
                Some(root) if !folder.as_os_str().is_ascii() => Path::new(&root).join("Temp"),
                _ => folder.clone(),
            };
            command.current_dir(folder).envs(TEMPORARY_VARIABLES.map(|name| (name, &temporary)));
            // We look for the English words `error` and `warning`.
            command.env("LANGUAGE", "C");
            for name in COMPILER_VARIABLES {
                command.env_remove(name);
            }
        }
        Setting::Isolated(folder) => {
            let kept =
                KEPT_VARIABLES.iter().filter_map(|name| Some((name, std::env::var_os(name)?)));
            command.current_dir(folder).env_clear().envs(kept);
            command.envs(TEMPORARY_VARIABLES.map(|name| (name, "..")));
            command.env("LANG", "C.UTF-8").env("ONLINE_JUDGE", "1");
            command
                .env("UBSAN_OPTIONS", "print_stacktrace=1")
                .env("ASAN_OPTIONS", "detect_leaks=0");
            // Relative, because C on Windows cannot open every absolute path.
            answer_file = Path::new("..").join(crate::files::name(&answer_file));
        }
    }
    if matches!(invocation.answer, AnswerPlace::File | AnswerPlace::FileBesideOutput) {
        command.env("NOTES_PATH", notes_path(&answer_file));
    }
    if invocation.answer != AnswerPlace::StandardOutput {
        command.env("OUTPUT_PATH", answer_file);
    }
    system::give_own_group(&mut command);
    command.spawn().map(Group)
}

fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Receiver<T> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || sender.send(work()));
    receiver
}

fn keep_ends(mut pipe: impl Read, errors: &Mutex<Errors>) {
    let mut buffer = vec![0; 64 * 1024];
    while let (Ok(length @ 1..), Ok(mut errors)) = (pipe.read(&mut buffer), errors.lock()) {
        let room = KEPT_ERRORS - errors.first.len();
        errors.first.extend_from_slice(&buffer[..length.min(room)]);
        errors.last.extend_from_slice(&buffer[..length]);
        let surplus = errors.last.len().saturating_sub(KEPT_ERRORS);
        errors.last.drain(..surplus);
    }
}
