//! Timing processes, weighing their memory, and keeping score of the targets.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

#[derive(Clone, Copy, PartialEq)]
pub enum Sink {
    File,
    Pipe,
    Null,
}

#[derive(Clone, Copy)]
pub enum Language {
    Rust,
    Cpp,
}

/// A program with its input.
#[derive(Clone)]
pub struct Job {
    program: PathBuf,
    arguments: Vec<String>,
    input: String,
    exit: i32,
}

impl Job {
    pub fn new(program: PathBuf, input: impl ToString) -> Job {
        Job { program, arguments: Vec::new(), input: input.to_string(), exit: 0 }
    }

    pub fn ours(name: &str, input: impl ToString) -> Job {
        Job::new(binary(name), input)
    }

    pub fn baseline(method: &str, format: &str, input: impl ToString) -> Job {
        Job::new(std::env::current_exe().unwrap(), input).with(&["--as", method, format])
    }

    pub fn reading(&self, input: impl ToString) -> Job {
        Job { input: input.to_string(), ..self.clone() }
    }

    pub fn exiting(self, exit: i32) -> Job {
        Job { exit, ..self }
    }

    pub fn with(self, arguments: &[&str]) -> Job {
        Job { arguments: arguments.iter().map(|word| word.to_string()).collect(), ..self }
    }
}

fn binary(name: &str) -> PathBuf {
    let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    Path::new(env!("CARGO_BIN_EXE_classic")).with_file_name(file)
}

pub struct Bench {
    folder: PathBuf,
    missed: usize,
}

impl Bench {
    pub fn new() -> Bench {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bench");
        fs::create_dir_all(&folder).unwrap();
        Bench { folder, missed: 0 }
    }

    /// Compiles one source file as a judge does.
    pub fn compile(&self, file: &str, language: Language) -> Job {
        let (tool, flag) = match language {
            Language::Rust => ("rustc", "-O"),
            Language::Cpp => ("g++", "-O2"),
        };
        let program = PathBuf::from(format!("{file}.exe"));
        let built = Command::new(tool).arg(flag).arg(file).arg("-o").arg(&program).status();
        assert!(built.unwrap_or_else(|_| panic!("the benchmark needs {tool}")).success());
        Job::new(program, "")
    }

    /// Saves a problem's submission, and gives its path.
    fn bundle(&self, problem: &str, language: Language) -> String {
        let extension = match language {
            Language::Rust => "rs",
            Language::Cpp => "cpp",
        };
        let text = self.hanoi(&["bundle", problem, "--lang", extension]);
        self.save(&format!("main.{extension}"), text.as_bytes())
    }

    pub fn submission(&self, problem: &str, language: Language) -> Job {
        self.compile(&self.bundle(problem, language), language)
    }

    /// Whether `hanoi judge` accepts a program, and all that it says.
    pub fn judge(&self, arguments: &[&str]) -> (bool, String) {
        let done = Command::new(binary("hanoi")).arg("judge").args(arguments).output().unwrap();
        (done.status.success(), String::from_utf8([done.stdout, done.stderr].concat()).unwrap())
    }

    /// What the `hanoi` command prints.
    pub fn hanoi(&self, arguments: &[&str]) -> String {
        String::from_utf8(self.output(&Job::ours("hanoi", "").with(arguments))).unwrap()
    }

    /// The inputs of a problem's tests.
    pub fn tests(&self, problem: &str) -> Vec<String> {
        let folder = self.folder.join("tests");
        let _ = fs::remove_dir_all(&folder);
        self.hanoi(&["tests", problem, folder.to_str().unwrap()]);
        (1..)
            .map_while(|number| fs::read_to_string(folder.join(format!("{number:02}.in"))).ok())
            .collect()
    }

    /// Saves a file for a job to read, and gives its path.
    pub fn save(&self, name: &str, bytes: &[u8]) -> String {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path.to_str().unwrap().to_string()
    }

    fn command(&self, job: &Job) -> Command {
        let input = self.folder.join("input");
        fs::write(&input, &job.input).unwrap();
        let mut command = Command::new(&job.program);
        command.args(&job.arguments).stdin(File::open(input).unwrap()).stderr(Stdio::null());
        command
    }

    fn seconds(&self, job: &Job, sink: Sink) -> f64 {
        let mut command = self.command(job);
        let output = self.folder.join("output");
        // A new file each time: truncating the last one would be charged to this run.
        let _ = fs::remove_file(&output);
        command.stdout(match sink {
            Sink::File => File::create(&output).unwrap().into(),
            Sink::Pipe => Stdio::piped(),
            Sink::Null => Stdio::null(),
        });
        let mut buffer = vec![0; 256 * 1024];
        let start = Instant::now();
        let mut child = command.spawn().unwrap();
        if let Some(mut pipe) = child.stdout.take() {
            while pipe.read(&mut buffer).unwrap() > 0 {}
        }
        assert_eq!(child.wait().unwrap().code(), Some(job.exit), "{}", job.program.display());
        start.elapsed().as_secs_f64()
    }

