//! Every problem's Rust against its C++, every submission against its judge's limits, and many
//! cases against fewer.

use crate::measure::{Bench, Job, Language, Sink};

/// Below this many seconds, starting the process weighs too much for a ratio.
const SHORTEST_COMPARED: f64 = 0.020;
/// The most CPU time, as a multiple of our C++ file's.
const TARGET: f64 = 1.25;
/// Files that miss it and stay plain, each with its own bound. In boj-12906, every pile is a
/// `String` on the heap, while C++ keeps a short string inside its object.
const EXCEPTIONS: [(&str, f64); 1] = [("boj-12906", 2.0)];

struct Problem {
    name: &'static str,
    /// The files to submit.
    files: &'static [&'static str],
}

macro_rules! problems {
    ($($module:ident $name:literal [$($sample:literal)*] [$($file:literal)*];)*) => {
        const PROBLEMS: &[Problem] = &[$(Problem { name: $name, files: &[$($file),*] }),*];
    };
}

include!("../../src/cli/catalog/list.rs");
with_problems!(problems);

pub fn run(bench: &mut Bench) {
    println!("\nHeaviest test, CPU time              C++ ms  binary  solution.rs");
    println!("Target for both, as a multiple of the C++: {TARGET}");
    // A function is no whole program, so there is no C++ to run on its own.
    for problem in PROBLEMS.iter().filter(|problem| !takes_function(problem.name)) {
        against_cpp(bench, problem.name);
    }
    println!("\nTen times the cases     time  more MB  target: under 12, and within 0.5");
    for problem in PROBLEMS {
        scaling(bench, problem.name);
    }
}

/// Only such a problem has a template.
fn takes_function(name: &str) -> bool {
    let mut task = std::process::Command::new(env!("CARGO_BIN_EXE_hanoi"));
    task.args(["task", name, "--lang", "python"]).output().unwrap().status.success()
}

fn against_cpp(bench: &mut Bench, name: &str) {
    let programs = [
        bench.submission(name, Language::Cpp),
        Job::ours(name, ""),
        bench.submission(name, Language::Rust),
    ];
    let times = |input: &str, rounds| {
        let [cpp, binary, submission] = programs.clone().map(|program| program.reading(input));
        bench.race_on_cpu([&cpp, &binary, &submission], rounds)
    };
    let weighed = |input: String| (times(&input, 1).iter().sum::<f64>(), input);
    let tests = bench.tests(name).into_iter().map(weighed);
    let (_, heaviest) = tests.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    let [cpp, binary, submission] = times(&heaviest, 11);
    if cpp.max(binary).max(submission) <= SHORTEST_COMPARED {
        return;
    }
    let exception = EXCEPTIONS.iter().find(|(known, _)| *known == name).map(|(_, bound)| *bound);
    let bound = exception.unwrap_or(TARGET);
    let meets = |ours: f64| ours.max(cpp) <= SHORTEST_COMPARED || ours <= bound * cpp;
    let remark =
        exception.map_or(String::new(), |bound| format!(", as an exception up to {bound}"));
    let verdict = bench.verdict(meets(binary) && meets(submission));
    println!(
        "{name:35} {:7.1} {:7.2} {:7.2}  {verdict}{remark}",
        cpp * 1e3,
        binary / cpp,
        submission / cpp
    );
}

/// `hanoi judge` knows each judge's limits and allowances, so its verdict is the target.
pub fn submissions(bench: &mut Bench) {
    println!("\nSubmissions on all their tests. Target: accepted, within the judge's limits");
    for Problem { name, files } in PROBLEMS {
        for file in *files {
            let path = &format!("src/bin/{name}/{file}");
            let needs_pypy = std::fs::read_to_string(path).unwrap().contains("this as PyPy");
            let runner: &[&str] = if needs_pypy { &["--", "pypy3"] } else { &[] };
            let (is_accepted, report) = bench.judge(&[&[*name], runner, &[path]].concat());
            let extension = path.rsplit('.').next().unwrap();
            let closing = report.lines().last().unwrap_or_default();
            let limits = report.lines().next().unwrap_or_default();
            println!("{name:33} {extension:4} {closing} {limits}  {}", bench.verdict(is_accepted));
        }
    }
}

/// The input with its cases repeated, in each of the three ways in which cases can end.
fn repeated(input: &str, times: usize) -> [String; 3] {
    let (count, rest) = input.split_once('\n').unwrap_or_default();
    let (body, closing) = input.trim_end().rsplit_once('\n').unwrap_or_default();
    let count = count.parse::<usize>().unwrap_or(0) * times;
    [
        format!("{count}\n{}", rest.repeat(times)),
        format!("{body}\n").repeat(times) + closing,
        input.repeat(times),
    ]
}

fn scaling(bench: &mut Bench, name: &str) {
    let Ok(sample) = std::fs::read_to_string(format!("samples/{name}/sample.in")) else {
        return;
    };
    let lines = |input: &str| {
        bench.output(&Job::ours(name, input)).iter().filter(|&&byte| byte == b'\n').count()
    };
    // An empty line may stand between two cases.
    let grows =
        |input: &String| (0..100).contains(&lines(input).wrapping_sub(100 * lines(&sample)));
    let Some(way) = repeated(&sample, 100).iter().position(grows).filter(|_| sample.len() > 2)
    else {
        return;
    };
    let [few, many] = [1_000, 10_000].map(|times| Job::ours(name, &repeated(&sample, times)[way]));
    let [short, long] = bench.race([&few, &many], Sink::Null, 7);
    let ratio = long / short;
    let growth = bench.megabytes(&many) - bench.megabytes(&few);
    let verdict = bench.verdict(ratio < 12.0 && growth < 0.5);
    println!("{name:22} {ratio:5.1} {growth:8.1}  {verdict}");
}
