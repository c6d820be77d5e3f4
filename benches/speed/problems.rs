//! Every problem's worst case against its judge's limits, and many cases against fewer.

use crate::catalog::{Problem, PROBLEMS};
use crate::measure::{Bench, Job, Sink};
use hanoi::cases::Cases;

/// Above this many bytes, an answer may be bound by the writing of it.
const LARGE_OUTPUT: u64 = 10_000_000;

pub fn run(bench: &mut Bench) {
    println!("\nSlowest built-in test      ms  of limit     MB  target: 5%, and half the memory");
    for problem in PROBLEMS.iter().filter(|problem| !problem.name().starts_with("classic")) {
        worst_case(bench, problem);
    }
    println!("\nTen times the cases     time  more MB  target: under 12, and within 0.5");
    for problem in PROBLEMS {
        scaling(bench, problem);
    }
}

fn worst_case(bench: &mut Bench, problem: &Problem) {
    let (name, inputs) = (problem.name(), (problem.tests)().inputs());
    let jobs: Vec<_> = inputs.iter().map(|input| Job::ours(name, input)).collect();
    let timed = jobs.iter().map(|job| (bench.race([job], Sink::File, 5)[0], job));
    let (seconds, slowest) = timed.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    let share = seconds / problem.time_limit().as_secs_f64();
    let megabytes = jobs.iter().map(|job| bench.megabytes(job)).fold(f64::NAN, f64::max);
    let mut fast = share < 0.05;
    let mut note = String::new();
    let bytes = bench.output_size(slowest);
    if bytes > LARGE_OUTPUT {
        let [ours, floor] =
            bench.race([slowest, &Job::baseline("floor", name, bytes)], Sink::File, 9);
        fast |= ours / floor < 2.0;
        note = format!(" ({} MB, {:.2} times the floor)", bytes / 1_000_000, ours / floor);
    }
    // The smallest limit on any of these judges stands in for an unknown one.
    let verdict = bench.verdict(fast && megabytes < problem.limit(" MB").unwrap_or(16.0) / 2.0);
    let (milliseconds, percent) = (seconds * 1e3, share * 1e2);
    println!("{name:22} {milliseconds:6.1} {percent:8.1}% {megabytes:6.1}  {verdict}{note}");
}

fn scaling(bench: &mut Bench, problem: &Problem) {
    let tests = (problem.tests)();
    if tests.layout == Cases::One {
        return;
    }
    let group = tests.groups.iter().rfind(|group| group.len() > 1).unwrap();
    let [few, many] = [5_000, 50_000].map(|count| {
        let cases: Vec<_> = group.iter().cycle().take(count).cloned().collect();
        Job::ours(problem.name(), tests.input(&cases))
    });
    let [short, long] = bench.race([&few, &many], Sink::Null, 7);
    let (ratio, growth) = (long / short, bench.megabytes(&many) - bench.megabytes(&few));
    let verdict = bench.verdict(ratio < 12.0 && growth < 0.5);
    println!("{:22} {ratio:5.1} {growth:8.1}  {verdict}", problem.name());
}
