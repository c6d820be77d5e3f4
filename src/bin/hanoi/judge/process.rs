//! Runs someone's program within limits, and leaves nothing of it running.
//!
//! Its output goes to a file and is checked afterwards, so checking never holds the program up.

use super::system;
use crate::trouble::{Result, Trouble};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{channel, Receiver};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// How long to wait for a pipe that a process outside the group still holds.
const PIPE_GRACE: Duration = Duration::from_millis(300);
/// How much is kept of each end of standard error.
const KEPT_ERRORS: usize = 16 * 1024;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub output: u64,
}

pub enum Ending {
    Exited(ExitStatus),
    TimeLimit,
    OutputLimit,
}

#[derive(Clone, Default)]
pub struct Errors {
    pub first: Vec<u8>,
    pub last: Vec<u8>,
}

pub struct Run {
    pub ending: Ending,
    pub elapsed: Duration,
    pub errors: Errors,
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

pub fn run(command: &mut Command, stdin: Stdio, output: &Path, limits: Limits) -> Result<Run> {
    // A new file, since a stray process may still feed the last one.
    let _ = fs::remove_file(output);
    let mut file = File::create(output).map_err(Trouble::with_file("write", output))?;
    system::give_own_group(command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped()));
    let started = command.spawn().map(Group);
    let program = Path::new(command.get_program());
    let mut group = started.map_err(Trouble::with_file("run", program))?;
    let start = Instant::now();

    let (stdout, stderr) = (group.0.stdout.take(), group.0.stderr.take());
    let copied = in_background(move || {
        stdout.map_or(Ok(0), |pipe| io::copy(&mut pipe.take(limits.output + 1), &mut file))
    });
    let errors = Arc::new(Mutex::new(Errors::default()));
    let shared = Arc::clone(&errors);
    let drained = in_background(move || stderr.map(|pipe| keep_ends(pipe, &shared)));

    let mut size = None;
    let is_flooding =
        |size: &Option<io::Result<u64>>| matches!(size, Some(Ok(size)) if *size > limits.output);
    let status = loop {
        if system::interruption().is_some() {
            return Err(Trouble::new("interrupted"));
        }
        size = size.or_else(|| copied.try_recv().ok());
        let status = group.0.try_wait().map_err(Trouble::with_file("wait for", program))?;
        if status.is_some() || is_flooding(&size) || start.elapsed() > limits.time {
            break status;
        }
        std::thread::sleep(Duration::from_millis(1));
    };
    let elapsed = start.elapsed();
    drop(group);

    size = size.or_else(|| copied.recv_timeout(PIPE_GRACE).ok());
    let _ = drained.recv_timeout(PIPE_GRACE);
    let ending = match status {
        _ if is_flooding(&size) => Ending::OutputLimit,
        Some(status) => Ending::Exited(status),
        None => Ending::TimeLimit,
    };
    size.transpose().map_err(Trouble::with_file("write", output))?;
    let errors = errors.lock().map(|errors| errors.clone()).unwrap_or_default();
    Ok(Run { ending, elapsed, errors })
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
