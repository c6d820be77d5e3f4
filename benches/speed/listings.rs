//! The listings against the floor and the baselines.

use crate::measure::{Bench, Job, Language, Sink};

/// Name, disks, the rest of the input, and the most times the floor that it may take.
const LISTINGS: &[(&str, u32, &str, f64)] = &[
    ("classic", 26, "", 1.2),
    ("classic-arrows", 26, "", 1.2),
    ("classic-targets", 26, "", 1.2),
    ("cses-2165", 26, "", 1.2),
    ("boj-11729", 26, "", 1.2),
    ("mccme-3050", 26, "", 1.2),
    ("ybt-1205", 26, "a b c", 1.2),
    ("openjudge-4147", 26, "a b c", 1.2),
    ("classic-steps", 24, "", 1.6),
    ("classic-narrated", 24, "", 1.6),
    ("classic-trace", 24, "", 1.6),
];

pub fn run(bench: &mut Bench) {
    against_the_floor(bench);
    against_the_baselines(bench);
    submissions(bench);
    start_up(bench);
    memory(bench);
}

fn against_the_floor(bench: &mut Bench) {
    println!("\nTime against the floor    n     MB   file   pipe  target");
    for &(name, disks, rest, target) in LISTINGS {
        let ours = Job::ours(name, format!("{disks} {rest}"));
        let bytes = bench.output_size(&ours);
        let floor = Job::baseline("floor", name, bytes);
        assert_eq!(bench.output_size(&floor), bytes);
        let [file, pipe] = [(Sink::File, 31), (Sink::Pipe, 7)].map(|(sink, rounds)| {
            let [ours, floor] = bench.race([&ours, &floor], sink, rounds);
            ours / floor
        });
        let size = bytes / 1_000_000;
        let verdict = bench.verdict(file <= target);
        println!("{name:24} {disks} {size:6} {file:6.2} {pipe:6.2}  {target:.1} {verdict}");
    }
}

fn against_the_baselines(bench: &mut Bench) {
    println!("\nTimes as fast as a baseline, n = 20     file    pipe  target");
    for (name, method, title, target) in [
        ("classic", "flush", "a flush a line", 1.0),
        ("classic", "bufwriter", "BufWriter", 1.0),
        ("classic", "buffer", "hand-kept buffer", 2.0),
        ("classic-steps", "bufwriter", "BufWriter", 1.0),
        ("classic-iterative", "bufwriter", "BufWriter", 1.0),
    ] {
        let ours = Job::ours(name, 20);
        let baseline = Job::baseline(method, name, 20);
        assert!(bench.output(&ours) == bench.output(&baseline), "{name} differs from {title}");
        let rounds = if method == "flush" { 3 } else { 31 };
        let [file, pipe] = [Sink::File, Sink::Pipe].map(|sink| {
            let [ours, baseline] = bench.race([&ours, &baseline], sink, rounds);
            baseline / ours
        });
        let verdict = bench.verdict(file >= target);
        println!("{name:18} {title:17} {file:7.2} {pipe:7.2}  {target:.1} {verdict}");
    }
}

fn submissions(bench: &mut Bench) {
    println!("\nThe submission for boj-11729");
    let ours = bench.submission("boj-11729", Language::Rust).reading(26);
    let floor = Job::baseline("floor", "boj-11729", bench.output_size(&ours));
    let [ours, floor] = bench.race([&ours, &floor], Sink::File, 21);
    let ratio = ours / floor;
    let verdict = bench.verdict(ours / floor <= 1.4);
    println!("Rust, n = 26: {ratio:.2} times the floor  1.4 {verdict}");
}

fn start_up(bench: &mut Bench) {
    println!("\nn = 3, against an empty Rust program");
    let empty = bench.compile(&bench.save("empty.rs", b"fn main() {}"), Language::Rust).reading(3);
    for name in ["classic", "classic-narrated"] {
        let [ours, empty] = bench.race([&Job::ours(name, 3), &empty], Sink::Null, 501);
        let ratio = ours / empty;
        let extra = (ours - empty) * 1e6;
        println!("{name:18} {ratio:.2} ({extra:+.0} us)  1.15 {}", bench.verdict(ratio <= 1.15));
    }
}

fn memory(bench: &mut Bench) {
    println!("\nPeak memory, MB     n = 20  n = 30  target: under 8, and within 0.5");
    let names = LISTINGS.iter().map(|row| (row.0, row.2)).chain([("classic-iterative", "")]);
    for (name, rest) in names {
        let [low, high] =
            [20, 30].map(|n| bench.megabytes(&Job::ours(name, format!("{n} {rest}"))));
        let verdict = bench.verdict(high < 8.0 && high - low < 0.5);
        println!("{name:18} {low:7.1} {high:7.1}  {verdict}");
    }
}
