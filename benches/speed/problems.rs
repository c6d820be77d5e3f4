//! Every problem's slowest test against its judge's limits, and many cases against fewer.
//!
//! The tests and the limits come from the `hanoi` command, as they do for a user.

use crate::measure::{Bench, Job, Sink};
use std::path::Path;

/// Above this many bytes, writing the answer may be all that takes time.
const LARGE_OUTPUT: u64 = 10_000_000;

/// How much of the limits a program may use.
#[derive(Clone, Copy)]
struct Share {
    time: f64,
    memory: f64,
}

const TENTH: Share = Share { time: 0.1, memory: 0.5 };
const QUARTER: Share = Share { time: 0.25, memory: 0.5 };
const WHOLE: Share = Share { time: 1.0, memory: 1.0 };

#[derive(Clone, Copy)]
struct Limits {
    seconds: f64,
    megabytes: f64,
}

impl Limits {
    /// From the first two numbers in a line of `hanoi`.
    fn from_text(line: &str) -> Limits {
        let mut numbers = line.split(' ').filter_map(|word| word.parse().ok());
        Limits { seconds: numbers.next().unwrap(), megabytes: numbers.next().unwrap() }
    }
}

struct Problem {
    name: String,
    stated: Limits,
    /// With 1 s and 64 MB in place of a limit that is only our guess.
    tight: Limits,
}

fn all(bench: &Bench) -> Vec<Problem> {
    let list = bench.hanoi(&["list"]);
    let names = list.lines().skip(1).filter_map(|row| row.split(' ').next());
    let problem = |name: &str| {
        let task = bench.hanoi(&["task", name]);
        let line = task.lines().find_map(|line| line.strip_prefix("- Limits: ")).unwrap();
        let stated = Limits::from_text(line);
        let tight = Limits {
            seconds: if line.contains("s (our guess)") { 1.0 } else { stated.seconds },
            megabytes: if line.contains("MB (our guess)") { 64.0 } else { stated.megabytes },
        };
        Problem { name: name.to_string(), stated, tight }
    };
    names.map(problem).collect()
}

/// The time of the slowest input, the most memory, and that input.
fn worst<'a>(bench: &Bench, program: &Job, inputs: &'a [String]) -> (f64, f64, &'a String) {
    let mut timed: Vec<_> = inputs
        .iter()
        .map(|input| (bench.race([&program.reading(input)], Sink::File, 1)[0], input))
        .collect();
    timed.sort_by(|a, b| b.0.total_cmp(&a.0));
    let longest = inputs.iter().max_by_key(|input| input.len());
    let suspects = || timed.iter().take(3).map(|pair| pair.1).chain(longest);
    let again =
        suspects().map(|input| (bench.race([&program.reading(input)], Sink::File, 5)[0], input));
    let (seconds, slowest) = again.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    (
        seconds,
        suspects().map(|input| bench.megabytes(&program.reading(input))).fold(f64::NAN, f64::max),
        slowest,
    )
}

pub fn run(bench: &mut Bench) {
    println!("\nSlowest test                       ms  of limit     MB  target: 10%, and half the memory");
    let problems = all(bench);
    for problem in problems.iter().filter(|problem| !problem.name.starts_with("classic")) {
        let name = &problem.name;
        let inputs = bench.tests(&problem.name);
        let (seconds, megabytes, slowest) = worst(bench, &Job::ours(name, ""), &inputs);
        let ours = Job::ours(name, slowest);
        let mut note = String::new();
        let bytes = bench.output_size(&ours);
        if bytes > LARGE_OUTPUT {
            let [ours, floor] =
                bench.race([&ours, &Job::baseline("floor", name, bytes)], Sink::File, 9);
            note = format!(" ({} MB, {:.2} times the floor)", bytes / 1_000_000, ours / floor);
        }
        report(bench, name, Limits { seconds, megabytes }, problem.tight, TENTH, &note);
    }
    println!("\nTen times the cases     time  more MB  target: under 12, and within 0.5");
    problems.iter().for_each(|problem| scaling(bench, &problem.name));
}

pub fn submissions(bench: &mut Bench) {
    println!("\nSubmissions, slowest test          ms  of limit     MB");
    println!("Targets: 25% and half the memory; for Python, the limits with the judge's allowance");
    for problem in all(bench) {
        let inputs = bench.tests(&problem.name);
        for (language, extension) in [("rust", "rs"), ("cpp", "cpp"), ("python", "py")] {
            // A function is no whole program. The tests judge it through its driver.
            if Path::new(&format!("src/bin/{}/driver.{extension}", problem.name)).exists() {
                continue;
            }
            let program = bench.submission(&problem.name, language);
            let (seconds, megabytes, _) = worst(bench, &program, &inputs);
            let label = format!("{} ({language})", problem.name);
            let (limits, target) = match language {
                "python" => (judged_limits(bench, &problem.name, &["python3", "-c", ""]), WHOLE),
                _ if problem.name.starts_with("classic") => (problem.stated, QUARTER),
                _ => (problem.tight, QUARTER),
            };
            report(bench, &label, Limits { seconds, megabytes }, limits, target, "");
        }
    }
}

/// The limits that `hanoi judge` gives this command, with its language's allowance.
fn judged_limits(bench: &Bench, problem: &str, command: &[&str]) -> Limits {
    let report = bench.hanoi(&[&["judge", problem, "--test=1", "--"], command].concat());
    let line = report.lines().find_map(|line| line.strip_prefix("Limits: ")).unwrap();
    Limits::from_text(line)
}

fn report(bench: &mut Bench, label: &str, used: Limits, limits: Limits, most: Share, note: &str) {
    let share = used.seconds / limits.seconds;
    let is_met = share <= most.time && used.megabytes <= limits.megabytes * most.memory;
    let milliseconds = used.seconds * 1e3;
    let percent = share * 1e2;
    let verdict = bench.verdict(is_met);
    println!(
        "{label:30} {milliseconds:6.1} {percent:8.1}% {:6.1}  {verdict}{note}",
        used.megabytes
    );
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
