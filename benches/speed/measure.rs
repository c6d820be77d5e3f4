//! Timing processes, weighing their memory, and keeping score of the targets.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

#[derive(Clone, Copy, PartialEq)]
pub enum Sink {
    File,
    Pipe,
    Null,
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

    /// Compiles one source file as a judge does. A Python file runs as it is.
    pub fn compile(&self, name: &str, language: &str, source: &str) -> Job {
        let (extension, tool, flag) = match language {
            "rust" => ("rs", "rustc", "-O"),
            "cpp" => ("cpp", "g++", "-O2"),
            _ => return self.python(name, source),
        };
        let file = self.save(&format!("{name}.{extension}"), source.as_bytes());
        let program = self.folder.join(format!("{name}.exe"));
        let built = Command::new(tool).arg(flag).arg(file).arg("-o").arg(&program).status();
        assert!(built.unwrap_or_else(|_| panic!("the benchmark needs {tool}")).success());
        Job::new(program, "")
    }

    fn python(&self, name: &str, source: &str) -> Job {
        let tool = if source.contains("# Submit this as PyPy.") { "pypy3" } else { "python3" };
        // The real interpreter, because the time of a wrapper such as pyenv would count.
        let found = Command::new(tool).args(["-c", "import sys; print(sys.executable)"]).output();
        let found = found.unwrap_or_else(|_| panic!("the benchmark needs {tool}"));
        let interpreter = String::from_utf8(found.stdout).unwrap();
        let file = self.save(&format!("{name}.py"), source.as_bytes());
        // Without -S, the start-up hooks of installed packages would count too.
        Job::new(interpreter.trim().into(), "").with(&["-E", "-S", &file])
    }

    pub fn submission(&self, problem: &str, language: &str) -> Job {
        self.compile("main", language, &self.hanoi(&["bundle", problem, "--lang", language]))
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

    /// Each job's median time over `rounds`, taking turns so that all meet the same noise.
    pub fn race<const N: usize>(&self, jobs: [&Job; N], sink: Sink, rounds: usize) -> [f64; N] {
        let mut times = [(); N].map(|()| Vec::new());
        for round in 0..rounds {
            for index in (0..N).map(|turn| (turn + round) % N) {
                times[index].push(self.seconds(jobs[index], sink));
            }
        }
        times.map(|mut times| {
            times.sort_by(f64::total_cmp);
            times[rounds / 2]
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

/// Runs a program and prints its peak memory in KiB.
pub fn probe_memory(program: &str, arguments: &[&str]) {
    Command::new(program).args(arguments).stdout(Stdio::null()).status().unwrap();
    println!("{}", peak_of_children());
}

#[cfg(target_os = "linux")]
fn peak_of_children() -> f64 {
    use std::ffi::{c_int, c_long};
    extern "C" {
        fn getrusage(who: c_int, usage: *mut [c_long; 18]) -> c_int;
    }
    const CHILDREN: c_int = -1;
    const PEAK: usize = 4;
    let mut usage = [0; 18];
    // SAFETY: Linux's `struct rusage` is 18 longs.
    assert_eq!(unsafe { getrusage(CHILDREN, &mut usage) }, 0);
    usage[PEAK] as f64
}

/// Not measured here, so the memory targets show as missed.
#[cfg(not(target_os = "linux"))]
fn peak_of_children() -> f64 {
    f64::NAN
}
