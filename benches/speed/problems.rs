//! Every problem's slowest test against its judge's limits, and many cases against fewer.
//!
//! The tests and the limits come from the `hanoi` command, as they do for a user.

use crate::measure::{Bench, Job, Sink};

/// Above this many bytes, writing the answer may be all that takes time.
const LARGE_OUTPUT: u64 = 10_000_000;

pub struct Problem {
    pub name: String,
    seconds: f64,
    megabytes: f64,
}

pub fn all(bench: &Bench) -> Vec<Problem> {
    let list = bench.hanoi(&["list"]);
    let names = list.lines().skip(1).filter_map(|row| row.split(' ').next());
    let problem = |name: &str| {
        let task = bench.hanoi(&["task", name]);
        let limits = task.lines().find_map(|line| line.strip_prefix("- Limits: ")).unwrap();
        let [time, memory] = [0, 1].map(|at| limits.split(", ").nth(at).unwrap());
        let number = |text: &str| text.split(' ').next().unwrap().parse().unwrap();
        // Where the judge's limits are not known, we hold ourselves to tight ones.
        let seconds = if time.contains("guess") { 1.0 } else { number(time) };
        let megabytes = if memory.contains("guess") { 64.0 } else { number(memory) };
        Problem { name: name.to_string(), seconds, megabytes }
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
        let (name, inputs) = (&problem.name, bench.tests(&problem.name));
        let (seconds, megabytes, slowest) = worst(bench, &Job::ours(name, ""), &inputs);
        let (ours, mut note) = (Job::ours(name, slowest), String::new());
        let bytes = bench.output_size(&ours);
        if bytes > LARGE_OUTPUT {
            let [ours, floor] =
                bench.race([&ours, &Job::baseline("floor", name, bytes)], Sink::File, 9);
            note = format!(" ({} MB, {:.2} times the floor)", bytes / 1_000_000, ours / floor);
        }
        report(bench, name, problem, (seconds, megabytes), 0.10, &note);
    }
    println!("\nTen times the cases     time  more MB  target: under 12, and within 0.5");
    problems.iter().for_each(|problem| scaling(bench, &problem.name));
}

pub fn submissions(bench: &mut Bench) {
    println!("\nSubmissions, slowest test          ms  of limit     MB  target: 25%, and half the memory");
    for mut problem in all(bench) {
        // The classic problems have no judge, and `hanoi judge` allows them this long.
        problem.seconds = if problem.name.starts_with("classic") { 10.0 } else { problem.seconds };
        let inputs = bench.tests(&problem.name);
        for language in ["rust", "c"] {
            let Some(program) = bench.submission(&problem.name, language) else { continue };
            let (seconds, megabytes, _) = worst(bench, &program, &inputs);
            report(
                bench,
                &format!("{} ({language})", problem.name),
                &problem,
                (seconds, megabytes),
                0.25,
                "",
            );
        }
    }
}

fn report(
    bench: &mut Bench,
    label: &str,
    problem: &Problem,
    (seconds, megabytes): (f64, f64),
    most: f64,
    note: &str,
) {
    let share = seconds / problem.seconds;
    let verdict = bench.verdict(share <= most && megabytes <= problem.megabytes / 2.0);
    println!(
        "{label:30} {:6.1} {:8.1}% {megabytes:6.1}  {verdict}{note}",
        seconds * 1e3,
        share * 1e2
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
    let Ok(sample) =
        std::fs::read_to_string(format!("{}/samples/{name}/sample.in", env!("CARGO_MANIFEST_DIR")))
    else {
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
    let (ratio, growth) = (long / short, bench.megabytes(&many) - bench.megabytes(&few));
    let verdict = bench.verdict(ratio < 12.0 && growth < 0.5);
    println!("{name:22} {ratio:5.1} {growth:8.1}  {verdict}");
}