    /// Each job's median time by the clock.
    pub fn race<const N: usize>(&self, jobs: [&Job; N], sink: Sink, rounds: usize) -> [f64; N] {
        medians(jobs, rounds, |job| self.seconds(job, sink))
    }

    /// The median time until `job` has printed these words, as a multiple of the time of `other`.
    pub fn ratio_until(&self, words: &str, job: &Job, other: &Job, rounds: usize) -> f64 {
        let [until, whole] = medians([job, other], rounds, |timed| {
            if std::ptr::eq(timed, job) {
                self.seconds_until(words, job)
            } else {
                self.seconds(other, Sink::Null)
            }
        });
        until / whole
    }

    fn seconds_until(&self, words: &str, job: &Job) -> f64 {
        let start = Instant::now();
        let mut child = self.command(job).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().contains(words)), "it never printed {words:?}");
        let seconds = start.elapsed().as_secs_f64();
        child.wait().unwrap();
        seconds
    }

    /// Each job's median CPU time, with its output in a file. Outside Linux, the clock stands in.
    pub fn race_on_cpu<const N: usize>(&self, jobs: [&Job; N], rounds: usize) -> [f64; N] {
        medians(jobs, rounds, |job| {
            let before = usage_of_children();
            let by_clock = self.seconds(job, Sink::File);
            let used = before.zip(usage_of_children());
            used.map_or(by_clock, |(before, after)| after.cpu_seconds - before.cpu_seconds)
        })
    }

    pub fn output(&self, job: &Job) -> Vec<u8> {
        self.command(job).output().unwrap().stdout
    }

    pub fn output_size(&self, job: &Job) -> u64 {
        self.seconds(job, Sink::File);
        fs::metadata(self.folder.join("output")).unwrap().len()
    }

    /// Peak resident memory. A child inherits its parent's peak, so a small probe starts it.
    pub fn megabytes(&self, job: &Job) -> f64 {
        let probe = Job::baseline("memory-probe", job.program.to_str().unwrap(), &job.input);
        let mut command = self.command(&probe);
        let printed = command.arg("--").args(&job.arguments).output().unwrap().stdout;
        String::from_utf8(printed).unwrap().trim().parse::<f64>().unwrap() / 1024.0
    }

    pub fn verdict(&mut self, met: bool) -> &'static str {
        self.missed += usize::from(!met);
        if met {
            "met"
        } else {
            "MISSED"
        }
    }

    pub fn finish(self) {
        fs::remove_dir_all(&self.folder).unwrap();
        println!("\n{} targets missed", self.missed);
        std::process::exit(i32::from(self.missed > 0));
    }
}

/// The jobs take turns, so that all meet the same noise.
fn medians<const N: usize>(jobs: [&Job; N], rounds: usize, time: impl Fn(&Job) -> f64) -> [f64; N] {
    let mut times = [(); N].map(|()| Vec::new());
    for round in 0..rounds {
        for index in (0..N).map(|turn| (turn + round) % N) {
            times[index].push(time(jobs[index]));
        }
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[rounds / 2]
    })
}

/// Runs a program and prints its peak memory in KiB. Outside Linux, the memory targets are missed.
pub fn probe_memory(program: &str, arguments: &[&str]) {
    Command::new(program).args(arguments).stdout(Stdio::null()).status().unwrap();
    println!("{}", usage_of_children().map_or(f64::NAN, |usage| usage.peak_kib));
}

struct Usage {
    cpu_seconds: f64,
    peak_kib: f64,
}

#[cfg(target_os = "linux")]
fn usage_of_children() -> Option<Usage> {
    use std::ffi::{c_int, c_long};
    extern "C" {
        fn getrusage(who: c_int, usage: *mut [c_long; 18]) -> c_int;
    }
    const CHILDREN: c_int = -1;
    let mut usage = [0; 18];
    // SAFETY: Linux's `struct rusage` is 18 longs.
    assert_eq!(unsafe { getrusage(CHILDREN, &mut usage) }, 0);
    let [user, user_micros, system, system_micros, peak_kib, ..] = usage.map(|field| field as f64);
    Some(Usage { cpu_seconds: user + system + (user_micros + system_micros) / 1e6, peak_kib })
}

#[cfg(not(target_os = "linux"))]
fn usage_of_children() -> Option<Usage> {
    None
}
